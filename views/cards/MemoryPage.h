#pragma once

#include "models/cards/BenchModel.h"
#include "models/cards/GameKeeper.h"
#include "views/cards/MemoryTable.h"
#include "views/scores/NoticeBar.h"
#include "views/scores/ScoreList.h"
#include "views/widgets/Field.h"
#include "views/widgets/Page.h"
#include "views/widgets/Tabs.h"

namespace playbench {

/// The Forneymon memory game, and a bench for teaching its cards.
class MemoryPage : public Page {
    Q_OBJECT

public:
    explicit MemoryPage(GameClock clock = steadyClock, GameStore& store = GameStore::ofUser());

    DeckModel& model() { return m_deck; }

private:
    enum Tab { GameTab, BenchTab };

    void buildStage();
    void buildPanel();
    void buildRunBar();
    void showOnlyOn(Tab tab, QWidget* widget);
    std::optional<MemorySettings> chosenSettings();
    void dealAnew();
    void showSettings();

    void showState();

    DeckModel& m_deck;
    GameKeeper& m_keeper;
    BenchModel& m_bench = own<BenchModel>();

    NoticeBar* m_notices = new NoticeBar;
    Tabs* m_tabs = new Tabs(tr("Game or bench"));
    MemoryTable* m_table = new MemoryTable(&m_deck, m_keeper.best());
    QLabel* m_status = makeCaption({}, theme::Type::Heading);
    QLabel* m_commentary = makeLabel({}, theme::Type::Strong);
    ChoiceField* m_players =
        new ChoiceField(tr("Players"), {tr("Alone"), tr("Two people"), tr("Forgetful computer"),
                                        tr("Sharp computer"), tr("Perfect computer")});
    NumberField* m_pairs = new NumberField(tr("Pairs"), pairsRange, MemorySettings().pairs);
    SeedField* m_seed = new SeedField;
    ScoreList* m_bestList = new ScoreList(m_keeper.best(), tr("Best games"),
                                          tr("Finish a game alone, and it is listed here."));
};

} // namespace playbench
