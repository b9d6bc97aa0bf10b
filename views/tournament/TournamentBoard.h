#pragma once

#include "models/tournament/TournamentEveningModel.h"
#include "views/scene/SceneView.h"
#include "views/scores/Confetti.h"

namespace playbench {

/// Draws the current step of a tournament's presentation: entrants, table, bracket or podium.
class TournamentBoard : public SceneView {
    Q_OBJECT

public:
    explicit TournamentBoard(const TournamentEveningModel* evening);

protected:
    void resizeEvent(QResizeEvent* event) override;
    void drawBackground(QPainter* painter, const QRectF& exposed) override;

private:
    using Part = TournamentStep::Part;

    void showStep();
    void refreshText();
    /// Gives the scene the view's aspect ratio, and scales it to fit.
    void fitShape();
    QStringList description() const;

    const TournamentEveningModel* m_evening;
    TournamentEveningModel::Table m_table;
    TournamentEveningModel::Table m_tableBefore; ///< the standings before the latest results
    std::vector<Honour> m_honours; ///< cached for the podium, which is drawn on every frame
    std::size_t m_position = 0;
    Tween m_movement{viewport()};
    Confetti* m_confetti = new Confetti;
};

} // namespace playbench
