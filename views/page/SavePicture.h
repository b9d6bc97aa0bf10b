#pragma once

#include <QWidget>

#include <functional>

namespace playbench {

/// A picture to save or copy. It is drawn with its title above it and its settings below it.
struct Picture {
    QString title;
    QString settings;
    QSize size; ///< This excludes the title, finding and settings.
    std::function<void(QPainter&)> paint;
    QString finding = {}; ///< This sentence is drawn under the title.
};

/// Returns a Picture that renders `widget`. The widget must outlive the Picture.
Picture pictureOf(QWidget& widget, const QString& title, const QString& settings);

/// Renders a picture and its captions to an image, at twice its size in each direction.
QImage toImage(const Picture& picture);

/// Saves a picture as SVG if `path` ends in .svg, and otherwise as PNG. Throws std::runtime_error.
void savePicture(const QString& path, const Picture& picture);

/// Asks for a path and calls `save` with it. Returns an error message, or an empty string if the
/// picture was saved or the user cancelled.
QString askAndSavePicture(QWidget* parent, const QString& name,
                          const std::function<void(const QString&)>& save);

} // namespace playbench
