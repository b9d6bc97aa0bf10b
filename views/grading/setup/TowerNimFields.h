#pragma once

#include "models/engine/exercises/nim/BaselineScores.h"
#include "models/grading/GradebookModel.h"
#include "models/support/TaskQueue.h"
#include "views/grading/TowerFields.h"

namespace playbench {

/// The parameters that Tower Nim is marked at, and what the built-in players would score there, so
/// that hopeless ones are seen in time. It hides itself for any other exercise.
class TowerNimFields : public QWidget {
    Q_OBJECT

public:
    explicit TowerNimFields(const GradebookModel* graded);

    /// The marking's settings, with what is typed here. Nothing when a field is wrong.
    std::optional<GradingSettings> read();

private:
    bool isInUse() const;
    void showMarking();
    void showBaselines(const BaselineScores& baselines);

    const GradebookModel* m_gradebook;
    const TowerNimSettings m_defaults{MarkingScheme(towerNimExercise()).settings};
    TaskQueue m_baselines;
    TowerFields* m_tower = new TowerFields("class/grade", m_defaults.piles, m_defaults.maxSize);
    NumberField* m_games = new NumberField(tr("Games, at least"), gamesRange, m_defaults.games);
    SeedField* m_seed = new SeedField;
    QLabel* m_players = makeCaption();
    QLabel* m_scores = makeCaption();
    QLabel* m_warnings = makeLabel({}, theme::Type::Body, Tone::Danger);
};

} // namespace playbench
