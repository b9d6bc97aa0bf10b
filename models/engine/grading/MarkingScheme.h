#pragma once

#include "models/engine/nim/Contestant.h"
#include "rules/nim/Score.h"

#include <QMap>

namespace playbench {

/// The rubric's items, in its order: fields, push, pop, peek, isEmpty, equals, player, wins.
const QStringList& rubricItems();

inline constexpr Range budgetRange{"The time for a team, in seconds,", 1, 86'400};

/// All that decides what is found out about a submission.
struct GradingSettings {
    std::uint64_t piles = 30;
    std::uint64_t maxSize = 2;
    std::uint64_t games = 10'000;
    Seed seed = 0;
    std::uint64_t budget = 30; ///< seconds of play for one team
    ProgramRules programs = {};
    std::vector<Tier> tiers{pointTiers.begin(), pointTiers.end()}; ///< by rising rate

    int pointsFor(double winRate) const;
};

struct Override {
    double points = 0;
    QString comment;
    QString code = {}; ///< the fingerprint of the code that it was made for; empty until known

    bool operator==(const Override&) const = default;
};

/// The instructor's word on one team.
struct Decisions {
    QMap<QString, Override> overrides; ///< by rubric item
    QStringList use;                   ///< the files that count, where there are rivals

    /// The total stands in spite of the submission's doubts, as long as its code is `acceptedCode`.
    bool accept = false;
    QString acceptedCode = {};

    /// The students that all this was decided for, so that it never passes to a namesake.
    QStringList ids = {};

    bool operator==(const Decisions&) const = default;
};

/// What a marking file holds.
struct MarkingScheme {
    GradingSettings settings;

    /// For each check that can pass or fail. An item's checks are those that start with its name.
    QMap<QString, double> points{{"fields", 10},       {"push", 15},   {"pop", 7},
                                 {"pop_exception", 3}, {"peek", 7},    {"peek_exception", 3},
                                 {"isEmpty", 10},      {"equals", 12}, {"equals_object", 8},
                                 {"player", 10}};
    QMap<QString, Decisions> teams = {};

    /// Rows that the instructor has made, each a list of Submission::people.
    QList<QStringList> rows = {};

    /// Makes a row of each list, taking its people out of any other.
    void setRows(const QList<QStringList>& chosen);

    QStringList checksOf(const QString& item) const;
    double mostFor(const QString& item) const;
    double bestTotal() const;
};

/// Whether what grading found under one holds under the other, which only prices it differently.
bool sameGradingInputs(const MarkingScheme& a, const MarkingScheme& b);

/// Throws InputError, naming the file and the key at fault. The file is left as it is.
MarkingScheme readMarking(const QString& path);

/// Atomic. Throws std::runtime_error.
void writeMarking(const QString& path, const MarkingScheme& marking);

bool isMarkingFile(const QString& path);

/// Reads points typed by a person, as 7.5 or 7,5. Throws InputError.
double parsePoints(const QString& text);

} // namespace playbench
