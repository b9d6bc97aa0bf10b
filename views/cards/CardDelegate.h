#pragma once

#include "views/widgets/Tween.h"

#include <QListView>
#include <QStyledItemDelegate>

#include <map>
#include <memory>

namespace playbench {

/// Draws the cards of a DeckModel, and turns them over when their face changes.
class CardDelegate : public QStyledItemDelegate {
    Q_OBJECT

public:
    /// The view must have its model already.
    explicit CardDelegate(QListView* view);

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override;
    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override;

private:
    /// The model forgets a face the moment it is turned down, but it shows for half the turn.
    struct Turning {
        bool faceUp = false;
        QString species;
        QString name;
        std::unique_ptr<Tween> tween;
    };

    void noticeFlip(const QModelIndex& index);

    QListView* m_view;
    std::map<int, Turning> m_cards;
};

} // namespace playbench
