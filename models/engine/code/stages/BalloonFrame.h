#pragma once

#include <QJsonValue>
#include <QList>
#include <QRectF>

#include <array>
#include <optional>

namespace playbench {

/// One frame of a student's Balloons game: the shapes drawn, the score and the balloons' positions.
struct BalloonFrame {
    using Polygons = QList<QList<QPointF>>;

    /// One drawn shape. Sprite.java and Figure.java document the fields.
    struct Shape {
        enum class Kind { Rectangle, Ellipse, Path, Text, Picture };

        Kind kind;
        QRectF box;
        std::array<double, 6> transform; ///< in the order of QTransform's constructor
        std::uint32_t argb;
        int pen;
        int clip; ///< an index into `clips`, or -1
        Polygons path;
        QString text;
        QStringList font;
    };

    /// Parses a frame from the JSON that BalloonsStage.java writes.
    explicit BalloonFrame(const QJsonValue& json);

    int tick;
    QSizeF size;
    QList<Shape> shapes; ///< from the bottom up
    QList<Polygons> clips;
    std::optional<int> score; ///< nullopt while the game shows its menu
    QList<QPointF> balloons;
    std::optional<QPointF> mouse; ///< set only if a mouse event produced this frame
    QString mouseKind;
    QString printed;

    /// Returns the frame's texts and its number of balloons, for a screen reader.
    QString description() const;
};

} // namespace playbench
