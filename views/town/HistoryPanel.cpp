#include "views/town/HistoryPanel.h"

#include "views/town/EncounterLogDelegate.h"

namespace playbench {

HistoryPanel::HistoryPanel(TownModel* town)
    : m_trail(town), m_who(new ResidentField(tr("Who"), town, {TownRole::Kid, TownRole::House})) {
    auto* row = new QHBoxLayout;
    row->addWidget(m_what, 4, Qt::AlignTop);
    row->addWidget(m_who, 5, Qt::AlignTop);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addLayout(row);
    column->addWidget(m_summary);
    column->addWidget(
        makeEncounterList(m_trail.steps(), tr("History"),
                          [this](const Encounter& encounter) { emit encounterChosen(encounter); }),
        1);
    connect(m_what, &Field::committed, this, &HistoryPanel::followChosen);
    connect(m_who, &Field::committed, this, &HistoryPanel::followChosen);
    connect(&m_trail, &TrailModel::changed, this, &HistoryPanel::showTrail);
}

void HistoryPanel::follow(TownPick pick) {
    m_who->setValue(pick.who);
    // A house decides nothing, so its basket is all there is to follow.
    if (pick.basket || !pick.who.isKid()) {
        m_trail.followBasketOf(pick.who);
    } else {
        m_trail.followKid(pick.who);
    }
}

void HistoryPanel::followChosen() {
    if (const auto who = m_who->value()) {
        follow({*who, m_what->choice() == 1});
    }
}

void HistoryPanel::showTrail() {
    m_what->box()->setCurrentIndex(m_trail.followsBasket() ? 1 : 0);
    m_summary->setText(m_trail.summary());
    if (m_trail.followsBasket()) {
        m_who->setValue(m_trail.holder());
    }
    emit marked(isVisible() ? std::optional(TownPick{m_trail.holder(), m_trail.followsBasket()})
                            : std::nullopt);
}

} // namespace playbench
