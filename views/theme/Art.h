#pragma once

#include <QIcon>
#include <QPainter>

#include <functional>

/// Draws the built-in SVG pictures. A name is a path under resources/art with no extension, such as
/// "fruit/apple". The tint replaces the colour #ff00ff in a picture.
namespace playbench::art {

/// Pass Changing while a zoom is animated, so that one cached pixmap is stretched for many frames.
enum class Zoom { Steady, Changing };

/// Draws the named SVG picture into `area`, from a pixmap cached at the size the screen needs.
void draw(QPainter& painter, const QString& name, const QRectF& area, const QColor& tint = {},
          Zoom zoom = Zoom::Steady);

/// Draws a shape that is slow to paint from a cached pixmap. `paint` fills a rectangle of the size
/// of `area`, and must always draw the same thing for the same `key`.
void drawCached(QPainter& painter, const QString& key, const QRectF& area,
                const std::function<void(QPainter&, const QRectF&)>& paint,
                Zoom zoom = Zoom::Steady);

/// Selects an icon's colour: that of text, or that for an accent-coloured background.
enum class Ink { Text, OnAccent };

/// Returns the icon resources/art/icons/NAME.svg. It takes the theme's colour whenever it is
/// painted.
QIcon icon(const QString& name, Ink ink = Ink::Text);

QIcon applicationIcon();

} // namespace playbench::art
