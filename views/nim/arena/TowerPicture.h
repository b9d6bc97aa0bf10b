#pragma once

#include "rules/nim/Position.h"

#include <QWidget>

#include <optional>

namespace playbench {

/// A tower at rest, perhaps with its winning move marked.
class TowerPicture : public QWidget {
    Q_OBJECT

public:
    TowerPicture();

    /// With no tower it is hidden. A winning move of 0 marks none.
    void showTower(const std::optional<Position>& tower, Sticks winning);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Position m_tower;
    Sticks m_winning = 0;
};

} // namespace playbench
