#pragma once

#include "models/tournament/EveningModel.h"
#include "views/scores/Confetti.h"
#include "views/scene/SceneView.h"

namespace playbench {

/// The entrants, the league's table, the bracket or the podium: whichever the evening has reached.
class EveningBoard : public SceneView {
    Q_OBJECT

public:
    explicit EveningBoard(const EveningModel* evening);

protected:
    void resizeEvent(QResizeEvent* event) override;
    void drawBackground(QPainter* painter, const QRectF& exposed) override;

private:
    using Part = EveningStep::Part;

    void followStep();
    void followNames();
    void fitShape();
    QStringList description() const;

    const EveningModel* m_evening;
    EveningModel::Table m_table;
    EveningModel::Table m_tableBefore; ///< the last results came in
    std::vector<Honour> m_honours; ///< cached for the podium, which is drawn on every frame
std::size_t m_position = 0;
    Tween m_movement{viewport()};
    Confetti* m_confetti = new Confetti;
};

} // namespace playbench
