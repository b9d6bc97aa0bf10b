#pragma once

#include "models/engine/grading/marks/Breach.h"

#include <QJsonObject>
#include <QMap>
#include <QStringList>

#include <optional>

namespace playbench {

/// The results of testing a submission. It holds no points, so changing the points or overriding a
/// mark never runs the tests again.
struct Assessment {
    /// The outcome of each check, by its name in Exercise::Part::checks.
    QMap<QString, Outcome> checks;
    std::optional<double> rate; ///< a measured rate, such as the share of games won

    QList<Remark> remarks;
    QList<Breach> breaches; ///< where the code breaks Functional Java's rules

    /// Whether the results might differ on a less busy computer. If so, they are not cached.
    bool dependsOnTiming = false;

    /// The later version of Java that the work seems to be written for, or 0.
    int javaNeeded = 0;

    /// For each file with differing versions, their paths. The instructor must choose one.
    QList<QStringList> conflicts;

    /// The paths of the files that were marked.
    QStringList countedFiles;
    /// For each check, a fingerprint of the files that it tested.
    QMap<QString, QString> code;

    /// Gives each of the named checks this outcome.
    void setAll(const QStringList& names, const Outcome& outcome);
    /// Merges in the assessment of another part of the exercise.
    void add(const Assessment& other);

    /// Returns the fields that are cached: checks, remarks, breaches, rate and javaNeeded.
    QJsonObject toJson() const;
    static Assessment fromJson(const QJsonObject& object);
};

} // namespace playbench
