#pragma once

#include "models/balloons/ScoreKeeper.h"
#include "views/balloons/OwnGameView.h"
#include "views/code/CodePage.h"

#include <QCheckBox>

namespace playbench {

/// The page for playing Balloons, either the built-in game or the student's own.
class BalloonsPage : public CodePage {
    Q_OBJECT

public:
    explicit BalloonsPage(std::shared_ptr<MyWork> work)
        : BalloonsPage(steadyClock, GameStore::ofUser(), drawSeed(), std::move(work)) {}
    explicit BalloonsPage(GameClock clock = steadyClock, GameStore& store = GameStore::ofUser(),
                          Seed seed = drawSeed(),
                          std::shared_ptr<MyWork> work = std::make_shared<MyWork>());

    BalloonModel& model() { return m_game; }
    /// Returns the model that runs the student's own Balloons code.
    BalloonsOnStudentCode& ownGame() { return m_ownGame; }

private:
    void setUpCase(const QStringList& words) override;
    void buildRunBar();
    void buildTimeline();
    void showMainButton();
    /// Shows the current method call on the student's code in the CodePane.
    void showCall();

    BalloonModel& m_game;
    ScoreKeeper& m_keeper;
    BalloonsOnStudentCode& m_ownGame;
    OwnGameView* m_ownView = new OwnGameView(&m_ownGame);
    QPushButton* m_main = makeButton("play", tr("Start"), Emphasis::Primary);
    QCheckBox* m_positions = new QCheckBox(tr("Show getX and getY"));
    QString m_shownCall;
};

} // namespace playbench
