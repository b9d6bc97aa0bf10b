#pragma once

#include "models/nim/TowerModel.h"
#include "views/nim/TowerLayout.h"
#include "views/widgets/Tween.h"

namespace playbench {

/// Draws a tower as shelves of sticks. When it is playable, the mouse and the keys choose a move.
class TowerWidget : public QWidget {
    Q_OBJECT

public:
    explicit TowerWidget(const TowerModel* model);

    void setPlayable(bool playable);

    /// How many sticks are lifted, ready to be taken.
    Sticks selection() const { return m_selection; }
    void select(Sticks count);

    /// Where to click to take `count` sticks; empty when that stick is not drawn.
    QRectF placeOf(Sticks count) const;

signals:
    void selectionChanged();
    void chosen(playbench::Sticks count);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    std::size_t piles() const { return static_cast<std::size_t>(m_model->rowCount()); }
    TowerLayout::Row rowAt(std::size_t depth) const;
    Sticks takeAt(QPointF point) const;
    void layOut();
    void liftAway(Side side, Sticks count, Sticks before);
    void typeDigit(int digit);
    void paintRow(QPainter& painter, std::size_t depth) const;
    void paintGround(QPainter& painter) const;
    void paintDeparting(QPainter& painter) const;

    const TowerModel* m_model;
    TowerLayout m_layout;
    bool m_playable = false;
    Sticks m_selection = 0;
    qint64 m_typed = 0;
    std::vector<QRectF> m_departing;
    Side m_taker = Side::Left;
    Tween m_departure{this};
};

} // namespace playbench
