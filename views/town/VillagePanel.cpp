#include "views/town/VillagePanel.h"

#include "models/town/EncounterText.h"
#include "models/town/Narration.h"
#include "rules/town/TradeCircle.h"
#include "views/town/TownArt.h"
#include "views/widgets/Card.h"

namespace playbench {

VillagePanel::VillagePanel(TownModel* town)
    : m_town(town), m_village(new VillageView(town)), m_crowd(new CrowdView(town)) {
    auto* overview = new QWidget;
    auto* overviewColumn = new QVBoxLayout(overview);
    overviewColumn->setContentsMargins({});
    overviewColumn->setSpacing(theme::grid / 4);
    overviewColumn->addWidget(m_crowd, 1);
    overviewColumn->addWidget(makeVerdictLegend(standingText));
    m_pictures->addWidget(m_village);
    m_pictures->addWidget(overview);
    m_pictures->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);

    auto* words = new QVBoxLayout;
    words->setSpacing(0);
    for (QLabel* label : {m_headline, m_detail}) {
        label->setAlignment(Qt::AlignCenter);
        words->addWidget(label);
    }
    auto* row = new QHBoxLayout;
    row->addLayout(words, 1);
    row->addWidget(m_circle);
    m_circle->hide();
    auto* card = new Card;
    card->column()->setContentsMargins(theme::grid, theme::grid / 2, theme::grid, theme::grid / 2);
    card->column()->addLayout(row);
    card->setFixedHeight(17 * theme::grid / 2); // so that the words never move the picture
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(theme::grid / 2);
    column->addWidget(m_pictures, 1);
    column->addWidget(card);

    connect(town, &TownModel::restarted, this, &VillagePanel::choosePicture);
    connect(town, &TownModel::advanced, this, &VillagePanel::showCaption);
    connect(town, &TownModel::advanced, this, &VillagePanel::lookForCircle);
    connect(&town->staging(), &Staging::changed, this, &VillagePanel::showCaption);
    connect(m_village, &VillageView::picked, this, &VillagePanel::picked);
    connect(m_crowd, &CrowdView::picked, this, &VillagePanel::picked);
    connect(m_circle, &QPushButton::clicked, this, &VillagePanel::circleWanted);
    showCaption();
}

void VillagePanel::mark(std::optional<TownPick> pick) {
    m_village->village().mark(pick);
    m_crowd->mark(pick);
}

void VillagePanel::zoomBy(qreal factor) {
    (showsVillage() ? static_cast<SceneView*>(m_village) : m_crowd)->zoomBy(factor);
}

void VillagePanel::showEvent(QShowEvent* /*event*/) {
    choosePicture();
    lookForCircle();
}

void VillagePanel::hideEvent(QHideEvent* /*event*/) {
    m_town->setActed(TownModel::Acted::Nothing);
}

void VillagePanel::choosePicture() {
    m_pictures->setCurrentIndex(VillageLayout::hasRoomFor(m_town->town()) ? 0 : 1);
    if (isVisible()) {
        m_town->setActed(showsVillage() ? TownModel::Acted::Rounds : TownModel::Acted::Encounters);
    }
}

void VillagePanel::showCaption() {
    const auto& act = m_town->staging().act();
    const bool isCloseUp = act && act->kind != Staging::Kind::Round;
    const std::optional<Caption> answer = isCloseUp ? std::nullopt : answerOf(*m_town->run());
    Caption caption = answer ? *answer
                      : act  ? beatCaption(m_town->town(), *act)
                             : restingCaption(*m_town->run());
    if (isCloseUp && !showsVillage() && act->beat == Staging::Beat::Verdicts) {
        caption.detail =
            opinionsOf(m_town->town(), act->encounter()); // the overview has no bubbles
    }
    m_headline->setText(caption.headline);
    m_detail->setText(caption.detail);
    setTone(m_headline, answer ? Tone::Accent : Tone::Plain);
}

void VillagePanel::lookForCircle() {
    m_circleSearch.stop();
    m_circle->hide();
    if (isVisible() && m_town->run()->hasSettled()) {
        m_circleSearch.replace([this, run = m_town->run()](const JobControl& control) {
            const Simulation& now = run->simulation();
            return [this,
                    found = !findTradeCircle(*now.verdicts(), now.holdings(), heartbeatOf(control))
                                 .kids.empty()] { m_circle->setVisible(found); };
        });
    }
}

} // namespace playbench
