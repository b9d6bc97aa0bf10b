#include "views/town/village/PreferenceLegend.h"

#include "models/engine/text/Wording.h"
#include "views/theme/Painting.h"
#include "views/town/TownArt.h"
#include "views/widgets/Controls.h"

namespace playbench {

PreferenceLegend::PreferenceLegend(const TownModel* town) : m_town(town) {
    setAccessibleName(tr("Preferences"));
    setFixedHeight(7 * theme::grid);
    connect(town, &TownModel::advanced, this, &PreferenceLegend::followTown);
    connect(&town->animation(), &TownAnimation::changed, this, &PreferenceLegend::followTown);
    followTown();
}

QString PreferenceLegend::tallyText(PreferenceId id, const QString& pattern) const {
    const Outcomes::Tally& kids = m_town->shownOutcomes().byPreference[id];
    return pattern.arg(countText(kids[static_cast<std::size_t>(Verdict::Better)]),
                       countText(kids[static_cast<std::size_t>(Verdict::Worse)]));
}

void PreferenceLegend::followTown() {
    const Town& town = m_town->town();
    QStringList lines;
    m_usedPreferences.clear();
    for (PreferenceId id = 0; const Preference& preference : town.preferences()) {
        if (town.kidsWith(id) > 0) {
            m_usedPreferences.push_back(id);
            lines << tr("%1: %2 %3, %4.")
                         .arg(qString(preference.name), qString(preference.summary),
                              countText(town.kidsWith(id), "kid"),
                              tallyText(id, tr("%1 better off, %2 worse")));
        }
        ++id;
    }
    setAccessibleDescription(lines.join('\n'));
    setToolTip(plainToolTip(accessibleDescription()));
    update();
}

void PreferenceLegend::paintEvent(QPaintEvent* /*event*/) {
    constexpr int narrowest = 130;
    const int count =
        std::clamp(width() / narrowest, 1, static_cast<int>(m_usedPreferences.size()));
    QPainter painter(this);
    QRectF area(0, 0, 1.0 * width() / count - theme::grid, height());
    for (const PreferenceId id : std::span(m_usedPreferences).first(count)) {
        const Preference& preference = m_town->town().preferences()[id];
        const QString title = qString(preference.name) + tallyText(id, "  ▲%1 ▼%2");
        drawBadge(painter, {area.left(), 0, 20, 20}, id, qString(preference.name));
        drawText(painter, {area.left() + 24, 0, area.width() - 24, 20}, title, theme::Type::Strong,
                 theme::colours().text, Qt::AlignVCenter);
        drawText(painter, area.adjusted(0, 21, 0, 0), qString(preference.summary),
                 theme::Type::Body, theme::colours().muted, Qt::TextWordWrap);
        area.translate(area.width() + theme::grid, 0);
    }
}

} // namespace playbench
