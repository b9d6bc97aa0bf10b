#pragma once

#include "rules/baskets/Basket.h"

#include <QGraphicsItem>

namespace playbench {

/// A kid or a house with a name tag. Its position is the middle of its foot.
class FigureItem : public QGraphicsItem {
public:
    enum class Tag { Below, Above };

    FigureItem(QString picture, QSizeF size, QString name, Tag tag);

    void setHighlighted(bool highlighted);

    QRectF boundingRect() const override;
    void paint(QPainter* painter, const QStyleOptionGraphicsItem* option, QWidget* widget) override;

private:
    QRectF pictureArea() const;
    QRectF tagArea() const;

    QString m_picture;
    QSizeF m_size;
    QString m_name;
    Tag m_tag;
    bool m_highlighted = false;
};

/// Its position, too, is the middle of its foot.
class BasketItem : public QGraphicsItem {
public:
    BasketItem();

    void setBasket(const Basket& basket);

    QRectF boundingRect() const override;
    void paint(QPainter* painter, const QStyleOptionGraphicsItem* option, QWidget* widget) override;

private:
    Basket m_basket;
};

} // namespace playbench
