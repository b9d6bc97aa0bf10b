#pragma once

#include "rules/town/Town.h"
#include "views/theme/Art.h"
#include "views/town/village/VillageLayout.h"

#include <QGraphicsItem>

/// The parts of the village. An item's position is the point between its feet. The scene
/// repaints them all after a change.
namespace playbench {

/// The time of day and the zoom state, which all the items of one village share.
struct VillageLight {
    qreal dawn = 0; ///< from night, at 0, to morning
    art::Zoom zoom = art::Zoom::Steady;
};

/// Draws the sky, the streets and the square. The other items are its children, so its transform
/// acts as the camera.
class GroundItem : public QGraphicsItem {
public:
    GroundItem(const VillageLight* light, VillageLayout layout)
        : m_light(light), m_layout(std::move(layout)) {}

    const VillageLayout& layout() const { return m_layout; }

    QRectF boundingRect() const override;
    void paint(QPainter* painter, const QStyleOptionGraphicsItem* option, QWidget* widget) override;

private:
    const VillageLight* m_light;
    VillageLayout m_layout;
};

/// Draws a kid or a house, with its name. A kid has a preference badge, and shows whether it is
/// better or worse off.
class FigureItem : public QGraphicsItem {
public:
    FigureItem(const VillageLight* light, const Town& town, Resident who, QGraphicsItem* ground);

    /// Returns the kid's verdict on its current basket against its first one.
    Verdict standing() const { return m_standing; }

    void setStanding(Verdict standing) { m_standing = standing; }

    /// Returns the rectangle of the picture, without its name label.
    QRectF body() const;

    QRectF boundingRect() const override;
    void paint(QPainter* painter, const QStyleOptionGraphicsItem* option, QWidget* widget) override;

private:
    void drawKidFigure(QPainter& painter, qreal textScale) const;

    const VillageLight* m_light;
    Resident m_who;
    QString m_name;
    PreferenceId m_preference = 0;
    QString m_preferenceName;
    Verdict m_standing = Verdict::Equal;
};

/// Draws the basket of fruit that a kid or a house holds.
class BasketItem : public QGraphicsItem {
public:
    BasketItem(const VillageLight* light, QGraphicsItem* ground)
        : QGraphicsItem(ground), m_light(light) {}

    const Basket& basket() const { return m_basket; }
    void setBasket(const Basket& basket) { m_basket = basket; }

    QRectF boundingRect() const override { return {-28, -50, 56, 52}; }
    void paint(QPainter* painter, const QStyleOptionGraphicsItem* option, QWidget* widget) override;

private:
    const VillageLight* m_light;
    Basket m_basket;
};

} // namespace playbench
