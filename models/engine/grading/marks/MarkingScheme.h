#pragma once

#include "models/engine/grading/Exercise.h"
#include "models/engine/grading/intake/SeenWork.h"
#include "models/engine/grading/marks/Decisions.h"

namespace playbench {

/// What a marking file holds.
struct MarkingScheme {
    /// With the exercise's defaults.
    explicit MarkingScheme(std::shared_ptr<const Exercise> forExercise);

    std::shared_ptr<const Exercise> exercise;
    GradingSettings settings;
    QMap<QString, double> points; ///< by check
    QMap<QString, Decisions> teams = {};

    /// Rows that the instructor has made, each a list of Submission::people.
    QList<QStringList> rows = {};

    Penalty latePenalty = {};

    /// For leaving Functional Java. Until it is set, a team that does so has no total.
    std::optional<Penalty> stylePenalty = {};

    /// Items that the instructor adds to the exercise's, and marks by hand.
    QList<NamedPoints> handItems = {};

    /// By id in the class list, for students who handed in nothing.
    QMap<QString, double> marksWithoutWork = {};

    SeenWork seen = {};

    /// Takes all that the instructor decided in the other, but not its points or parameters.
    void takeDecisionsOf(const MarkingScheme& other);
    qsizetype decisionCount() const;

    /// The points given for an item that is gone go with it. Throws InputError for a name that is
    /// empty or taken.
    void setHandItems(const QList<NamedPoints>& chosen);

    /// Takes these students out of any other team's partners.
    void setPartners(const QString& team, const QStringList& ids);

    /// Makes a row of each list, taking its people out of any other.
    void setRows(const QList<QStringList>& chosen);

    /// The exercise's, and then `handItems`.
    std::vector<Exercise::Item> items() const;

    double mostFor(const Exercise::Item& item) const;
    QStringList itemNames() const;
    double bestTotal() const;

    /// The step up to the highest threshold, and the best total without it.
    double extraCredit() const;
    double outOf() const { return bestTotal() - extraCredit(); }
};

/// Whether what grading found under one holds under the other, which only gives other points for
/// it.
bool sameGradingInputs(const MarkingScheme& a, const MarkingScheme& b);

} // namespace playbench
