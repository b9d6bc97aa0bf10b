#include "models/engine/code/stages/BalloonFrame.h"

#include "models/engine/text/Wording.h"

#include <QJsonArray>

namespace playbench {
namespace {

QPointF pointIn(const QJsonValue& numbers, qsizetype first = 0) {
    return {numbers[first].toDouble(), numbers[first + 1].toDouble()};
}

BalloonFrame::Polygons polygonsIn(const QJsonValue& json) {
    BalloonFrame::Polygons polygons;
    for (const QJsonValue numbers : json.toArray()) {
        QList<QPointF>& points = polygons.emplace_back();
        for (qsizetype place = 0, count = numbers.toArray().size(); place < count; place += 2) {
            points << pointIn(numbers, place);
        }
    }
    return polygons;
}

BalloonFrame::Shape shapeIn(const QJsonValue& json) {
    enum Part { Kind, Box, Transform, Argb, Pen, Clip, Path, Text, Font };
    constexpr int lastKind = static_cast<int>(BalloonFrame::Shape::Kind::Picture);
    std::array<double, 6> transform{};
    for (qsizetype place = 0; double& number : transform) {
        number = json[Transform][place++].toDouble();
    }
    return {static_cast<BalloonFrame::Shape::Kind>(std::clamp(json[Kind].toInt(), 0, lastKind)),
            {pointIn(json[Box]), pointIn(json[Box]) + pointIn(json[Box], 2)},
            transform,
            static_cast<std::uint32_t>(json[Argb].toInteger()),
            json[Pen].toInt(),
            json[Clip].toInt(),
            polygonsIn(json[Path]),
            printable(json[Text].toString()),
            json[Font].toString().split('\n', Qt::SkipEmptyParts)};
}

} // namespace

BalloonFrame::BalloonFrame(const QJsonValue& json)
    : tick(json["tick"].toInt()), size(json["size"][0].toDouble(), json["size"][1].toDouble()),
      score(json["score"].isDouble() ? std::optional(json["score"].toInt()) : std::nullopt),
      mouse(json["mouse"].isArray() ? std::optional(pointIn(json["mouse"])) : std::nullopt),
      mouseKind(json["mouse"][2].toString()), printed(printable(json["printed"].toString())) {
    for (const QJsonValue shape : json["shapes"].toArray()) {
        shapes << shapeIn(shape);
    }
    for (const QJsonValue clip : json["clips"].toArray()) {
        clips << polygonsIn(clip);
    }
    for (const QJsonValue centre : json["balloons"].toArray()) {
        balloons << pointIn(centre);
    }
}

QString BalloonFrame::description() const {
    QStringList parts;
    for (const Shape& shape : shapes) {
        if (shape.kind == Shape::Kind::Text) {
            parts << shape.text.simplified();
        }
    }
    if (score) {
        parts << countText(balloons.size(), "balloon");
    }
    return parts.join(". ");
}

} // namespace playbench
