#include "views/theme/Art.h"

#include "views/theme/Painting.h"

#include <QFile>
#include <QIconEngine>
#include <QPaintEngine>
#include <QPixmapCache>
#include <QSvgRenderer>

namespace playbench::art {
namespace {

QByteArray sourceOf(const QString& name, const QColor& tint) {
    QFile file(":/art/" + name + ".svg");
    if (!file.open(QIODevice::ReadOnly)) {
        qWarning("There is no picture named %s.", qUtf8Printable(name));
        return {};
    }
    return file.readAll().replace("#ff00ff", tint.name().toLatin1());
}

using Paint = std::function<void(QPainter&, const QRectF&)>;

Paint svgPaint(const QString& name, const QColor& tint) {
    return [name, tint](QPainter& painter, const QRectF& area) {
        QSvgRenderer(sourceOf(name, tint)).render(&painter, area);
    };
}

QPixmap cachedPixmap(const QString& key, QSizeF size, qreal scale, const Paint& paint) {
    const QSize pixels = (size * scale).toSize();
    const QString sizedKey =
        key + ' ' + QString::number(pixels.width()) + ' ' + QString::number(pixels.height());
    QPixmap pixmap;
    if (pixels.isEmpty() || QPixmapCache::find(sizedKey, &pixmap)) {
        return pixmap;
    }
    pixmap = QPixmap(pixels);
    pixmap.fill(Qt::transparent);
    {
        QPainter painter(&pixmap);
        painter.scale(pixels.width() / size.width(), pixels.height() / size.height());
        paint(painter, {{}, size});
    }
    QPixmapCache::insert(sizedKey, pixmap);
    return pixmap;
}

QPixmap rendered(const QString& name, QSize size, const QColor& tint) {
    return cachedPixmap(name + tint.name(), size, 1, svgPaint(name, tint));
}

class ThemedIcon : public QIconEngine {
public:
    ThemedIcon(QString name, Ink ink) : m_name(std::move(name)), m_ink(ink) {}

    QIconEngine* clone() const override { return new ThemedIcon(m_name, m_ink); }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State /*state*/) override {
        return rendered(m_name, size, colourIn(mode));
    }

    void paint(QPainter* painter, const QRect& area, QIcon::Mode mode,
               QIcon::State /*state*/) override {
        draw(*painter, m_name, area, colourIn(mode));
    }

private:
    QColor colourIn(QIcon::Mode mode) const {
        const theme::Colours& colours = theme::colours();
        if (mode == QIcon::Disabled) {
            return theme::mode() == theme::Mode::Light ? colours.line.darker(125)
                                                       : colours.line.lighter(140);
        }
        return m_ink == Ink::OnAccent ? colours.onAccent : colours.text;
    }

    QString m_name;
    Ink m_ink;
};

} // namespace

void draw(QPainter& painter, const QString& name, const QRectF& area, const QColor& tint,
          Zoom zoom) {
    drawCached(painter, name + tint.name(), area, svgPaint(name, tint), zoom);
}

void drawCached(QPainter& painter, const QString& key, const QRectF& area, const Paint& paint,
                Zoom zoom) {
    if (painter.paintEngine()->type() == QPaintEngine::SVG) {
        paint(painter, area); // Keep vector shapes in a saved SVG.
        return;
    }
    // Use only the vertical scale, so that a coin that narrows as it flips reuses one pixmap.
    const QTransform transform = painter.deviceTransform();
    const qreal scale = std::hypot(transform.m21(), transform.m22());
    const QPixmap pixmap =
        cachedPixmap(key, area.size(),
                     zoom == Zoom::Steady ? scale : std::exp2(std::round(std::log2(scale))), paint);
    const PainterState saved(painter);
    if (zoom == Zoom::Changing) {
        painter.setRenderHints(painter.renderHints(), false); // Motion hides the lack of smoothing.
    }
    if (zoom == Zoom::Changing || transform.type() > QTransform::TxScale ||
        !qFuzzyCompare(transform.m11(), scale)) {
        painter.drawPixmap(area, pixmap, pixmap.rect());
        return;
    }
    // Draw unscaled on whole pixels, so that the pixmap is just copied and stays sharp.
    const QPoint corner = transform.map(area.topLeft()).toPoint();
    painter.setWorldTransform(transform.inverted(), true);
    painter.setRenderHint(QPainter::SmoothPixmapTransform, false);
    painter.drawPixmap(corner, pixmap);
}

QIcon icon(const QString& name, Ink ink) {
    return QIcon(new ThemedIcon("icons/" + name, ink));
}

QIcon applicationIcon() {
    QIcon sizes;
    for (const int side : {32, 64, 128}) {
        sizes.addPixmap(rendered("app", {side, side}, {}));
    }
    return sizes;
}

} // namespace playbench::art
