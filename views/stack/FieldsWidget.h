#pragma once

#include "models/engine/code/stages/FieldPicture.h"
#include "views/scene/Tween.h"

#include <QHash>

namespace playbench {

/// Draws the fields of a student's stack: its arrays, lists and nodes, and where its other fields
/// point. Whatever a call changed is animated and highlighted.
class FieldsWidget : public QWidget {
    Q_OBJECT

public:
    FieldsWidget();

    /// Animates from the picture before a call to the picture after it. Null means that the stack
    /// does not exist.
    void showPicture(const FieldPicture* before, const FieldPicture* picture);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    /// The rectangles of one picture's parts. A variable that points at a cell is beside that cell.
    struct Layout {
        QHash<QString, QRectF> cells;    ///< Indexed by the cell's key.
        QHash<QString, QRectF> pointers; ///< Indexed by the variable's name.
        QList<QRectF> titles;            ///< One for each column.
    };

    Layout layOut(const FieldPicture& picture) const;
    QRectF animatedRect(const QRectF& from, const QRectF& to) const;
    void paintCell(QPainter& painter, const FieldPicture::Cell& cell, const QRectF& area,
                   bool isChanged) const;
    void paintLinks(QPainter& painter, const FieldPicture::Cell& cell,
                    const QHash<QString, QRectF>& cells) const;
    void paintVariables(QPainter& painter, const Layout& before, const Layout& now) const;

    FieldPicture m_before{{}};
    FieldPicture m_now{{}};
    Tween m_tween{this};
};

} // namespace playbench
