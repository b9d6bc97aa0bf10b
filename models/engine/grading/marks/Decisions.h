#pragma once

#include <QMap>
#include <QStringList>

#include <optional>

/// The instructor's decisions about marks, as stored in a marking file.
namespace playbench {

inline constexpr double mostPoints = 1000;

/// Points that the instructor gives for one item, in place of the automatic result.
struct Override {
    double points = 0;
    QString comment;
    QString code = {}; ///< the fingerprint of the code that it was made for; empty until known

    bool operator==(const Override&) const = default;
};

/// Points with a label: an adjustment with its reason, or a hand-marked item with its name.
struct NamedPoints {
    double points = 0;
    QString text;

    bool operator==(const NamedPoints&) const = default;
};

/// The instructor's decisions about one team.
struct Decisions {
    QMap<QString, Override> overrides; ///< by rubric item
    QStringList use;                   ///< the files that count, where there are differing versions

    /// Whether to give a total despite Submission::doubts, while the code matches `acceptedCode`.
    bool accept = false;
    QString acceptedCode = {};

    /// The ids of the students that the decisions are for, so that they never pass to a namesake.
    QStringList ids = {};

    bool isExcused = false; ///< whether the late penalty is waived
    QList<NamedPoints> adjustments = {};
    QString comment = {};

    /// The Submission::fingerprint that `use`, the adjustments and the comment were made for.
    QString work = {};

    /// The ids of students who share the mark without an upload, or nullopt to go by the team's
    /// name.
    std::optional<QStringList> partners = {};

    bool operator==(const Decisions&) const = default;
};

/// A deduction, as a number of points or a percentage of the points earned.
struct Penalty {
    double amount = 0;
    bool isPercent = false;

    /// Reads "5" or "10%". Throws InputError.
    static Penalty parse(const QString& text);
    QString toString() const;

    /// Returns how much the penalty deducts from `points`, which is never more than `points`.
    double from(double points) const;

    bool operator==(const Penalty&) const = default;
};

/// Reads points typed by a person, as 7.5 or 7,5. Throws InputError.
double parsePoints(const QString& text);

/// Parses a typed adjustment, such as -2 or +1.5. Throws InputError.
double parseAdjustment(const QString& text);

/// Rounds to hundredths, as all marks are shown.
double roundPoints(double points);

/// Formats points as "7" or "7.5". Returns an empty string for nullopt.
QString pointsText(std::optional<double> points);

/// Formats points with their sign, as "+2" or "-2.5".
QString signedPointsText(double points);

} // namespace playbench
