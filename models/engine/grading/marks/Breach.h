#pragma once

#include "models/engine/grading/marks/Outcome.h"

#include <QJsonObject>

namespace playbench {

/// One place where the work leaves Functional Java.
struct Breach {
    QString rule; ///< "assignment", "loop", "class" or "library"
    QString file;
    int line = 0;
    QString what; ///< the variable, the kind of loop, or the class

    QJsonObject toJson() const;
    static Breach fromJson(const QJsonValue& json);

    bool operator==(const Breach&) const = default;
};

QJsonArray breachesJson(const QList<Breach>& breaches);

/// For each rule that is broken, by its name: the lines that break it, and what to do instead.
QMap<QString, Outcome> outcomesByRule(const QList<Breach>& breaches);

} // namespace playbench
