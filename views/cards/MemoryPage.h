#pragma once

#include "models/cards/BenchModel.h"
#include "models/cards/GameSaver.h"
#include "models/cards/MemoryOnStudentCode.h"
#include "views/cards/MemoryTable.h"
#include "views/code/CodePage.h"
#include "views/page/NoticeBar.h"
#include "views/scores/ScoreList.h"
#include "views/widgets/Field.h"
#include "views/widgets/Tabs.h"

namespace playbench {

/// The Forneymon memory game, and a bench: a tab for trying methods on two cards.
class MemoryPage : public CodePage {
    Q_OBJECT

public:
    explicit MemoryPage(std::shared_ptr<MyWork> work = std::make_shared<MyWork>())
        : MemoryPage(steadyClock, GameStore::ofUser(), std::move(work)) {}
    MemoryPage(GameClock clock, GameStore& store,
               std::shared_ptr<MyWork> work = std::make_shared<MyWork>());

    DeckModel& model() { return m_deck; }
    /// Returns the model of the tab where the user tries methods on two cards.
    BenchModel& bench() { return m_bench; }

private:
    enum Tab { GameTab, BenchTab };

    void setUpCase(const QStringList& words) override;
    void buildMainArea();
    void buildPanel();
    void buildRunBar();
    void showOnlyOn(Tab tab, QWidget* widget);
    std::optional<MemorySettings> chosenSettings();
    void dealAnew();
    void showSettings();
    void showState();
    /// Shows the current method call on a card in the CodePane.
    void showCall();

    DeckModel& m_deck;
    GameSaver& m_keeper;
    BenchModel& m_bench = own<BenchModel>(&code());
    MemoryOnStudentCode& m_gameOnCode = own<MemoryOnStudentCode>(&m_deck, &code());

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
