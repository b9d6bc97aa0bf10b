#pragma once

#include "views/nim/arena/Arena.h"

namespace playbench {

/// An arena in which the mouse and the keys choose a move.
class PlayArena : public Arena {
    Q_OBJECT

public:
    explicit PlayArena(const TowerModel* tower);

    void setPlayable(bool playable);

    /// How many sticks are lifted, ready to be taken.
    Sticks selection() const { return m_selection; }
    void select(Sticks count);

    /// Where to click to take `count` sticks; empty when that stick is not drawn.
    QRect placeOf(Sticks count) const;

signals:
    void selectionChanged();
    void chosen(playbench::Sticks count);

protected:
    void mouseMoveEvent(QMouseEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    Sticks topPile() const { return tower()->rowCount() == 0 ? 0 : tower()->pile(0); }
    Sticks takeAt(QPoint point) const;
    void typeDigit(int digit);

    bool m_playable = false;
    Sticks m_selection = 0;
    qint64 m_typed = 0;
};

} // namespace playbench
