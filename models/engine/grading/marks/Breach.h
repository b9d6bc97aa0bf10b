#pragma once

#include "models/engine/grading/marks/Outcome.h"

#include <QJsonObject>

namespace playbench {

/// One place where a student's code breaks a rule of Functional Java.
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

/// Returns an outcome for each broken rule, by its name, which lists the lines and gives a hint.
QMap<QString, Outcome> outcomesByRule(const QList<Breach>& breaches);

} // namespace playbench
