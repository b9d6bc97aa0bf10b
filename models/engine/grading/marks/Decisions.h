#pragma once

#include <QMap>
#include <QStringList>

#include <optional>

/// What an instructor says about the marks, as a marking file keeps it.
namespace playbench {

inline constexpr double mostPoints = 1000;

struct Override {
    double points = 0;
    QString comment;
    QString code = {}; ///< the fingerprint of the code that it was made for; empty until known

    bool operator==(const Override&) const = default;
};

/// An adjustment with its reason, or an item with its name.
struct NamedPoints {
    double points = 0;
    QString text;

    bool operator==(const NamedPoints&) const = default;
};

/// The instructor's word on one team.
struct Decisions {
    QMap<QString, Override> overrides; ///< by rubric item
    QStringList use;                   ///< the files that count, where there are differing versions

    /// The total stands in spite of the submission's doubts, as long as its code is `acceptedCode`.
    bool accept = false;
    QString acceptedCode = {};

    /// The students that all this was decided for, so that it never passes to a namesake.
    QStringList ids = {};

    bool isExcused = false; ///< from the late penalty
    QList<NamedPoints> adjustments = {};
    QString comment = {};

    /// The Submission::fingerprint that `use`, the adjustments and the comment were made for.
    QString work = {};

    /// The ids of those who share the mark without an upload. Nothing, to go by the team's name.
    std::optional<QStringList> partners = {};

    bool operator==(const Decisions&) const = default;
};

struct Penalty {
    double amount = 0;
    bool isPercent = false;

    /// Reads "5" or "10%". Throws InputError.
    static Penalty parse(const QString& text);
    QString toString() const;

    /// What it takes from these points, which is never more than all.
    double from(double points) const;

    bool operator==(const Penalty&) const = default;
};

/// Reads points typed by a person, as 7.5 or 7,5. Throws InputError.
double parsePoints(const QString& text);

/// The same, with any sign.
double parseAdjustment(const QString& text);

/// To hundredths, as all marks are shown.
double roundPoints(double points);

/// "7", "7.5"; nothing for no points.
QString pointsText(std::optional<double> points);

/// "+2", "-2.5"
QString signedPointsText(double points);

} // namespace playbench
