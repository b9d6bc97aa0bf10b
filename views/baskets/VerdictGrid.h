#pragma once

#include "rules/town/Verdicts.h"

#include <QWidget>

namespace playbench {

/// A verdict on every pair of baskets: a column for each first basket, and a row for each second.
class VerdictGrid : public QWidget {
    Q_OBJECT

public:
    /// The titles are those of the first and the second basket, such as "Offered" and "Held".
    VerdictGrid(QString firstTitle, QString secondTitle);

    /// Both tables are laid out as by tabulate. A wrong verdict is shown as a cross.
    void setVerdicts(std::vector<Basket> baskets, VerdictTable verdicts,
                     std::vector<bool> isWrong = {});

signals:
    /// The pair under the pointer or the arrow keys, in words.
    void described(const QString& sentence);

    /// By a click, or by Enter.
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
    QPoint m_cell; // first, second
};

} // namespace playbench
