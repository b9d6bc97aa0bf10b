#pragma once

#include <QColor>
#include <QFont>

#include <array>

/// The colours, type sizes and spacing of everything but the art.
namespace playbench::theme {

inline constexpr int grid = 8;
inline constexpr int controlHeight = 4 * grid;
inline constexpr qreal controlRadius = 6;
inline constexpr qreal cardRadius = 10;

enum class Mode { Light, Dark };

struct Colours {
    QColor window;
    QColor surface;
    QColor sunken;
    QColor line;
    QColor text;
    QColor muted;
    QColor accent;
    QColor onAccent;
    QColor accentWash;
    QColor good;
    QColor caution;
    QColor danger;
    std::array<QColor, 7> series; ///< for plots; the first two also stand for Left and Right
};

/// Three sizes: body (also Strong and Code), heading and title.
enum class Type { Body, Strong, Code, Heading, Title };

/// Sets the application's style, font and palette. Call it again to switch mode.
void apply(Mode mode);

Mode mode();
const Colours& colours(Mode of = mode());
QFont font(Type type);

/// For a stage, whose text scales with its picture.
QFont font(Type type, qreal pixels);

/// `colour`, see-through: 0 is invisible and 1 solid.
QColor faded(QColor colour, qreal opacity);

} // namespace playbench::theme
