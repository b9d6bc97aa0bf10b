#include "views/nim/arena/TowerPicture.h"

#include "views/nim/arena/TowerArt.h"

namespace playbench {

TowerPicture::TowerPicture() {
    setFixedWidth(22 * theme::grid);
}

void TowerPicture::showTower(const std::optional<Position>& tower, Sticks winning) {
    m_tower = tower.value_or(Position());
    m_winning = winning;
    setVisible(tower.has_value());
    update();
}

void TowerPicture::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    drawTower(painter, TowerLayout(m_tower, rect().adjusted(0, towerHeadroom, 0, 0)), m_tower,
              {.winning = m_winning}, theme::colours());
}

} // namespace playbench
