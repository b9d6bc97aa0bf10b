#include "models/engine/grading/Assessment.h"

#include <QJsonArray>

namespace playbench {

void Assessment::setAll(const QStringList& names, const Outcome& outcome) {
    for (const QString& name : names) {
        checks[name] = outcome;
    }
}

void Assessment::add(const Assessment& other) {
    checks.insert(other.checks);
    remarks << other.remarks;
    countedFiles << other.countedFiles;
    code.insert(other.code);
    conflictingFiles << other.conflictingFiles;
    conflictingFiles.removeDuplicates();
    dependsOnTiming = dependsOnTiming || other.dependsOnTiming;
    rate = rate ? rate : other.rate;
}

QJsonObject Assessment::toJson() const {
    QJsonObject outcomes;
    for (const auto& [name, outcome] : checks.asKeyValueRange()) {
        outcomes[name] = QJsonArray{static_cast<int>(outcome.state), outcome.summary,
                                    outcome.detail, outcome.revealing, outcome.hint};
    }
    return {{"checks", outcomes}, {"rate", rate ? QJsonValue(*rate) : QJsonValue()}};
}

Assessment Assessment::fromJson(const QJsonObject& object) {
    Assessment assessment;
    const QJsonObject outcomes = object["checks"].toObject();
    for (const QString& name : outcomes.keys()) {
        const QJsonArray parts = outcomes[name].toArray();
        assessment.checks[name] = {static_cast<Outcome::State>(parts.at(0).toInt()),
                                   parts.at(1).toString(), parts.at(2).toString(),
                                   parts.at(3).toString(), parts.at(4).toString()};
    }
    if (object["rate"].isDouble()) {
        assessment.rate = object["rate"].toDouble();
    }
    return assessment;
}

} // namespace playbench
