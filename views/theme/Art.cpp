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

QPixmap rendered(const QString& name, QSize size, const QColor& tint) {
    const QString key =
        QString("%1 %2 %3 %4").arg(name, tint.name()).arg(size.width()).arg(size.height());
    QPixmap pixmap;
    if (size.isEmpty() || QPixmapCache::find(key, &pixmap)) {
        return pixmap;
    }
    pixmap = QPixmap(size);
    pixmap.fill(Qt::transparent);
    {
        QPainter painter(&pixmap);
        QSvgRenderer(sourceOf(name, tint)).render(&painter);
    }
    QPixmapCache::insert(key, pixmap);
    return pixmap;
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

void draw(QPainter& painter, const QString& name, const QRectF& area, const QColor& tint) {
    if (painter.paintEngine()->type() == QPaintEngine::SVG) {
        return QSvgRenderer(sourceOf(name, tint)).render(&painter, area); // a drawing stays one
    }
    // The vertical scale alone, so that a coin which narrows as it flips keeps its one pixmap.
    const QTransform& transform = painter.deviceTransform();
    const qreal scale = std::hypot(transform.m21(), transform.m22());
    const QPixmap pixmap = rendered(name, (area.size() * scale).toSize(), tint);
    const PainterState saved(painter);
    // On whole pixels the picture stays sharp.
    const QPointF corner = transform.map(area.topLeft());
    const bool upright =
        transform.type() <= QTransform::TxScale && qFuzzyCompare(transform.m11(), scale);
    const QRectF place =
        upright ? transform.inverted().mapRect(QRectF(corner.toPoint(), pixmap.size())) : area;
    painter.drawPixmap(place, pixmap, pixmap.rect());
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
