#include "views/nim/gauntlet/GameWall.h"

#include "models/engine/nim/gauntlet/ExplanationText.h"
#include "models/engine/text/Wording.h"
#include "views/nim/arena/CharacterArt.h"
#include "views/theme/Art.h"
#include "views/theme/Painting.h"
#include "views/widgets/Controls.h"

#include <bit>
#include <cmath>
#include <numeric>

namespace playbench {
namespace {

constexpr qreal wallLineHeight = 21;
constexpr qreal keyLines = gameKinds.size() + 1;
constexpr qreal markedTileSide = 18;

/// Tiles get an icon from `signedPitch` upwards, and a gap around them from `spacedPitch` upwards.
constexpr qreal signedPitch = 13;
constexpr qreal spacedPitch = 6;

} // namespace

GameWall::GameWall(GauntletModel* gauntlet) : m_gauntlet(gauntlet) {
    setAccessibleName(tr("Wall of games"));
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
}

void GameWall::refresh() {
    m_counts = m_gauntlet->result().explanation;
    if (m_kinds != m_gauntlet->result().firstKinds) {
        m_kinds = m_gauntlet->result().firstKinds;
        m_games.resize(m_kinds.size());
        std::iota(m_games.begin(), m_games.end(), 0);
        std::ranges::stable_sort(m_games, {}, [this](int game) { return m_kinds[game]; });
    }
    setHovered(m_hovered < m_kinds.size() ? m_hovered : std::nullopt);
}

QString GameWall::labelOf(GameKind kind) const {
    return kindText(kind, m_gauntlet->result().isSolved);
}

int GameWall::placeOf(std::uint64_t game) const {
    return static_cast<int>(std::ranges::find(m_games, static_cast<int>(game)) - m_games.begin());
}

QRectF GameWall::tileArea() const {
    return QRectF(rect()).adjusted(1, 2 * wallLineHeight + 6, -1,
                                   -(keyLines * wallLineHeight + theme::grid));
}

GameWall::Grid GameWall::grid() const {
    // The grid doubles in size when it is full, so that the tiles stay put while it fills.
    const std::uint64_t all = std::min(m_gauntlet->settings().games, firstGamesKept);
    const auto room = static_cast<qreal>(std::clamp<std::uint64_t>(
        std::bit_ceil(m_kinds.size()), 32, std::max<std::uint64_t>(32, all)));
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
    const std::div_t place = std::div(placeOf(game), columns);
    return {corner + QPointF(place.rem, place.quot) * pitch, QSizeF(pitch, pitch)};
}

std::optional<std::uint64_t> GameWall::gameAt(QPointF point) const {
    const Grid tiles = grid();
    const QPointF cell = (point - tiles.corner) / tiles.pitch;
    const int place = qFloor(cell.y()) * tiles.columns + qFloor(cell.x());
    return tileArea().contains(point) && cell.x() < tiles.columns && place < std::ssize(m_games)
               ? std::optional<std::uint64_t>(m_games[place])
               : std::nullopt;
}

void GameWall::setHovered(std::optional<std::uint64_t> game) {
    m_hovered = game;
    QStringList words{note()};
    for (const GameKind kind : gameKinds) {
        words << countText(m_counts.games(Side::Left, kind)) + ' ' + labelOf(kind);
    }
    setAccessibleDescription(words.join(". "));
    setCursor(game ? Qt::PointingHandCursor : Qt::ArrowCursor);
    update();
}

QString GameWall::note() const {
    if (m_hovered && *m_hovered < m_kinds.size()) {
        return tr("Game %1: %2").arg(countText(*m_hovered + 1), labelOf(m_kinds[*m_hovered]));
    }
    if (m_kinds.size() < m_gauntlet->result().tally.games()) {
        return tr("The first %1").arg(countText(m_kinds.size()));
    }
    return m_kinds.empty() ? tr("Each game gets a tile") : tr("Click one to replay it");
}

void GameWall::mouseMoveEvent(QMouseEvent* event) {
    setHovered(gameAt(event->position()));
}

void GameWall::mousePressEvent(QMouseEvent* event) {
    setHovered(gameAt(event->position()));
    if (m_hovered && event->button() == Qt::LeftButton) {
        m_gauntlet->replayGame(*m_hovered);
    }
}

void GameWall::leaveEvent(QEvent* /*event*/) {
    setHovered(std::nullopt);
}

void GameWall::keyPressEvent(QKeyEvent* event) {
    const auto count = static_cast<qint64>(m_kinds.size());
    const QHash<int, qint64> steps{{Qt::Key_Left, -1},
                                   {Qt::Key_Right, 1},
                                   {Qt::Key_Up, -grid().columns},
                                   {Qt::Key_Down, grid().columns},
                                   {Qt::Key_Home, -count},
                                   {Qt::Key_End, count}};
    if (steps.contains(event->key()) && count > 0) {
        const qint64 from = m_hovered ? placeOf(*m_hovered) : -1;
        setHovered(m_games[std::clamp<qint64>(from + steps[event->key()], 0, count - 1)]);
    } else if (m_hovered && (isEnter(event) || event->key() == Qt::Key_Space)) {
        m_gauntlet->replayGame(*m_hovered);
    } else {
        event->ignore();
    }
}

/// The colours also differ in lightness, for tiles that are too small for an icon.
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
    const int count = static_cast<int>(m_kinds.size());
    std::array<QColor, gameKinds.size()> fills;
    std::ranges::transform(gameKinds, fills.begin(), std::bind_front(&GameWall::colourFor, this));
    const qreal gap = pitch < spacedPitch ? 0 : std::max(1.0, pitch / 10);

    // Without gaps, the tiles of one kind in a row are filled at once.
    for (int first = 0, length = 1; first < (gap > 0 ? room : count); first += length) {
        const std::div_t place = std::div(first, columns);
        const GameKind kind = first < count ? m_kinds[m_games[first]] : GameKind::Won;
        for (length = 1; gap == 0 && place.rem + length < columns && first + length < count &&
                         m_kinds[m_games[first + length]] == kind;) {
            ++length;
        }
        const QRectF tile(corner + QPointF(place.rem, place.quot) * pitch,
                          QSizeF(length * pitch - gap, pitch - gap));
        if (first >= count) {
            painter.fillRect(tile, theme::faded(theme::colours().sunken, 0.45));
        } else if (pitch >= signedPitch) {
            drawTile(painter, tile, kind);
        } else {
            painter.fillRect(tile, fills.at(static_cast<std::size_t>(kind)));
        }
    }
}

void GameWall::drawMarkedTile(QPainter& painter, std::optional<std::uint64_t> game) const {
    if (game && *game < m_kinds.size()) {
        const qreal side = std::max(markedTileSide, grid().pitch);
        QRectF tile = centredAt(tileOf(*game).center(), {side, side});
        tile.moveLeft(std::clamp(tile.left(), 2.0, std::max(2.0, width() - side - 2)));
        drawBox(painter, tile.adjusted(-2, -2, 2, 2), side / 5, theme::colours().surface,
                theme::colours().text, 2);
        drawTile(painter, tile.adjusted(1, 1, -1, -1), m_kinds[*game]);
    }
}

/// Draws the legend. Its bold lines match the two players' scores in the arena.
void GameWall::drawLegend(QPainter& painter) const {
    const theme::Colours& colours = theme::colours();
    QRectF line(0, height() - keyLines * wallLineHeight, width(), wallLineHeight);
    const auto drawLine = [&](const QString& words, std::uint64_t games, theme::Type type) {
        const QString count = countText(games);
        const qreal countWidth = QFontMetricsF(theme::font(type)).horizontalAdvance(count) + 4;
        drawText(painter, line.adjusted(22, 0, -countWidth, 0), words, type, colours.text,
                 Qt::AlignVCenter);
        drawText(painter, line, count, type, colours.text, Qt::AlignVCenter | Qt::AlignRight);
        line.translate(0, wallLineHeight);
    };
    for (const GameKind kind : gameKinds) {
        if (kind == GameKind::GivenAway) {
            drawLine(tr("lost, of which"), m_counts.games(Side::Right, GameKind::Won),
                     theme::Type::Strong);
        }
        if (kind != GameKind::GivenAway || m_gauntlet->result().isSolved) {
            drawTile(painter, {line.topLeft() + QPointF(0, 2), QSizeF(17, 17)}, kind);
            drawLine(labelOf(kind), m_counts.games(Side::Left, kind),
                     kind == GameKind::Won ? theme::Type::Strong : theme::Type::Body);
        }
    }
}

void GameWall::paintEvent(QPaintEvent* /*event*/) {
    const theme::Colours& colours = theme::colours();
    QPainter painter(this);
    const QRectF line(0, 0, width(), wallLineHeight);
    drawText(painter, line, tr("Games of %1").arg(m_gauntlet->sideNames()[0]), theme::Type::Strong,
             colours.text, Qt::AlignVCenter);
    drawText(painter, line.translated(0, wallLineHeight), note(), theme::Type::Body,
             m_hovered ? colours.text : colours.muted, Qt::AlignVCenter);
    if (hasFocus() && window()->testAttribute(Qt::WA_KeyboardFocusChange)) {
        drawBox(painter, tileArea().adjusted(-1, -3, 1, 3), 3, {}, colours.accent);
    }
    drawTiles(painter);
    if (const NimRecord* shown = m_gauntlet->replay()->record()) {
        drawMarkedTile(painter, shown->number);
    }
    drawMarkedTile(painter, m_hovered);
    drawLegend(painter);
}

} // namespace playbench
