#include "views/cards/CardDelegate.h"

#include "models/cards/DeckModel.h"
#include "views/cards/CardArt.h"
#include "views/theme/Art.h"
#include "views/theme/Painting.h"

namespace playbench {

CardDelegate::CardDelegate(QListView* view) : QStyledItemDelegate(view), m_view(view) {
    connect(view->model(), &QAbstractItemModel::dataChanged, this, &CardDelegate::noticeFlip);
    connect(view->model(), &QAbstractItemModel::modelReset, this, [this] { m_cards.clear(); });
}

QSize CardDelegate::sizeHint(const QStyleOptionViewItem& /*option*/,
                             const QModelIndex& /*index*/) const {
    return m_view->gridSize();
}

void CardDelegate::noticeFlip(const QModelIndex& index) {
    Turning& card = m_cards[index.row()];
    const bool faceUp = index.data(DeckModel::FaceUpRole).toBool();
    if (std::exchange(card.faceUp, faceUp) == faceUp) {
        return;
    }
    if (faceUp) {
        card.species = index.data(DeckModel::SpeciesRole).toString();
        card.name = index.data(DeckModel::NameRole).toString();
    }
    card.tween = std::make_unique<Tween>(m_view->viewport());
    card.tween->run(std::chrono::milliseconds(260));
}

void CardDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option,
                         const QModelIndex& index) const {
    const PainterState saved(*painter);
    const qreal gap = std::max(4.0, option.rect.width() * 0.05);
    const QRectF area = fitted(cardShape, QRectF(option.rect).adjusted(gap, gap, -gap, -gap));
    const bool taken = index.data(DeckModel::TakenRole).toBool();
    const bool keyboardFocus = option.state.testFlag(QStyle::State_HasFocus) &&
                               option.state.testFlag(QStyle::State_KeyboardFocusChange);
    if (keyboardFocus || (option.state.testFlag(QStyle::State_MouseOver) && !taken)) {
        drawBox(*painter, area.adjusted(-4, -4, 4, 4), area.width() / 10 + 3, {},
                keyboardFocus ? theme::colours().series[1] : theme::colours().line, 3);
    }

    const auto found = m_cards.find(index.row());
    if (found == m_cards.end() || !found->second.tween) {
        return drawCardBack(*painter, area);
    }
    const Turning& card = found->second;
    const qreal turned = card.tween->progress();
    painter->translate(area.center());
    painter->scale(std::max(0.02, std::abs(std::cos(M_PI * turned))), 1);
    const QRectF centred = centredAt({}, area.size());
    if (card.faceUp != (turned >= 0.5)) {
        return drawCardBack(*painter, centred);
    }
    drawCardFace(*painter, centred, card.species, card.name);
    if (taken && turned >= 1) {
        drawBox(*painter, centred, area.width() / 10, theme::faded(theme::colours().surface, 0.55));
        const qreal side = area.width() * 0.24;
        const QRectF badge(centred.right() - side * 1.2, centred.top() + side * 0.2, side, side);
        drawBox(*painter, badge, side / 2, theme::colours().good);
        art::draw(*painter, "icons/check", centredAt(badge.center(), badge.size() * 0.75),
                  theme::colours().surface);
    }
}

} // namespace playbench
