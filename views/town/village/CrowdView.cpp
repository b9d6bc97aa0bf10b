#include "views/town/village/CrowdView.h"

#include "models/engine/text/Wording.h"
#include "views/baskets/BasketArt.h"
#include "views/theme/Art.h"
#include "views/theme/Painting.h"
#include "views/town/TownArt.h"

#include <cmath>

namespace playbench {
namespace {

constexpr qreal crowdCell = 100;

// How large a cell must be on screen, in pixels, to get a border, a picture and a name.
constexpr qreal borderedCell = 6;
constexpr qreal picturedCell = 36;
constexpr qreal namedCell = 70;

} // namespace

CrowdView::CrowdView(TownModel* town, HistoryModel* history)
    : TownView(town, history, tr("Overview")) {
    setScene(&m_scene);
    connect(town, &TownModel::restarted, this, &CrowdView::group);
    connect(town, &TownModel::advanced, viewport(), qOverload<>(&QWidget::update));
    connect(&town->animation(), &TownAnimation::changed, viewport(), qOverload<>(&QWidget::update));
    group();
}

void CrowdView::group() {
    const Town& people = town().town();
    m_bands.clear();
    std::size_t cells = 0;
    for (const Preference& preference : people.preferences()) {
        m_bands.push_back(
            {tr("%1 kids").arg(qString(preference.name)), cells, people.kidsWith(m_bands.size())});
        cells += m_bands.back().count;
    }
    m_bands.push_back({tr("houses"), cells, people.houseCount()});

    if (cells != m_kidInCell.size()) {
        zoomBy(0); // a town of another size is first seen whole
    }
    m_kidInCell.resize(cells);
    m_cellOfKid.resize(cells);
    std::vector<std::size_t> placed(m_bands.size());
    for (std::uint32_t kid = 0; kid < cells; ++kid) {
        const PreferenceId band = people.kidPreferences()[kid];
        m_cellOfKid[kid] = static_cast<std::uint32_t>(m_bands[band].first + placed[band]++);
        m_kidInCell[m_cellOfKid[kid]] = kid;
    }
    arrange();
}

void CrowdView::arrange() {
    const auto all = static_cast<qreal>(town().town().kidCount() + town().town().houseCount());
    const QSizeF shape = viewport()->size().expandedTo({1, 1});
    m_rows = std::max(1, qRound(std::sqrt(all * shape.height() / shape.width())));
    m_columns = qCeil(all / m_rows);
    m_rows = qCeil(all / m_columns);
    const QRectF grid(0, 0, m_columns * crowdCell, m_rows * crowdCell);
    setSceneRect(
        centredAt(grid.center(), shape.scaled(grid.size() * 1.03, Qt::KeepAspectRatioByExpanding)));
    allowZoom(std::max(2.0, 1.4 * sceneRect().width() / shape.width()));
}

QRectF CrowdView::areaOf(TownPick pick) const {
    const Resident who = pick.who;
    const auto cell =
        static_cast<int>(who.isKid() ? m_cellOfKid.at(who.index) : m_cellOfKid.size() + who.index);
    const QPointF corner = QPoint(cell / m_rows, cell % m_rows);
    return {corner * crowdCell, QSizeF(crowdCell, crowdCell)};
}

std::optional<Resident> CrowdView::residentIn(int column, int row) const {
    const auto kids = static_cast<std::uint32_t>(m_kidInCell.size());
    const auto cell = static_cast<std::uint32_t>(column * m_rows + row);
    if (column < 0 || row < 0 || row >= m_rows || cell >= kids + m_bands.back().count) {
        return std::nullopt;
    }
    return cell < kids ? Resident{TownRole::Kid, m_kidInCell[cell]}
                       : Resident{TownRole::House, cell - kids};
}

std::optional<TownPick> CrowdView::pickAt(QPointF inScene) const {
    const auto who = residentIn(qFloor(inScene.x() / crowdCell), qFloor(inScene.y() / crowdCell));
    const bool onBasket = who && transform().m11() * crowdCell >= picturedCell &&
                          inScene.x() > areaOf({*who}).center().x();
    return who ? std::optional(TownPick{*who, onBasket}) : std::nullopt;
}

void CrowdView::drawBackground(QPainter* painter, const QRectF& exposed) {
    painter->fillRect(exposed, theme::colours().surface);
    const qreal pixel = 1 / transform().m11();
    const QRect cells = QRectF(exposed.topLeft() / crowdCell, exposed.size() / crowdCell)
                            .toAlignedRect()
                            .intersected({0, 0, m_columns, m_rows});
    if (crowdCell / pixel < picturedCell) {
        paintOverview(*painter, cells);
    } else {
        for (int cell = 0; cell < cells.width() * cells.height(); ++cell) {
            if (const auto who = residentIn(cells.left() + cell % cells.width(),
                                            cells.top() + cell / cells.width())) {
                paintResident(*painter, *who);
            }
        }
    }

    paintBandTitles(*painter);
    if (const TownAnimation::Act* act = town().animation().closeUp()) {
        drawRing(*painter, {act->encounter().guest()}, theme::colours().text);
        drawRing(*painter, {act->encounter().host()}, theme::colours().text);
    }
}

void CrowdView::paintOverview(QPainter& painter, const QRect& cells) const {
    std::array<QRgb, 4> fills{};
    for (const Verdict verdict : verdictsBestFirst) {
        fills.at(static_cast<std::size_t>(verdict)) = verdictFillColour(verdict).rgb();
    }
    const QRgb house = theme::colours().accentWash.rgb();
    const std::vector<Verdict>& standings = town().shownOutcomes().byKid;
    QImage image(cells.size(), QImage::Format_RGB32);
    image.fill(theme::colours().surface);
    for (int y = 0; y < image.height(); ++y) {
        auto* line = reinterpret_cast<QRgb*>(image.scanLine(y));
        for (int x = 0; x < image.width(); ++x) {
            if (const auto who = residentIn(cells.left() + x, cells.top() + y)) {
                line[x] =
                    who->isKid() ? fills[static_cast<std::size_t>(standings[who->index])] : house;
            }
        }
    }

    const PainterState saved(painter);
    const qreal cellPixels = transform().m11() * crowdCell;
    painter.setRenderHint(QPainter::SmoothPixmapTransform, cellPixels < 2);
    painter.setRenderHint(QPainter::Antialiasing, false);
    painter.scale(crowdCell, crowdCell);
    painter.drawImage(QRectF(cells), image);
    if (cellPixels >= borderedCell) {
        painter.setPen(QPen(theme::colours().surface, 0));
        for (int x = cells.left(); x <= cells.right(); ++x) {
            painter.drawLine(x, cells.top(), x, cells.bottom() + 1);
        }
        for (int y = cells.top(); y <= cells.bottom(); ++y) {
            painter.drawLine(cells.left(), y, cells.right() + 1, y);
        }
    }
}

void CrowdView::paintBandTitles(QPainter& painter) const {
    const PainterState saved(painter);
    const QTransform toView = painter.worldTransform();
    painter.resetTransform();
    for (const Band& band : m_bands) {
        const qreal perCell = crowdCell / m_rows;
        const QRectF area =
            toView.mapRect(QRectF(static_cast<qreal>(band.first) * perCell, 0,
                                  static_cast<qreal>(band.count) * perCell, m_rows * crowdCell)) &
            QRectF(viewport()->rect());
        if (band.first > 0 && band.count > 0) {
            // The border steps around the cell where one band ends and the next begins.
            const auto [column, row] =
                std::div(static_cast<long>(band.first), static_cast<long>(m_rows));
            const QPointF step(static_cast<qreal>(column) * crowdCell,
                               static_cast<qreal>(row) * crowdCell);
            const qreal above = step.x() + (row > 0 ? crowdCell : 0);
            painter.setPen(QPen(theme::colours().text, 1.5));
            painter.drawPolyline(toView.map(
                QPolygonF({{above, 0}, {above, step.y()}, step, {step.x(), m_rows * crowdCell}})));
        }
        if (band.count > 0 && area.width() > 6 * theme::grid) {
            drawPill(painter, {area.left() + 2, area.top() + 4, area.width() - 4, 20}, band.title,
                     theme::colours().text, theme::faded(theme::colours().surface, 0.9));
        }
    }
}

void CrowdView::paintResident(QPainter& painter, Resident who) const {
    const Town& people = town().town();
    const QRectF cell = areaOf({who}).adjusted(3, 3, -3, -3);
    drawBox(painter, cell, 10,
            who.isKid()
                ? theme::faded(verdictFillColour(town().shownOutcomes().byKid[who.index]), 0.55)
                : theme::colours().accentWash);
    const bool named = transform().m11() * crowdCell >= namedCell;
    const QPointF top = cell.topLeft() + QPointF(2, named ? 3 : 12);
    if (who.isKid()) {
        drawKid(painter, {top, QSizeF(46, 69)}, who.index, town().shownOutcomes().byKid[who.index]);
    } else {
        art::draw(painter, housePictureName(who.index), {top, QSizeF(69, 69)});
    }
    drawBasket(painter, {top + QPointF(42, 21), QSizeF(48, 48)},
               people.basket(town().shownHoldings().of(who)));
    if (named) {
        drawText(painter, cell.adjusted(2, 73, -2, 0), qString(people.nameOf(who)),
                 theme::Type::Body, theme::colours().text);
    }
}

} // namespace playbench
