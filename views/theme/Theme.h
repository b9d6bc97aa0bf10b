#pragma once

#include <QColor>
#include <QFont>

#include <array>

/// Defines the colours, fonts and spacing of everything but the SVG art.
namespace playbench::theme {

/// The unit of spacing, in pixels.
inline constexpr int grid = 8;
inline constexpr int controlHeight = 4 * grid;
inline constexpr qreal controlRadius = 6;
inline constexpr qreal cardRadius = 10;

enum class Mode { Light, Dark };

struct Colours {
    QColor window;  ///< The background of a page.
    QColor surface; ///< The background of cards and fields.
    QColor sunken;  ///< The background of hovered or recessed areas.
    QColor line;    ///< The colour of borders.
    QColor text;
    QColor muted; ///< The colour of secondary text.
    QColor accent;
    QColor onAccent;   ///< The colour of text on an `accent` background.
    QColor accentWash; ///< A pale accent, for the background of a selection.
    QColor good;
    QColor caution;
    QColor danger;
    std::array<QColor, 7> series; ///< Plot colours. The first two also mean Left and Right.
};

/// A text style. Body, Strong and Code share one size; Heading and Title are larger.
enum class Type { Body, Strong, Code, Heading, Title };

/// Sets the application's style, font and palette. Call it again to switch mode.
void apply(Mode mode);

Mode mode();
const Colours& colours(Mode of = mode());
QFont font(Type type);

/// Returns the font of a text style at a given pixel size, for text that scales with a picture.
QFont font(Type type, qreal pixels);

/// Returns `colour` with the given opacity, from 0 (invisible) to 1 (solid).
QColor faded(QColor colour, qreal opacity);

} // namespace playbench::theme
