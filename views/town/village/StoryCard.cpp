#include "views/town/village/StoryCard.h"

#include "models/town/village/Narration.h"

namespace playbench {

StoryCard::StoryCard(TownModel* town, TownDocument* document) : m_town(town), m_document(document) {
    for (QLabel* label : {m_headline, m_detail, m_footer}) {
        label->setAlignment(Qt::AlignCenter);
    }
    auto* buttons = new QGridLayout;
    buttons->setSpacing(theme::grid / 2);
    for (int place = 0; QPushButton * button : {m_again, m_often, m_keep, m_back, m_playBest}) {
        buttons->addWidget(button, place / 2, place % 2);
        ++place;
    }
    column()->setContentsMargins(theme::grid, theme::grid / 2, theme::grid, theme::grid / 2);
    column()->addLayout(makeRow({{makeColumn({m_headline, m_detail, m_footer}, 0), 1}, buttons}));
    setFixedHeight(11 * theme::grid); // so that the words never move the picture
    m_keep->setToolTip(tr("Start a new run from here. Undo takes it back."));

    connect(town, &TownModel::advanced, this, &StoryCard::showStory);
    connect(&town->animation(), &TownAnimation::changed, this, &StoryCard::showStory);
    connect(m_playBest, &QPushButton::clicked, this,
            [this] { m_town->playBestTrades(m_best.rings); });
    connect(m_again, &QPushButton::clicked, this, [this] { tryAgain(1); });
    connect(m_often, &QPushButton::clicked, this, [this] { tryAgain(1000); });
    connect(m_keep, &QPushButton::clicked, this, &StoryCard::keepTrades);
    connect(m_back, &QPushButton::clicked, &town->animation(), &TownAnimation::dismiss);
    showStory();
}

void StoryCard::showStory() {
    const auto& act = m_town->animation().act();
    const bool isEnding = !act && endingText(*m_town->run());
    const bool isTrial = act && act->kind == TownAnimation::Kind::Trial;
    const bool isBest = act && act->kind == TownAnimation::Kind::Best;
    const bool isOver = act && act->beat == TownAnimation::Beat::Result;
    if (isEnding) {
        findBest();
    }
    const Caption caption = captionOf(*m_town);
    m_headline->setText(caption.headline);
    m_detail->setText(caption.detail);
    if (m_town->animation().closeUp() != nullptr) {
        m_footer->setText(callText(m_town->town(), *act));
    } else if (!isEnding) {
        m_footer->setText({});
    } else if (m_best.rings) {
        m_footer->setText(bestTradesText(m_best.trades, m_town->run()->outcomes()));
    } else {
        m_footer->setText(tr("Working out the best trades…"));
    }
    m_footer->setHidden(m_footer->text().isEmpty());
    m_footer->setFont(theme::font(isEnding ? theme::Type::Strong : theme::Type::Code));
    m_detail->setFont(theme::font(isEnding ? theme::Type::Strong : theme::Type::Body));

    // A button that hides with the focus would hand it to some other part of the window.
    for (const auto& [button, shown] :
         {std::pair{m_back, m_town->animation().isDismissable()},
          {m_again, isTrial},
          {m_often, isTrial},
          {m_keep,
           isOver && (isBest || (isTrial && act->trials.tries == 1 && act->encounter().swapped()))},
          {m_playBest, isEnding && m_best.rings && !m_best.rings->empty()}}) {
        if (!shown && button->hasFocus()) {
            (m_back->isHidden() || button == m_back ? parentWidget() : m_back)->setFocus();
        }
        button->setVisible(shown);
    }
}

void StoryCard::findBest() {
    if (const auto town = m_town->simulation().verdicts(); town != m_best.town) {
        m_best = {town};
        m_search.replace([this, town](const JobControl& control) {
            const BestTrades trades = findBestTrades(*town, heartbeatOf(control));
            return [this, best = Best{town, trades,
                                      std::make_shared<const std::vector<TradeRing>>(
                                          ringsOf(town->town(), trades))}] {
                m_best = best;
                showStory();
            };
        });
    }
}

void StoryCard::tryAgain(std::uint64_t tries) {
    const Encounter trial = m_town->animation().act().value().encounter();
    m_town->send(trial.guest(), trial.host(), tries);
}

void StoryCard::keepTrades() {
    Holdings holdings = m_town->shownHoldings();
    if (const TownAnimation::Act* trial = m_town->animation().closeUp()) {
        passBaskets(holdings, {trial->encounter().guest(), trial->encounter().host()});
    }
    m_document->edit(
        [town = m_town->sharedTown(), holdings](TownDraft& draft) { draft = {*town, holdings}; });
}

} // namespace playbench
