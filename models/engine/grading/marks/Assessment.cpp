#include "models/engine/grading/marks/Assessment.h"

#include <QJsonArray>

namespace playbench {
namespace {

QJsonValue outcomeJson(const Outcome& outcome) {
    return QJsonArray{static_cast<int>(outcome.cause),
                      outcome.summary,
                      outcome.detail,
                      outcome.secretDetail,
                      outcome.hint,
                      outcome.place,
                      QJsonArray::fromStringList(outcome.faults),
                      outcome.detailSaysAll,
                      outcome.lastLine,
                      outcome.printed,
                      QJsonArray::fromStringList(outcome.stageCase)};
}

Outcome outcomeFromJson(const QJsonValue& parts) {
    return {static_cast<Outcome::Cause>(parts[0].toInt()),
            parts[1].toString(),
            parts[2].toString(),
            parts[3].toString(),
            parts[4].toString(),
            parts[5].toString(),
            parts[6].toVariant().toStringList(),
            parts[7].toBool(),
            parts[8].toInt(),
            parts[9].toString(),
            parts[10].toVariant().toStringList()};
}

} // namespace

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
    conflicts << other.conflicts;
    std::ranges::copy_if(
        other.breaches, std::back_inserter(breaches),
        [known = breaches](const Breach& breach) { return !known.contains(breach); });
    dependsOnTiming = dependsOnTiming || other.dependsOnTiming;
    javaNeeded = std::max(javaNeeded, other.javaNeeded);
    rate = rate ? rate : other.rate;
}

QJsonObject Assessment::toJson() const {
    QJsonObject outcomes;
    for (const auto& [name, outcome] : checks.asKeyValueRange()) {
        outcomes[name] = outcomeJson(outcome);
    }
    QJsonArray said;
    for (const Remark& remark : remarks) {
        said << QJsonArray{remark.summary, remark.detail, remark.hint};
    }
    return {{"checks", outcomes},
            {"remarks", said},
            {"breaches", breachesJson(breaches)},
            {"java_needed", javaNeeded},
            {"rate", rate ? QJsonValue(*rate) : QJsonValue()}};
}

Assessment Assessment::fromJson(const QJsonObject& object) {
    Assessment assessment;
    const QJsonObject outcomes = object["checks"].toObject();
    for (const QString& name : outcomes.keys()) {
        assessment.checks[name] = outcomeFromJson(outcomes[name]);
    }
    for (const QJsonValue remark : object["remarks"].toArray()) {
        assessment.remarks.append(
            {remark[0].toString(), remark[1].toString(), remark[2].toString()});
    }
    for (const QJsonValue breach : object["breaches"].toArray()) {
        assessment.breaches << Breach::fromJson(breach);
    }
    assessment.javaNeeded = object["java_needed"].toInt();
    if (object["rate"].isDouble()) {
        assessment.rate = object["rate"].toDouble();
    }
    return assessment;
}

} // namespace playbench
