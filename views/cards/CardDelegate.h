#pragma once

#include "views/cards/CardArt.h"
#include "views/scene/Tween.h"

#include <QListView>
#include <QStyledItemDelegate>

#include <map>
#include <memory>

namespace playbench {

/// Draws the cards of a DeckModel, and animates dealing and flipping them.
class CardDelegate : public QStyledItemDelegate {
    Q_OBJECT

public:
    /// The view must have its model already.
    explicit CardDelegate(QListView* view);

    /// Returns the card's rectangle within its cell of the board.
    static QRectF cardIn(const QRect& cell);

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override;
    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override;

private:
    /// A card's flip animation. It keeps the face, which the model hides as soon as the card is
    /// turned down, but which shows for half of the animation.
    struct Turning {
        bool faceUp = false;
        std::optional<Forneymon> face;
        std::unique_ptr<Tween> tween;
    };

    void onDealt();
    void animateFlips();
    void paintEmptyPlace(QPainter& painter, const QRectF& area, const QModelIndex& index) const;
    void paintCard(QPainter& painter, const QRectF& area, const QModelIndex& index) const;

    QListView* m_view;
    std::map<int, Turning> m_cards;
    Tween m_dealing;
    mutable CardArt m_art;
};

} // namespace playbench
