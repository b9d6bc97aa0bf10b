#pragma once

#include <QWidget>

#include <functional>

namespace playbench {

/// Something to draw, between a title and the settings that it came from.
struct Picture {
    QString title;
    QString settings;
    QSize size; ///< without the words
    std::function<void(QPainter&)> paint;
    QString finding = {}; ///< a sentence under the title
};

/// A picture of a widget as it is now. The widget must outlive it.
Picture pictureOf(QWidget& widget, const QString& title, const QString& settings);

/// With twice as many pixels each way.
QImage toImage(const Picture& picture);

/// As SVG if the path ends so, and otherwise as PNG. Throws std::runtime_error.
void savePicture(const QString& path, const Picture& picture);

/// Asks for a path, and calls `save` with it. Returns why that failed; usually nothing.
QString askAndSavePicture(QWidget* parent, const QString& name,
                          const std::function<void(const QString&)>& save);

} // namespace playbench
