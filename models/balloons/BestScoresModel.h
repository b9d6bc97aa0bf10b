#pragma once

#include "models/balloons/BalloonModel.h"
#include "models/storage/GameStore.h"
#include "models/support/TableModel.h"

namespace playbench {

/// The ten best games of balloons. It records each as it ends, and tells the game what to beat.
class BestScoresModel : public TableModel {
    Q_OBJECT

public:
    enum Columns { Rank, Points, Accuracy, When };

    BestScoresModel(BalloonModel* game, GameStore& store, QObject* parent = nullptr);

    /// Where the last game stands, if it is among the ten.
    std::optional<int> latestRow() const { return rowOf(m_latest, m_best); }

    /// Every score, and not just the best.
    std::string csv() const { return scoresCsv(m_store.balloonScores()); }
    void clear();

    /// Reads the store again, which another window may have added to.
    void refresh();

protected:
    std::size_t rows() const override { return m_best.size(); }
    QString text(std::size_t row, int column) const override;

private:
    void record();

    BalloonModel* m_game;
    GameStore& m_store;
    std::vector<BalloonScore> m_best;
    std::optional<BalloonScore> m_latest;
};

} // namespace playbench
