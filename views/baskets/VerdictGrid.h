#pragma once

#include "rules/town/Verdicts.h"

#include <QWidget>

namespace playbench {

/// Shows a verdict on every pair of baskets: a column for each first basket, a row for each second.
class VerdictGrid : public QWidget {
    Q_OBJECT

public:
    /// The titles are those of the first and the second basket, such as "Offered" and "Held".
    VerdictGrid(QString firstTitle, QString secondTitle);

    /// Sets the grid's contents. `verdicts` and `isWrong` are indexed by second * baskets.size() +
    /// first. A wrong verdict is shown as a cross.
    void setVerdicts(std::vector<Basket> baskets, VerdictTable verdicts,
                     std::vector<bool> isWrong = {});

signals:
    /// Emitted with a description of the current cell when the mouse or the arrow keys move to it.
    void described(const QString& sentence);

    /// Emitted when the user clicks a cell or presses Enter.
    void chosen(const playbench::Basket& first, const playbench::Basket& second);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    int basketCount() const { return static_cast<int>(m_baskets.size()); }
    Verdict verdictAt(QPoint cell) const;
    bool isWrongAt(QPoint cell) const;
    void choose();
    /// Returns the width and height of a basket's picture, in pixels.
    qreal basketSide() const;
    QRectF cellsArea() const;
    QRectF areaOf(QPoint cell) const;
    void moveTo(QPoint cell);
    void paintCells(QPainter& painter) const;
    void paintBaskets(QPainter& painter) const;

    QString m_firstTitle;
    QString m_secondTitle;
    std::vector<Basket> m_baskets;
    VerdictTable m_verdicts;
    std::vector<bool> m_isWrong;
    QPoint m_cell; // the current cell: x is the first basket, y the second
};

} // namespace playbench
