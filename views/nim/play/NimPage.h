#pragma once

#include "models/engine/nim/players/PlayerSpec.h"
#include "models/nim/play/MatchModel.h"
#include "models/support/SandboxChoice.h"
#include "views/nim/GameField.h"
#include "views/nim/PlayerField.h"
#include "views/nim/SavedBanner.h"
#include "views/nim/play/PlayArena.h"
#include "views/page/Page.h"
#include "views/widgets/ReportView.h"

namespace playbench {

/// The page where a person plays Nim against a computer player or a second person.
class NimPage : public Page {
    Q_OBJECT

public:
    explicit NimPage(SandboxChoice sandbox = {});

    MatchModel& model() { return m_match; }

    /// Returns the command line that solves the current tower.
    QString command() override;

    /// A player that is dropped here becomes the opponent.
    bool acceptsFile(const ChosenFile& file) const override {
        return file.kind == ChosenFile::Kind::PlayerSource;
    }
    void open(const ChosenFile& file) override;

private:
    /// The choices of opponent. AnotherPlayer is any computer player that the user names.
    enum Against { Easy, Medium, Perfect, AnotherPlayer, SecondPerson };

    void buildMainArea();
    void buildPanel();
    void buildRunBar();
    void rememberSettings();
    void newGame();
    /// Picks random piles and starts a new game with them. It paints nothing.
    void drawTower();
    void pressMainButton();
    void showHint();
    void showState();
    void showSelection();

    SandboxChoice m_sandbox;
    MatchModel& m_match = own<MatchModel>();
    PlayArena* m_arena = new PlayArena(m_match.tower());
    QPushButton* m_review = m_arena->resultPanel()->addButton("hint", tr("Show the blunders"));
    ReportView* m_problems = new ReportView(tr("Problems"));
    SavedBanner* m_banner = new SavedBanner;
    GameField* m_game = new GameField;
    TextField* m_towerField = new TextField(tr("Piles, the next one first"), "7 5 1 3");
    ChoiceField* m_against =
        new ChoiceField(tr("Play against"), {tr("Easy"), tr("Medium"), tr("Perfect"),
                                             tr("Another player"), tr("A second person")});
    PlayerField* m_opponent = new PlayerField(tr("Computer player"), "perfect");
    ChoiceField* m_starter =
        new ChoiceField(tr("First move"), {tr("You (Left)"), tr("Your opponent (Right)")});
    QPushButton* m_mainButton = makeButton("check", {}, Emphasis::Primary);
    QPushButton* m_undo = makeButton("undo", tr("Undo"));
    QPushButton* m_redo = makeButton("redo", tr("Redo"));
    QPushButton* m_hintButton = makeButton("hint", tr("Hint"));
    bool m_adviceShown = false;
};

} // namespace playbench
