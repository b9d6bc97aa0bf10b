#include "views/town/TownArt.h"

#include "models/engine/text/Wording.h"
#include "views/theme/Art.h"
#include "views/theme/Painting.h"

namespace playbench {

void drawKid(QPainter& painter, const QRectF& area, std::size_t kid, Verdict standing) {
    constexpr std::array costumes{"witch", "ghost", "pumpkin", "vampire",
                                  "cat",   "robot", "pirate",  "dinosaur"};
    art::draw(painter, QString("kids/") + costumes.at(kid % costumes.size()), area);
    art::draw(painter, "faces/" + qString(toText(standing)).toLower(), area);
}

void drawBadge(QPainter& painter, const QRectF& area, PreferenceId preference,
               const QString& name) {
    constexpr std::array signs{"icons/equals", "icons/plus", "fruit/apple", "cards/star"};
    const auto& series = theme::colours(theme::Mode::Dark).series; // the village is always dark
    const QColor ink(0x241e36);
    drawBox(painter, area, area.width() / 2, series.at(preference % series.size()), ink,
            area.width() / 16);
    if (preference < signs.size()) {
        art::draw(painter, signs.at(preference), centredAt(area.center(), area.size() * 0.72),
                  preference == 2 ? QColor(0xe23d3d) : ink);
    } else {
        drawText(painter, area, name.left(1).toUpper(),
                 theme::font(theme::Type::Strong, 0.66 * area.height()), ink);
    }
}

QString housePictureName(std::size_t house) {
    constexpr std::array facades{"cottage", "manor", "mill", "tower"};
    return QString("houses/") + facades.at(house % facades.size());
}

QColor verdictFillColour(Verdict verdict) {
    const QColor neutral = theme::mode() == theme::Mode::Light ? 0xdcd8ea : 0x4a4463;
    return std::array{QColor(0xb8323f), QColor(0xf2c14e), neutral, QColor(0x4dbd96)}.at(
        static_cast<std::size_t>(verdict));
}

QString verdictSign(Verdict verdict) {
    return QString("−?=+").at(static_cast<int>(verdict));
}

Legend* makeVerdictLegend(const std::function<QString(Verdict)>& nameOf) {
    std::vector<Legend::Entry> entries;
    entries.reserve(verdictsBestFirst.size());
    for (const Verdict verdict : verdictsBestFirst) {
        entries.push_back({nameOf(verdict), [verdict] {
                               return QPen(verdictFillColour(verdict), 12, Qt::SolidLine,
                                           Qt::FlatCap);
                           }});
    }
    auto* legend = new Legend;
    legend->setEntries(std::move(entries));
    return legend;
}

} // namespace playbench
