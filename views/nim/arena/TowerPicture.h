#pragma once

#include "rules/nim/Position.h"

#include <QWidget>

#include <optional>

namespace playbench {

/// A still picture of a tower, optionally with its winning move marked.
class TowerPicture : public QWidget {
    Q_OBJECT

public:
    TowerPicture();

    /// Shows the tower, or hides the widget for nullopt. `winning` is the number of sticks to mark
    /// as the winning move, or 0 for none.
    void showTower(const std::optional<Position>& tower, Sticks winning);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Position m_tower;
    Sticks m_winning = 0;
};

} // namespace playbench
