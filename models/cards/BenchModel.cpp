#include "models/cards/BenchModel.h"

#include "models/cards/MemoryWording.h"
#include "models/engine/text/Wording.h"

namespace playbench {

BenchModel::BenchModel(QObject* parent)
    : QObject(parent), m_cards{{{std::make_shared<Burnymon>("Alfie"), false},
                                {std::make_shared<Burnymon>("Bo"), false}}} {}

BenchModel::Readings BenchModel::readings() const {
    return {textReading(0), textReading(1), equalityReading(), matchReading()};
}

void BenchModel::setCard(std::size_t which, const QString& species, const QString& name) {
    m_cards.at(which) = {std::make_shared<Forneymon>(species.toStdString(), name.toStdString()),
                         card(which).isFaceDown()};
    emit changed();
}

void BenchModel::flip(std::size_t which) {
    m_cards.at(which).flip();
    emit changed();
}

BenchModel::Reading BenchModel::textReading(std::size_t which) const {
    return {letterOf(which) + ".toString()", '"' + qString(card(which).toString()) + '"',
            card(which).isFaceDown()
                ? tr("The card is face-down, so its species and name are hidden.")
                : tr("The species, then the name.")};
}

BenchModel::Reading BenchModel::equalityReading() const {
    const auto& [a, b] = m_cards;
    if (a == b) {
        return {"a.equals(b)", "true",
                tr("The same species and name. Which way up does not matter.")};
    }
    return {"a.equals(b)", "false", tr("Not equal: %1").arg(differenceText(a, b))};
}

BenchModel::Reading BenchModel::matchReading() const {
    const Match match = card(0).match(card(1));
    return {"a.match(b)", QString::number(match),
            match == FaceDown  ? tr("A card is face-down, so the cards cannot be compared.")
            : match == IsMatch ? tr("Both are face-up, and they are equal.")
                               : tr("Both are face-up, and they are not equal.")};
}

} // namespace playbench
