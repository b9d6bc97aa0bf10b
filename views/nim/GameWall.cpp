#include "views/nim/GameWall.h"

#include "models/engine/nim/ExplanationText.h"
#include "models/engine/text/Wording.h"
#include "views/nim/CharacterArt.h"
#include "views/theme/Art.h"
#include "views/theme/Painting.h"
#include "views/widgets/Controls.h"

#include <bit>
#include <cmath>

namespace playbench {
namespace {

constexpr qreal wallLineHeight = 21;
constexpr qreal markedTileSide = 18;

/// From this pitch on, a tile has a sign as well as a colour; and from the next, a gap around it.
constexpr qreal signedPitch = 13;
constexpr qreal spacedPitch = 6;

} // namespace

GameWall::GameWall(GauntletModel* gauntlet) : m_gauntlet(gauntlet) {
    setAccessibleName(tr("Wall of games"));
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
}

void GameWall::refresh() {
    pointAt(m_pointedAt < kinds().size() ? m_pointedAt : std::nullopt);
}

QRectF GameWall::tileArea() const {
    return QRectF(rect()).adjusted(1, 2 * wallLineHeight + 6, -1,
                                   -(gameKinds.size() * wallLineHeight + theme::grid));
}

GameWall::Grid GameWall::grid() const {
    // Room is doubled each time, so that the tiles stay put while it fills.
    const std::uint64_t all = std::min(m_gauntlet->settings().games, firstGamesKept);
    const auto room = static_cast<qreal>(std::clamp<std::uint64_t>(
        std::bit_ceil(kinds().size()), 32, std::max<std::uint64_t>(32, all)));
    const QRectF area = tileArea();
    int columns = 1;
    while (columns < room && std::ceil(room / columns) * area.width() / columns > area.height()) {
        ++columns;
    }
    return {area.topLeft(), columns, std::max(1.0, area.width()) / columns,
            static_cast<int>(std::min<qreal>(room, all))};
}

QRectF GameWall::tileOf(std::uint64_t game) const {
    const auto [corner, columns, pitch, room] = grid();
    const std::div_t place = std::div(static_cast<int>(game), columns);
    return {corner + QPointF(place.rem, place.quot) * pitch, QSizeF(pitch, pitch)};
}

/// Among tiny tiles a loss nearby is meant, since it would be too small to hit.
std::optional<std::uint64_t> GameWall::gameAt(QPointF point) const {
    const Grid tiles = grid();
    const auto exactlyAt = [&](QPointF at) {
        const QPointF place = (at - tiles.corner) / tiles.pitch;
        const auto game = static_cast<std::uint64_t>(
            std::max(0.0, std::floor(place.y()) * tiles.columns + std::floor(place.x())));
        return tileArea().contains(at) && place.x() < tiles.columns && game < kinds().size()
                   ? std::optional(game)
                   : std::nullopt;
    };
    if (tiles.pitch < spacedPitch) {
        for (const qreal down : {0, -1, 1}) {
            for (const qreal across : {0, -1, 1}) {
                const auto game = exactlyAt(point + QPointF(across, down) * tiles.pitch);
                if (game && kinds()[*game] != GameKind::Won) {
                    return game;
                }
            }
        }
    }
    return exactlyAt(point);
}

void GameWall::pointAt(std::optional<std::uint64_t> game) {
    m_pointedAt = game;
    QStringList words{note()};
    for (const GameKind kind : gameKinds) {
        words << countText(m_gauntlet->result().explanation.games(Side::Left, kind)) + ' ' +
                     kindText(kind);
    }
    setAccessibleDescription(words.join(". "));
    setCursor(game ? Qt::PointingHandCursor : Qt::ArrowCursor);
    update();
}

QString GameWall::note() const {
    if (m_pointedAt && *m_pointedAt < kinds().size()) {
        return tr("%1: %2").arg(countText(*m_pointedAt), kindText(kinds()[*m_pointedAt]));
    }
    if (kinds().size() < m_gauntlet->result().tally.games()) {
        return tr("The first %1").arg(countText(kinds().size()));
    }
    return kinds().empty() ? tr("Each game gets a tile") : tr("Click one to replay it");
}

void GameWall::mouseMoveEvent(QMouseEvent* event) {
    pointAt(gameAt(event->position()));
}

void GameWall::mousePressEvent(QMouseEvent* event) {
    pointAt(gameAt(event->position()));
    if (m_pointedAt && event->button() == Qt::LeftButton) {
        m_gauntlet->replayGame(*m_pointedAt);
    }
}

void GameWall::leaveEvent(QEvent* /*event*/) {
    pointAt(std::nullopt);
}

void GameWall::keyPressEvent(QKeyEvent* event) {
    const auto count = static_cast<qint64>(kinds().size());
    const QHash<int, qint64> steps{{Qt::Key_Left, -1},
                                   {Qt::Key_Right, 1},
                                   {Qt::Key_Up, -grid().columns},
                                   {Qt::Key_Down, grid().columns},
                                   {Qt::Key_Home, -count},
                                   {Qt::Key_End, count}};
    if (steps.contains(event->key()) && count > 0) {
        const qint64 from = m_pointedAt ? static_cast<qint64>(*m_pointedAt) : -1;
        pointAt(std::clamp<qint64>(from + steps[event->key()], 0, count - 1));
    } else if (m_pointedAt && (isEnter(event) || event->key() == Qt::Key_Space)) {
        m_gauntlet->replayGame(*m_pointedAt);
    } else {
        event->ignore();
    }
}

/// They differ in lightness too, for tiles that are too small for a sign.
QColor GameWall::colourFor(GameKind kind) const {
    const theme::Colours& colours = theme::colours();
    const bool light = theme::mode() == theme::Mode::Light;
    return std::array{
        colourOf(m_gauntlet->racer(m_gauntlet->watched()), theme::colours(theme::Mode::Light)),
        QColor(0xffa257), light ? QColor(0xd5d2e2) : QColor(0x9a95b3), colours.text}
        .at(static_cast<std::size_t>(kind));
}

void GameWall::drawTile(QPainter& painter, const QRectF& tile, GameKind kind) const {
    constexpr std::array signs{"check", "cross", "dice", "stop"};
    const QColor fill = colourFor(kind);
    art::drawCached(painter, "tile" + fill.name(), tile, [&](QPainter& cache, const QRectF& area) {
        const qreal inset = area.width() / 7;
        drawBox(cache, area, area.width() / 6, fill);
        art::draw(cache, QString("icons/") + signs.at(static_cast<std::size_t>(kind)),
                  area.adjusted(inset, inset, -inset, -inset),
                  qGray(fill.rgb()) > 140 ? QColor(0x241e36) : QColor(Qt::white));
    });
}

void GameWall::drawTiles(QPainter& painter) const {
    const auto [corner, columns, pitch, room] = grid();
    const int count = static_cast<int>(kinds().size());
    std::array<QColor, gameKinds.size()> fills;
    std::ranges::transform(gameKinds, fills.begin(), std::bind_front(&GameWall::colourFor, this));
    const qreal gap = pitch < spacedPitch ? 0 : std::max(1.0, pitch / 10);

    // Without gaps, each row is filled as won first, which spares most of the tiles.
    for (int first = 0; gap == 0 && first < count; first += columns) {
        painter.fillRect(QRectF(corner + QPointF(0, std::div(first, columns).quot * pitch),
                                QSizeF(std::min(columns, count - first) * pitch, pitch)),
                         fills.front());
    }
    for (int game = 0; game < (gap > 0 ? room : count); ++game) {
        const std::div_t place = std::div(game, columns);
        const QRectF tile(corner + QPointF(place.rem, place.quot) * pitch,
                          QSizeF(pitch - gap, pitch - gap));
        if (game >= count) {
            painter.fillRect(tile, theme::faded(theme::colours().sunken, 0.45));
        } else if (pitch >= signedPitch) {
            drawTile(painter, tile, kinds()[game]);
        } else if (gap > 0 || kinds()[game] != GameKind::Won) {
            painter.fillRect(tile, fills.at(static_cast<std::size_t>(kinds()[game])));
        }
    }
}

void GameWall::drawMarkedTile(QPainter& painter, std::optional<std::uint64_t> game) const {
    if (game && *game < kinds().size()) {
        const qreal side = std::max(markedTileSide, grid().pitch);
        QRectF tile = centredAt(tileOf(*game).center(), {side, side});
        tile.moveLeft(std::clamp(tile.left(), 2.0, std::max(2.0, width() - side - 2)));
        drawBox(painter, tile.adjusted(-2, -2, 2, 2), side / 5, theme::colours().surface,
                theme::colours().text, 2);
        drawTile(painter, tile.adjusted(1, 1, -1, -1), kinds()[*game]);
    }
}

void GameWall::drawKey(QPainter& painter) const {
    const theme::Colours& colours = theme::colours();
    QRectF line(0, height() - gameKinds.size() * wallLineHeight, width(), wallLineHeight);
    for (const GameKind kind : gameKinds) {
        const std::uint64_t games = m_gauntlet->result().explanation.games(Side::Left, kind);
        // A count of more than five digits would push its words out.
        const QString count =
            games < 100'000 ? countText(games)
                            : percentText(static_cast<double>(games) /
                                          static_cast<double>(m_gauntlet->result().tally.games()));
        const qreal countWidth =
            QFontMetricsF(theme::font(theme::Type::Strong)).horizontalAdvance(count) + 4;
        drawTile(painter, {line.topLeft() + QPointF(0, 2), QSizeF(17, 17)}, kind);
        drawText(painter, line.adjusted(22, 0, -countWidth, 0), kindText(kind), theme::Type::Body,
                 colours.text, Qt::AlignVCenter);
        drawText(painter, line, count, theme::Type::Strong, colours.text,
                 Qt::AlignVCenter | Qt::AlignRight);
        line.translate(0, wallLineHeight);
    }
}

void GameWall::paintEvent(QPaintEvent* /*event*/) {
    const theme::Colours& colours = theme::colours();
    QPainter painter(this);
    const QRectF line(0, 0, width(), wallLineHeight);
    drawText(painter, line, tr("Games of %1").arg(m_gauntlet->sideNames()[0]), theme::Type::Strong,
             colours.text, Qt::AlignVCenter);
    drawText(painter, line.translated(0, wallLineHeight), note(), theme::Type::Body,
             m_pointedAt ? colours.text : colours.muted, Qt::AlignVCenter);
    if (hasFocus() && window()->testAttribute(Qt::WA_KeyboardFocusChange)) {
        drawBox(painter, tileArea().adjusted(-1, -3, 1, 3), 3, {}, colours.accent);
    }
    drawTiles(painter);
    if (const GameRecord* shown = m_gauntlet->replay()->record()) {
        drawMarkedTile(painter, shown->number);
    }
    drawMarkedTile(painter, m_pointedAt);
    drawKey(painter);
}

} // namespace playbench
