#include "models/engine/scores/GameJson.h"

#include "rules/text/Text.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace playbench {
namespace {

std::uint64_t savedNumber(const QJsonValue& value, const std::string& what) {
    const qint64 number = value.toInteger(-1);
    if (number < 0 || static_cast<std::uint64_t>(number) > maxSeed) {
        throw InputError(what + " is not a whole number from 0 up.");
    }
    return static_cast<std::uint64_t>(number);
}

Forneymon savedCard(const QJsonValue& card) {
    if (!card[0].isString() || !card[1].isString()) {
        throw InputError("A card is not a species and a name.");
    }
    return {card[0].toString().toStdString(), card[1].toString().toStdString()};
}

} // namespace

QString gameToJson(const UnfinishedGame& game) {
    QJsonArray cards;
    for (const Forneymon& card : game.cards) {
        cards.append(QJsonArray{QString::fromStdString(card.getType()),
                                QString::fromStdString(card.getName())});
    }
    QJsonArray flips;
    for (const std::size_t place : game.flips) {
        flips.append(static_cast<qint64>(place));
    }
    const QJsonObject object{{"players", game.players},
                             {"seed", static_cast<qint64>(game.seed)},
                             {"cards", cards},
                             {"flips", flips}};
    return QString::fromUtf8(QJsonDocument(object).toJson(QJsonDocument::Compact));
}

UnfinishedGame gameFromJson(const QString& json) {
    const QJsonObject object = QJsonDocument::fromJson(json.toUtf8()).object();
    if (!object["cards"].isArray() || !object["flips"].isArray()) {
        throw InputError("Its cards or its flips are missing.");
    }
    UnfinishedGame game{
        object["players"].toString(), savedNumber(object["seed"], "The seed"), {}, {}};
    for (const auto& card : object["cards"].toArray()) {
        game.cards.push_back(savedCard(card));
    }
    for (const auto& place : object["flips"].toArray()) {
        game.flips.push_back(savedNumber(place, "A flip"));
    }
    return game;
}

} // namespace playbench
