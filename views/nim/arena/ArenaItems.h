#pragma once

#include "models/nim/Commentary.h"
#include "views/nim/arena/CharacterArt.h"
#include "views/nim/arena/TowerArt.h"

#include <QGraphicsItem>

/// The parts of the arena. Each draws one value, and is repainted only when that value changes.
namespace playbench {

/// Returns the arena's colours, which are the dark theme's in either theme.
const theme::Colours& arenaColours();

/// A graphics item that draws one value in a rectangle, and repaints when the value changes.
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

/// The values that a PlayerItem draws.
struct PlayerState {
    Character character;
    Mood mood = Mood::Calm;
    bool inSpotlight = false;
    bool hasCup = false;
    std::uint64_t score = 0;
    std::uint64_t sticks = 0; ///< The sticks taken in this game.

    friend bool operator==(const PlayerState&, const PlayerState&) = default;
};

/// Draws a player behind a desk, with its name, its score, and the sticks that it took.
class PlayerItem : public ArenaItem<PlayerState> {
public:
    /// Returns where a taken stick is drawn on the desk. Sticks that do not fit share the last
    /// slot.
    QRectF stickSlot(std::uint64_t stick) const;

private:
    void draw(QPainter& painter) const override;
    QRectF desk() const;
};

/// The values of the banner that shows who can force a win.
struct MarkerState {
    QString text;
    QColor colour;
    qreal side = 0; ///< Runs from 0 (over Left) to 1 (over Right).

    friend bool operator==(const MarkerState&, const MarkerState&) = default;
};

/// A banner that slides to whoever wins with best play.
class MarkerItem : public ArenaItem<MarkerState> {
    void draw(QPainter& painter) const override;
};

struct CaptionState {
    Caption caption;
    QColor colour;
    qreal size = 0; ///< The headline's font size.

    friend bool operator==(const CaptionState&, const CaptionState&) = default;
};

/// Draws a headline, with its detail text beneath it.
class CaptionItem : public ArenaItem<CaptionState> {
    void draw(QPainter& painter) const override;
};

/// The state of the animation that moves taken sticks to a player's desk.
struct Flight {
    std::vector<std::pair<QRectF, QRectF>> routes; ///< Each stick's start and end rectangle.
    QColor colour;
    qreal progress = 1;

    friend bool operator==(const Flight&, const Flight&) = default;
};

/// Draws sticks flying from the tower to the player who took them.
class FlightItem : public ArenaItem<Flight> {
public:
    static constexpr qreal archHeight = 40;

private:
    void draw(QPainter& painter) const override;
};

/// Draws a TowerModel's tower. It reads the model directly, because a tall tower is too costly to
/// copy for every move.
class TowerItem : public ArenaItem<TowerMarks> {
public:
    explicit TowerItem(const TowerModel* model) : m_model(model) {}

    const TowerLayout& layout() const { return m_layout; }

    /// Recomputes the layout. Call this when a new game starts or the item's area changes.
    void layOut();

    /// Given the two sides' colours, draws a summary of the finished game in place of the empty
    /// tower. Nullopt turns the summary off.
    void setRecap(const std::optional<std::array<QColor, 2>>& colours);

private:
    void draw(QPainter& painter) const override;

    const TowerModel* m_model;
    TowerLayout m_layout;
    std::optional<std::array<QColor, 2>> m_recap;
};

} // namespace playbench
