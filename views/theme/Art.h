#pragma once

#include <QIcon>
#include <QPainter>

#include <functional>

/// Our SVG pictures, by their path under resources/art without the ending: "fruit/apple".
/// Where a picture uses the colour #ff00ff, the tint takes its place.
namespace playbench::art {

/// While the scale changes with every frame, one pixmap is stretched to serve many of them.
enum class Zoom { Steady, Changing };

/// Draws from a cached pixmap of just the size that the screen needs.
void draw(QPainter& painter, const QString& name, const QRectF& area, const QColor& tint = {},
          Zoom zoom = Zoom::Steady);

/// The same for a shape that is drawn by code, and is slow to smooth. `paint` fills a rectangle of
/// the size of `area`, and must draw alike whenever the key is the same.
void drawCached(QPainter& painter, const QString& key, const QRectF& area,
                const std::function<void(QPainter&, const QRectF&)>& paint,
                Zoom zoom = Zoom::Steady);

enum class Ink { Text, OnAccent };

/// One of "icons/", in the theme's colour at the time it is painted.
QIcon icon(const QString& name, Ink ink = Ink::Text);

QIcon applicationIcon();

} // namespace playbench::art
