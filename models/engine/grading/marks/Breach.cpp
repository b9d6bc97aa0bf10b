#include "models/engine/grading/marks/Breach.h"

#include "models/engine/text/Wording.h"

#include <QJsonArray>
#include <QObject>

namespace playbench {
namespace {

Outcome outcomeOfRule(const QString& rule) {
    const QMap<QString, std::pair<QString, QString>> words{
        {"assignment",
         {QObject::tr("Functional Java never changes a variable"),
          QObject::tr("Give the new value a new name, or pass it to a function.")}},
        {"loop",
         {QObject::tr("Functional Java has no loops"),
          QObject::tr("Use recursion, or Map, Filter and Fold.")}},
        {"class",
         {QObject::tr("Functional Java has no classes of your own"),
          QObject::tr("Use a record, an enum or a sealed interface.")}},
        {"library",
         {QObject::tr("Functional Java uses the course's library, and not Java's"),
          QObject::tr("Look for the function in comp1110.lib.Functions, such as RandomNumber, "
                      "SubString or Abs. Read and print with readln and println.")}}};
    return {.cause = Outcome::Cause::BrokenRule,
            .summary = words[rule].first,
            .hint = words[rule].second};
}

} // namespace

QJsonObject Breach::toJson() const {
    return {{"rule", rule}, {"file", file}, {"line", line}, {"what", what}};
}

Breach Breach::fromJson(const QJsonValue& json) {
    constexpr qsizetype longest = 60;
    return {json["rule"].toString(), json["file"].toString(), json["line"].toInt(),
            printable(json["what"].toString()).simplified().left(longest)};
}

QJsonArray breachesJson(const QList<Breach>& breaches) {
    QJsonArray all;
    std::ranges::transform(breaches, std::back_inserter(all), &Breach::toJson);
    return all;
}

QMap<QString, Outcome> outcomesByRule(const QList<Breach>& breaches) {
    constexpr qsizetype mostShown = 40;
    QMap<QString, QStringList> lines;
    QMap<QString, QStringList> places;
    for (const Breach& breach : breaches) {
        const QString place = breach.file.section('/', -1) + ':' + QString::number(breach.line);
        lines[breach.rule] << place + ": " + breach.what;
        places[breach.rule] << place;
    }
    QMap<QString, Outcome> outcomes;
    for (const auto& [rule, found] : places.asKeyValueRange()) {
        found.removeDuplicates();
        Outcome& outcome = outcomes[rule] = outcomeOfRule(rule);
        outcome.summary = QObject::tr("%1. See %2.").arg(outcome.summary, shortList(found));
        outcome.detail = lines[rule].mid(0, mostShown).join('\n');
        outcome.place = found.front();
    }
    return outcomes;
}

} // namespace playbench
