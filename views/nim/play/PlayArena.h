#pragma once

#include "views/nim/arena/Arena.h"

namespace playbench {

/// An Arena in which the user chooses a move with the mouse or the keyboard.
class PlayArena : public Arena {
    Q_OBJECT

public:
    explicit PlayArena(const TowerModel* tower);

    void setPlayable(bool playable);

    /// Returns how many sticks are selected for the next move.
    Sticks selection() const { return m_selection; }
    void select(Sticks count);

    /// Returns the area to click to take `count` sticks. It is empty if that stick is not drawn.
    QRect placeOf(Sticks count) const;

signals:
    void selectionChanged();

    /// Emitted when the user confirms a move that takes `count` sticks.
    void chosen(playbench::Sticks count);

protected:
    void mouseMoveEvent(QMouseEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    Sticks topPile() const { return tower()->rowCount() == 0 ? 0 : tower()->pile(0); }
    /// Returns how many sticks a click at `point` would take, or 0 for none.
    Sticks takeAt(QPoint point) const;
    void typeDigit(int digit);

    bool m_playable = false;
    Sticks m_selection = 0;
    qint64 m_typed = 0;
};

} // namespace playbench
