#include "models/engine/text/Wording.h"

#include "rules/text/Text.h"

#include <QObject>

#include <algorithm>
#include <cmath>

namespace playbench {
namespace {

constexpr int mostDecimals = 12;

bool roundingMisleads(double rate, int decimals) {
    const double scale = std::pow(10.0, decimals + 2);
    const double rounded = std::round(rate * scale) / scale;
    return pointsFor(rounded) != pointsFor(rate) || (rounded == 1 && rate < 1) ||
           (rounded == 0 && rate > 0);
}

int decimalsFor(Interval interval) {
    const double widthInPercent = 100 * (interval.high - interval.low);
    return std::clamp(static_cast<int>(std::ceil(-std::log10(widthInPercent / 2))), 1,
                      mostDecimals);
}

} // namespace

QString countText(std::uint64_t number) {
    return qString(withCommas(number));
}

QString countText(std::uint64_t number, std::string_view noun) {
    return qString(counted(number, noun));
}

QString percentText(double rate, int decimals) {
    if (decimals < 3 && rate > 0.99999 && rate < 1) {
        return QObject::tr("over 99.999%");
    }
    while (decimals < mostDecimals && roundingMisleads(rate, decimals)) {
        ++decimals;
    }
    return QString::number(100 * rate, 'f', decimals) + '%';
}

QString rateFigureText(std::uint64_t wins, std::uint64_t games) {
    return percentText(static_cast<double>(wins) / static_cast<double>(games),
                       decimalsFor(wilsonInterval(wins, games)));
}

QString intervalText(std::uint64_t wins, std::uint64_t games) {
    const Interval interval = wilsonInterval(wins, games);
    return QObject::tr("%1 to %2")
        .arg(QString::number(100 * interval.low, 'f', decimalsFor(interval)),
             QString::number(100 * interval.high, 'f', decimalsFor(interval)));
}

QString rateText(std::uint64_t wins, std::uint64_t games) {
    return QString("%1 (%2)").arg(rateFigureText(wins, games), intervalText(wins, games));
}

QString tierText(Tier tier) {
    return QString("%1: %2 pts").arg(percentText(tier.rate, 0)).arg(tier.points);
}

QString towersText(std::uint64_t piles, std::uint64_t maxSize, const NimRules& game) {
    return QObject::tr("%1s of up to %2 of up to %3")
        .arg(qString(game.noun), countText(piles, "pile"), countText(maxSize, "stick"));
}

QString towersText(const PositionFactory& positions) {
    return towersText(positions.piles(), positions.maxSize(), positions.rules());
}

QString positionText(const Position& position) {
    return QObject::tr("%1 (%2 first)")
        .arg(qString(abridged(position.view())), qString(position.rules().firstPile));
}

QString rulesText(const NimRules& game) {
    return QObject::tr("%1 Whoever takes the last stick wins.").arg(qString(game.moveRule));
}

QString sideText(Side side) {
    return side == Side::Left ? QObject::tr("Left") : QObject::tr("Right");
}

QString shortList(const QStringList& names, qsizetype most) {
    return names.size() <= most
               ? names.join(", ")
               : QString("%1 and %2 more")
                     .arg(names.first(most - 1).join(", "), countText(names.size() - most + 1));
}

QString messageOf(const std::exception_ptr& failure) {
    try {
        std::rethrow_exception(failure);
    } catch (const std::bad_alloc&) {
        return QObject::tr("There is not enough memory.");
    } catch (const std::exception& error) {
        return messageOf(error);
    }
}

QString uniqueName(const QString& wanted, const std::function<bool(const QString&)>& isTaken) {
    QString name = wanted;
    for (int copy = 2; isTaken(name); ++copy) {
        name = wanted + " (" + QString::number(copy) + ')';
    }
    return name;
}

QString joinLines(QStringList texts) {
    texts.removeAll(QString());
    return texts.join('\n');
}

QString printable(QString text) {
    for (QChar& character : text.remove('\r')) {
        if (character.category() == QChar::Other_Control && character != '\n' &&
            character != '\t') {
            character = QChar::ReplacementCharacter;
        }
    }
    return text;
}

} // namespace playbench
