#pragma once

#include "models/town/PreferenceCheck.h"

#include <QWidget>

namespace playbench {

/// A preference's verdict on every pair of baskets: a row for each held, a column for each offered.
class VerdictGrid : public QWidget {
    Q_OBJECT

public:
    VerdictGrid();

    void setCheck(PreferenceCheck check);

signals:
    /// The pair under the pointer or the arrow keys, in words.
    void described(const QString& sentence);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    int basketCount() const { return static_cast<int>(m_check.baskets.size()); }
    Verdict verdictAt(QPoint cell) const;
    qreal basketSide() const;
    QRectF cellsArea() const;
    QRectF areaOf(QPoint cell) const;
    void moveTo(QPoint cell);
    void paintCells(QPainter& painter) const;
    void paintBaskets(QPainter& painter) const;

    PreferenceCheck m_check;
    QPoint m_cell; // offered, held
};

} // namespace playbench
