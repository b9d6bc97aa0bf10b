#include "views/town/TownArt.h"

#include "views/theme/Theme.h"

namespace playbench {

QString costumeOf(std::size_t kid) {
    constexpr std::array costumes{"witch", "ghost", "pumpkin", "vampire",
                                  "cat",   "robot", "pirate",  "dinosaur"};
    return QString("kids/") + costumes.at(kid % costumes.size());
}

QString facadeOf(std::size_t house) {
    constexpr std::array facades{"cottage", "manor", "mill", "tower"};
    return QString("houses/") + facades.at(house % facades.size());
}

QColor fillOf(Verdict verdict) {
    const QColor neutral = theme::mode() == theme::Mode::Light ? 0xdcd8ea : 0x4a4463;
    return std::array{QColor(0xb8323f), QColor(0xf2c14e), neutral, QColor(0x4dbd96)}.at(
        static_cast<std::size_t>(verdict));
}

QColor inkOn(Verdict verdict) {
    return qGray(fillOf(verdict).rgb()) < 120 ? QColor(Qt::white) : QColor(0x241e36);
}

QString signOf(Verdict verdict) {
    return QString("−?=+").at(static_cast<int>(verdict));
}

Legend* makeVerdictLegend(const std::function<QString(Verdict)>& nameOf) {
    std::vector<Legend::Entry> entries;
    entries.reserve(verdictsBestFirst.size());
    for (const Verdict verdict : verdictsBestFirst) {
        entries.push_back({nameOf(verdict), [verdict] {
                               return QPen(fillOf(verdict), 12, Qt::SolidLine, Qt::FlatCap);
                           }});
    }
    auto* legend = new Legend;
    legend->setEntries(std::move(entries));
    return legend;
}

} // namespace playbench
