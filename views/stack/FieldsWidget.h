#pragma once

#include "models/engine/code/stages/FieldPicture.h"
#include "views/scene/Tween.h"

#include <QHash>

namespace playbench {

/// Draws a student's stack as it really is: its arrays, lists and nodes, and where its other fields
/// point. What a call changed moves to its new place, and stays marked.
class FieldsWidget : public QWidget {
    Q_OBJECT

public:
    FieldsWidget();

    /// As it was before a call, and after it. Null is a stack that is not there.
    void showPicture(const FieldPicture* before, const FieldPicture* picture);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    /// Where everything of one picture is. A variable that points at a cell is beside that cell.
    struct Layout {
        QHash<QString, QRectF> cells;    ///< by key
        QHash<QString, QRectF> pointers; ///< by the variable's name
        QList<QRectF> titles;            ///< by column
    };

    Layout layOut(const FieldPicture& picture) const;
    QRectF moving(const QRectF& from, const QRectF& to) const;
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
