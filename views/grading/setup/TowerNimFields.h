#pragma once

#include "models/engine/exercises/nim/BaselineScores.h"
#include "models/grading/GradebookModel.h"
#include "models/support/TaskQueue.h"
#include "views/grading/TowerFields.h"

namespace playbench {

/// Fields for Tower Nim's grading parameters. It also shows what the built-in players would score,
/// so that unsuitable values are noticed early. It hides itself for other exercises.
class TowerNimFields : public QWidget {
    Q_OBJECT

public:
    explicit TowerNimFields(const GradebookModel* graded);

    /// Returns the marking's settings with the typed values applied, or nullopt if a field is
    /// invalid. Also starts recomputing the built-in players' scores.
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
