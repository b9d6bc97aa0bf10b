#pragma once

#include "models/nim/Commentary.h"
#include "views/nim/arena/CharacterArt.h"
#include "views/nim/arena/TowerArt.h"

#include <QGraphicsItem>

/// The parts of the arena. Each draws one value, and is repainted only when that value changes.
namespace playbench {

/// The arena is a dark studio in either theme.
const theme::Colours& arenaColours();

template <typename Value>
class ArenaItem : public QGraphicsItem {
public:
    void place(const QRectF& area) {
        prepareGeometryChange();
        m_area = area;
    }

    void set(Value value) {
        if (value != m_value) {
            m_value = std::move(value);
            update();
        }
    }

    const Value& value() const { return m_value; }
    const QRectF& area() const { return m_area; }
    QRectF boundingRect() const override { return m_area.adjusted(-2, -2, 2, 2); }

    void paint(QPainter* painter, const QStyleOptionGraphicsItem* /*option*/,
               QWidget* /*widget*/) final {
        draw(*painter);
    }

private:
    virtual void draw(QPainter& painter) const = 0;

    QRectF m_area;
    Value m_value{};
};

struct PlayerState {
    Character character;
    Mood mood = Mood::Calm;
    bool inSpotlight = false;
    bool hasCup = false;
    std::uint64_t score = 0;
    std::uint64_t sticks = 0; ///< taken in this game

    friend bool operator==(const PlayerState&, const PlayerState&) = default;
};

/// A character behind a desk, with its name, its score, and the sticks that it took.
class PlayerItem : public ArenaItem<PlayerState> {
public:
    /// Where a stick that was taken stands. Past a deskful, they all share the last place.
    QRectF stickSlot(std::uint64_t stick) const;

private:
    void draw(QPainter& painter) const override;
    QRectF desk() const;
};

struct MarkerState {
    QString text;
    QColor colour;
    qreal side = 0; ///< 0 over Left, and 1 over Right

    friend bool operator==(const MarkerState&, const MarkerState&) = default;
};

/// A banner that slides to whoever wins with best play.
class MarkerItem : public ArenaItem<MarkerState> {
    void draw(QPainter& painter) const override;
};

struct CaptionState {
    Caption caption;
    QColor colour;
    qreal size = 0; ///< of the headline

    friend bool operator==(const CaptionState&, const CaptionState&) = default;
};

class CaptionItem : public ArenaItem<CaptionState> {
    void draw(QPainter& painter) const override;
};

struct Flight {
    std::vector<std::pair<QRectF, QRectF>> routes; ///< each stick's slot, before and after
    QColor colour;
    qreal progress = 1;

    friend bool operator==(const Flight&, const Flight&) = default;
};

/// Sticks on their way to whoever took them.
class FlightItem : public ArenaItem<Flight> {
public:
    static constexpr qreal archHeight = 40;

private:
    void draw(QPainter& painter) const override;
};

/// Draws the model's tower, which may be too tall to copy for every move.
class TowerItem : public ArenaItem<TowerMarks> {
public:
    explicit TowerItem(const TowerModel* model) : m_model(model) {}

    const TowerLayout& layout() const { return m_layout; }

    /// Call it for a new game or a new place.
    void layOut();

    /// With the two sides' colours, it draws the whole game in place of the empty tower.
    void setRecap(const std::optional<std::array<QColor, 2>>& colours);

private:
    void draw(QPainter& painter) const override;

    const TowerModel* m_model;
    TowerLayout m_layout;
    std::optional<std::array<QColor, 2>> m_recap;
};

} // namespace playbench
