#pragma once

#include "models/engine/grading/marks/Breach.h"

#include <QJsonObject>
#include <QMap>
#include <QStringList>

#include <optional>

namespace playbench {

/// What was found out about a submission. It holds no points, so a change of points or an
/// override needs nothing to be run again.
struct Assessment {
    /// By the names in Exercise::Part::checks.
    QMap<QString, Outcome> checks;
    std::optional<double> rate; ///< such as a share of games won; see Exercise::Item

    QList<Remark> remarks;
    QList<Breach> breaches;

    /// It might come out otherwise on a machine that is less busy, and so is never cached.
    bool dependsOnTiming = false;

    /// The later version of Java that the work seems to be written for, or 0.
    int javaNeeded = 0;

    /// Each is the paths of differing versions of one file, of which a person must choose.
    QList<QStringList> conflicts;

    /// The paths of the files that were marked, and for each check a fingerprint of its files.
    QStringList countedFiles;
    QMap<QString, QString> code;

    void setAll(const QStringList& names, const Outcome& outcome);
    void add(const Assessment& other);

    /// For the cache: the checks, the remarks, the breaches, the rate and the Java needed.
    QJsonObject toJson() const;
    static Assessment fromJson(const QJsonObject& object);
};

} // namespace playbench
