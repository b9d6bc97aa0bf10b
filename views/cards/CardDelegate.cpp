#include "views/cards/CardDelegate.h"

#include "models/cards/DeckModel.h"
#include "views/theme/Painting.h"

namespace playbench {
namespace {

std::optional<Forneymon> faceAt(const QModelIndex& index) {
    if (!index.data(DeckModel::FaceUpRole).toBool()) {
        return std::nullopt;
    }
    return Forneymon(index.data(DeckModel::SpeciesRole).toString().toStdString(),
                     index.data(DeckModel::NameRole).toString().toStdString());
}

} // namespace

CardDelegate::CardDelegate(QListView* view)
    : QStyledItemDelegate(view), m_view(view), m_dealing(view->viewport()) {
    connect(view->model(), &QAbstractItemModel::dataChanged, this, &CardDelegate::animateFlips);
    connect(view->model(), &QAbstractItemModel::modelReset, this, &CardDelegate::onDealt);
}

QRectF CardDelegate::cardIn(const QRect& cell) {
    const qreal gap = std::max(4.0, cell.width() * 0.05);
    const QRectF area = fitted(cardShape, QRectF(cell).adjusted(gap, gap, -gap, -gap));
    return QRect(area.topLeft().toPoint(), area.size().toSize());
}

QSize CardDelegate::sizeHint(const QStyleOptionViewItem& /*option*/,
                             const QModelIndex& /*index*/) const {
    return m_view->gridSize();
}

void CardDelegate::onDealt() {
    m_cards.clear();
    for (int row = 0; row < m_view->model()->rowCount(); ++row) {
        const std::optional<Forneymon> face = faceAt(m_view->model()->index(row, 0));
        m_cards[row] = {face.has_value(), face, std::make_unique<Tween>(m_view->viewport())};
    }
    m_dealing.run(std::chrono::milliseconds(450));
}

void CardDelegate::animateFlips() {
    for (auto& [row, card] : m_cards) {
        const std::optional<Forneymon> face = faceAt(m_view->model()->index(row, 0));
        if (std::exchange(card.faceUp, face.has_value()) != face.has_value()) {
            if (face) {
                card.face = face;
            }
            card.tween->run(flipTime);
        }
    }
}

void CardDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option,
                         const QModelIndex& index) const {
    const QRectF area = cardIn(option.rect);
    m_art.prepare(area.size(), pixelRatioOf(*m_view));
    const bool taken = index.data(DeckModel::TakenRole).toBool();
    if (option.state.testFlag(QStyle::State_HasFocus) &&
        option.state.testFlag(QStyle::State_KeyboardFocusChange)) {
        drawCardRing(*painter, area, theme::colours().text);
    } else if (option.state.testFlag(QStyle::State_MouseOver) && !taken) {
        drawCardRing(*painter, area, theme::colours().line);
    }
    if (taken) {
        paintEmptyPlace(*painter, area, index);
    } else {
        paintCard(*painter, area, index);
    }
}

void CardDelegate::paintEmptyPlace(QPainter& painter, const QRectF& area,
                                   const QModelIndex& index) const {
    // The trace of the card appears only once it has flown, or it would show through the flip.
    if (m_cards.at(index.row()).tween->progress() >= 1) {
        const PainterState saved(painter);
        painter.setOpacity(0.14);
        m_art.draw(painter, area, faceAt(index));
    }
}

void CardDelegate::paintCard(QPainter& painter, const QRectF& area,
                             const QModelIndex& index) const {
    const qreal dealtFrom = 0.6 * index.row() / index.model()->rowCount();
    const qreal dealt = smoothStep(m_dealing.progress(), dealtFrom, dealtFrom + 0.4);
    const Turning& card = m_cards.at(index.row());
    const qreal progress = card.tween->progress();
    m_art.drawTurning(painter, centredAt(area.center(), area.size() * dealt), card.face,
                      card.faceUp ? progress : 1 - progress);
    if (progress >= 1 && index.data(DeckModel::MismatchRole).toBool()) {
        drawCardBadge(painter, area, "cross", theme::colours().danger);
    }
}

} // namespace playbench
