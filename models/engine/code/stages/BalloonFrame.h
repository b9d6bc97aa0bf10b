#pragma once

#include <QJsonValue>
#include <QList>
#include <QRectF>

#include <array>
#include <optional>

namespace playbench {

/// A student's game at one moment: its picture, and what its other functions say of it.
struct BalloonFrame {
    using Polygons = QList<QList<QPointF>>;

    /// Sprite.java and Figure.java say what the parts mean.
    struct Shape {
        enum class Kind { Rectangle, Ellipse, Path, Text, Picture };

        Kind kind;
        QRectF box;
        std::array<double, 6> transform; ///< in the order of QTransform's constructor
        std::uint32_t argb;
        int pen;
        int clip; ///< its place in `clips`, or -1
        Polygons path;
        QString text;
        QStringList font;
    };

    /// From BalloonsStage.java.
    explicit BalloonFrame(const QJsonValue& json);

    int tick;
    QSizeF size;
    QList<Shape> shapes; ///< from the bottom up
    QList<Polygons> clips;
    std::optional<int> score; ///< nothing in the menu
    QList<QPointF> balloons;
    std::optional<QPointF> mouse; ///< for a frame that follows a mouse event, and not a step
    QString mouseKind;
    QString printed;

    /// Its texts and its balloons in words, for a screen reader.
    QString description() const;
};

} // namespace playbench
