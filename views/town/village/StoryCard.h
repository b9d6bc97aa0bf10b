#pragma once

#include "models/town/TownDocument.h"
#include "views/widgets/Card.h"
#include "views/widgets/Controls.h"

namespace playbench {

/// The caption under the village. It describes the current animation or the run's result, and shows
/// the buttons that apply to it.
class StoryCard : public Card {
    Q_OBJECT

public:
    StoryCard(TownModel* town, TownDocument* document);

private:
    /// The trades that would leave the most kids better off, and the town they were found for.
    struct Best {
        std::shared_ptr<const Verdicts> town;
        BestTrades trades = {};
        std::shared_ptr<const std::vector<TradeRing>> rings = nullptr;
    };

    void showStory();
    void findBest();
    /// Repeats the shown encounter of a kid and its host `tries` times.
    void tryAgain(std::uint64_t tries);
    /// Makes the baskets, as they are after the shown trades, the town's starting baskets.
    void keepTrades();

    TownModel* m_town;
    TownDocument* m_document;
    QLabel* m_headline = makeLabel({}, theme::Type::Heading);
    QLabel* m_detail = makeLabel();
    QLabel* m_footer = makeLabel({}, theme::Type::Strong, Tone::Accent);
    QPushButton* m_playBest = makeButton("swap", tr("Play the best trades"));
    QPushButton* m_again = makeButton({}, tr("Again"));
    QPushButton* m_often = makeButton({}, tr("1,000 times"));
    QPushButton* m_keep = makeButton("check", tr("Keep it"));
    QPushButton* m_back = makeButton("close", tr("Back"));
    Best m_best;
    TaskQueue m_search;
};

} // namespace playbench
