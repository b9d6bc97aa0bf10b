#pragma once

#include <QWidget>

#include <functional>

namespace playbench {

/// Writes what `paint` draws: as SVG if the path ends so, and otherwise as a PNG of twice `size`.
/// Throws std::runtime_error.
void savePicture(const QString& path, const QString& title, QSize size,
                 const std::function<void(QPaintDevice*)>& paint);

/// Asks for a path, and calls `save` with it. Returns why that failed; usually nothing.
QString askAndSavePicture(QWidget* parent, const QString& name,
                          const std::function<void(const QString&)>& save);

} // namespace playbench
