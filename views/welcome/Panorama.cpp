#include "views/welcome/Panorama.h"

#include "views/nim/arena/StickArt.h"
#include "views/theme/Art.h"
#include "views/theme/Painting.h"
#include "views/town/TownArt.h"

#include <QMouseEvent>
#include <QPainterPath>

namespace playbench {
namespace {

/// Each group of pictures is drawn in a box of this size, with the origin at its bottom centre.
constexpr QSizeF groupShape(300, 250);

void paintEvening(QPainter& painter, const QRectF& area, qreal horizon) {
    QLinearGradient sky(area.topLeft(), {area.left(), horizon});
    sky.setStops({{0, QColor(0x231a52)}, {0.6, QColor(0x5b3a9b)}, {1, QColor(0xe08a6d)}});
    QPainterPath outline;
    outline.addRoundedRect(area, theme::cardRadius, theme::cardRadius);
    painter.fillPath(outline, sky);
    drawStars(painter, {12, 8, area.width() - 24, horizon * 0.6});
    const PainterState saved(painter);
    painter.setClipRect(QRectF(QPointF(0, horizon), area.bottomRight()));
    painter.fillPath(outline, QColor(0x2b2148));
}

/// Draws the program's name in `sky`, if that is tall enough.
void paintName(QPainter& painter, const QRectF& sky) {
    if (sky.height() >= 60) {
        QFont font = theme::font(theme::Type::Title);
        font.setPixelSize(qRound(std::min(sky.height() * 0.5, sky.width() / 12)));
        painter.setFont(font);
        painter.setPen(QColor(0xfff1d6));
        painter.drawText(sky, Qt::AlignCenter, "Playbench");
    }
}

void paintTowerGroup(QPainter& painter) {
    constexpr qreal pitch = 28;
    QRectF row(-4 * pitch, -222, 8 * pitch, 54);
    for (bool top = true; const int sticks : {7, 5, 1, 3}) {
        drawShelf(painter, row);
        for (int stick = 0; stick < sticks; ++stick) {
            const bool lifted = top && stick >= 5;
            drawStick(painter, {(stick - sticks / 2.0) * pitch, row.top() - (lifted ? 14 : 0),
                                pitch, row.height()});
        }
        row.translate(0, row.height());
        top = false;
    }
}

void paintStreetGroup(QPainter& painter) {
    art::draw(painter, "street/moon", {70, -238, 56, 56});
    art::draw(painter, "street/bat", {22, -212, 40, 20});
    art::draw(painter, "houses/manor", {-152, -190, 172, 172});
    art::draw(painter, "houses/cottage", {10, -158, 140, 140});
    drawKid(painter, {-122, -90, 60, 90}, 0, Verdict::Better);
    drawKid(painter, {-22, -90, 60, 90}, 1, Verdict::Better);
    drawKid(painter, {62, -90, 60, 90}, 2, Verdict::Better);
    art::draw(painter, "street/lantern", {-58, -30, 30, 30});
}

void paintGamesGroup(QPainter& painter) {
    art::draw(painter, "sky/balloon", {-104, -212, 54, 72}, QColor(0xf2586b));
    art::draw(painter, "sky/balloon", {-26, -238, 60, 80}, QColor(0xffc53d));
    art::draw(painter, "sky/balloon", {58, -204, 48, 64}, QColor(0x3ec9b5));
    const QRectF card(-42, -122, 84, 109);
    for (const int place : {0, -1, 1}) {
        const PainterState saved(painter);
        painter.translate(place * 74, place == 0 ? -4 : 0);
        painter.rotate(place * 10);
        if (place == 0) {
            art::draw(painter, "cards/back", card);
        } else {
            drawBox(painter, card, 8, QColor(0xfff6e5), QColor(0xf0a030), 3);
            art::draw(painter, "species/burnymon", centredAt(card.center(), {74, 74}),
                      QColor(0xf07a3a));
        }
    }
}

} // namespace

Panorama::Panorama() {
    setAccessibleName(tr("A tower of sticks, kids in a Halloween street, cards and balloons"));
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    setMouseTracking(true);
    setCursor(Qt::PointingHandCursor);
}

qreal Panorama::groupScale() const {
    return std::min(width() / 3.0 / groupShape.width(), height() / groupShape.height());
}

std::optional<Panorama::Link> Panorama::linkAt(QPointF point) const {
    const qreal third = width() / 3.0;
    const qreal cardsTop = height() - 142 * groupScale();
    for (const Link& link :
         {Link{"gauntlet", tr("Watch a gauntlet"), QRectF(0, 0, third, height())},
          Link{"halloween", tr("Simulate Halloween"), QRectF(third, 0, third, height())},
          Link{"balloons", tr("Pop balloons"), QRectF(2 * third, 0, third, cardsTop)},
          Link{"memory", tr("Play Memory"),
               QRectF(2 * third, cardsTop, third, height() - cardsTop)}}) {
        if (link.area.contains(point)) {
            return link;
        }
    }
    return std::nullopt;
}

void Panorama::mouseMoveEvent(QMouseEvent* event) {
    const std::optional<Link> link = linkAt(event->position());
    if (!link || !m_hovered || link->pageName != m_hovered->pageName) {
        m_hovered = link;
        update();
    }
}

void Panorama::mouseReleaseEvent(QMouseEvent* event) {
    if (const auto link = linkAt(event->position()); link && event->button() == Qt::LeftButton) {
        emit chosen(link->pageName);
    }
}

void Panorama::leaveEvent(QEvent* /*event*/) {
    m_hovered.reset();
    update();
}

void Panorama::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    const PainterState smooth(painter);
    const qreal third = width() / 3.0;
    const qreal scale = groupScale();
    const qreal foot = height() - 6 * scale;
    paintEvening(painter, rect(), foot - 26 * scale);
    paintName(painter, QRectF(0, 0, width(), foot - 230 * scale));
    for (qreal middle = third / 2;
         const auto paintGroup : {paintTowerGroup, paintStreetGroup, paintGamesGroup}) {
        const PainterState saved(painter);
        painter.translate(middle, foot);
        painter.scale(scale, scale);
        paintGroup(painter);
        middle += third;
    }
    if (m_hovered) {
        const QRectF area = m_hovered->area.adjusted(4, 4, -4, -4);
        drawBox(painter, area, theme::cardRadius, theme::faded(Qt::white, 0.1),
                theme::faded(Qt::white, 0.6), 2);
        drawPill(painter, {area.left(), area.top() + theme::grid, area.width(), 26},
                 m_hovered->title, QColor(0x241e36), QColor(0xfff1d6));
    }
}

} // namespace playbench
