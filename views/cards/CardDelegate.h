#pragma once

#include "views/cards/CardArt.h"
#include "views/scene/Tween.h"

#include <QListView>
#include <QStyledItemDelegate>

#include <map>
#include <memory>

namespace playbench {

/// Draws the cards of a DeckModel, deals them, and turns them over when their face changes.
class CardDelegate : public QStyledItemDelegate {
    Q_OBJECT

public:
    /// The view must have its model already.
    explicit CardDelegate(QListView* view);

    /// Where the card lies within its cell of the board.
    static QRectF cardIn(const QRect& cell);

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override;
    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override;

private:
    /// The model forgets a face the moment it is turned down, but it shows for half the turn.
    struct Turning {
        bool faceUp = false;
        std::optional<Forneymon> face;
        std::unique_ptr<Tween> tween;
    };

    void noticeDeal();
    void noticeFlips();
    void paintEmptyPlace(QPainter& painter, const QRectF& area, const QModelIndex& index) const;
    void paintCard(QPainter& painter, const QRectF& area, const QModelIndex& index) const;

    QListView* m_view;
    std::map<int, Turning> m_cards;
    Tween m_dealing;
    mutable CardArt m_art;
};

} // namespace playbench
