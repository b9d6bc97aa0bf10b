#include "views/town/StreetItems.h"

#include "views/baskets/BasketArt.h"
#include "views/theme/Art.h"
#include "views/theme/Painting.h"

namespace playbench {

FigureItem::FigureItem(QString picture, QSizeF size, QString name, Tag tag)
    : m_picture(std::move(picture)), m_size(size), m_name(std::move(name)), m_tag(tag) {
    setCacheMode(DeviceCoordinateCache);
}

void FigureItem::setHighlighted(bool highlighted) {
    if (std::exchange(m_highlighted, highlighted) != highlighted) {
        update();
    }
}

QRectF FigureItem::pictureArea() const {
    return {QPointF(-m_size.width() / 2, -m_size.height()), m_size};
}

QRectF FigureItem::tagArea() const {
    return centredAt({0, m_tag == Tag::Below ? 11 : -m_size.height() - 9},
                     {m_size.width() + 28, 19});
}

QRectF FigureItem::boundingRect() const {
    return pictureArea() | tagArea();
}

void FigureItem::paint(QPainter* painter, const QStyleOptionGraphicsItem* /*option*/,
                       QWidget* /*widget*/) {
    const QColor night(0x1b1433);
    art::draw(*painter, m_picture, pictureArea());
    drawPill(*painter, tagArea(), m_name, m_highlighted ? night : QColor(Qt::white),
             m_highlighted ? QColor(0xffd35c) : theme::faded(night, 0.6));
}

BasketItem::BasketItem() {
    setCacheMode(DeviceCoordinateCache);
}

void BasketItem::setBasket(const Basket& basket) {
    if (basket != m_basket) {
        m_basket = basket;
        update();
    }
}

QRectF BasketItem::boundingRect() const {
    return {-24, -48, 48, 48};
}

void BasketItem::paint(QPainter* painter, const QStyleOptionGraphicsItem* /*option*/,
                       QWidget* /*widget*/) {
    drawBasket(*painter, boundingRect(), m_basket);
}

} // namespace playbench
