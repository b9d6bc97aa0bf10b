#pragma once

#include "models/engine/grading/Exercise.h"
#include "models/engine/grading/intake/SeenWork.h"
#include "models/engine/grading/marks/Decisions.h"

namespace playbench {

/// The contents of a marking file: an exercise's points and settings, and the instructor's
/// decisions.
struct MarkingScheme {
    /// Makes a scheme with the exercise's default points and parameters.
    explicit MarkingScheme(std::shared_ptr<const Exercise> forExercise);

    std::shared_ptr<const Exercise> exercise;
    GradingSettings settings;
    QMap<QString, double> points;        ///< the points for each check, by its name
    QMap<QString, Decisions> teams = {}; ///< the instructor's decisions, by team name

    /// Rows that the instructor has made, each a list of Submission::people.
    QList<QStringList> rows = {};

    Penalty latePenalty = {};

    /// The penalty for breaking Functional Java's rules. Until it is set, such a team has no total.
    std::optional<Penalty> stylePenalty = {};

    /// Items that the instructor adds to the exercise's, and marks by hand.
    QList<NamedPoints> handItems = {};

    /// Marks given to students who handed in nothing, by their id in the class list.
    QMap<QString, double> marksWithoutWork = {};

    SeenWork seen = {}; ///< what each person had handed in when this was last used

    /// Copies the instructor's decisions from `other`, but not its points or parameters.
    void takeDecisionsOf(const MarkingScheme& other);
    /// Counts the instructor's manual choices, such as overridden marks, penalties and comments.
    qsizetype decisionCount() const;

    /// Replaces the hand-marked items, and drops the overrides of any that are removed. Throws
    /// InputError for an empty or duplicate name.
    void setHandItems(const QList<NamedPoints>& chosen);

    /// Makes these students the team's partners, and removes them from any other team's.
    void setPartners(const QString& team, const QStringList& ids);

    /// Makes a gradebook row of each list of people, and removes them from any other row.
    void setRows(const QList<QStringList>& chosen);

    /// Returns the exercise's items, followed by `handItems`.
    std::vector<Exercise::Item> items() const;

    /// Returns the maximum points for the item.
    double mostFor(const Exercise::Item& item) const;
    QStringList itemNames() const;
    /// Returns the highest possible total, including extra credit.
    double bestTotal() const;

    /// Returns the extra credit on offer: the points between the two highest thresholds.
    double extraCredit() const;
    /// Returns the total that marks are out of, which excludes extra credit.
    double outOf() const { return bestTotal() - extraCredit(); }
};

/// Returns whether two schemes give the same test results, even if they award different points.
bool sameGradingInputs(const MarkingScheme& a, const MarkingScheme& b);

} // namespace playbench
