#include "views/nim/analyse/HeatMapPanel.h"

#include "views/page/Page.h"
#include "views/page/SavePicture.h"
#include "views/theme/Painting.h"

#include <QHeaderView>
#include <QMenu>
#include <QStyledItemDelegate>

namespace playbench {
namespace {

constexpr int titleRoom = 20;
constexpr int keyRoom = 26;

struct Shade {
    QColor fill;
    QColor ink;
};

/// Returns a band's colours. The bands are one hue from pale to full, so that their order is clear
/// to colour-blind users and on a projector.
Shade shadeOf(int band, RateGridModel::Measure measure) {
    const theme::Colours& colours = theme::colours();
    constexpr std::array strengths{0.05, 0.2, 0.4, 0.85, 1.0};
    const QColor hue = measure == RateGridModel::Measure::WinRate ? colours.accent : colours.danger;
    return {theme::faded(hue, strengths.at(band)), band >= 3 ? colours.onAccent : colours.text};
}

class HeatDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        const theme::Colours& colours = theme::colours();
        const QRectF area = option.rect.adjusted(1, 1, -1, -1);
        if (!index.data().isValid()) {
            drawBox(*painter, area, 4, colours.window);
            return;
        }
        const auto measure = static_cast<const RateGridModel*>(index.model())->measure();
        const Shade shade = shadeOf(index.data(RateGridModel::BandRole).toInt(), measure);
        const bool pointedAt =
            option.state.testAnyFlags(QStyle::State_MouseOver | QStyle::State_HasFocus);
        drawBox(*painter, area, 4, shade.fill, pointedAt ? colours.text : QColor(), 2);
        drawText(*painter, area, index.data().toString(), theme::Type::Body, shade.ink);
    }
};

} // namespace

HeatMapPanel::HeatMapPanel(RateGridModel* grid) : m_grid(grid) {
    m_table->setAccessibleName(tr("Heat map"));
    m_table->setModel(grid);
    m_table->setItemDelegate(new HeatDelegate(m_table));
    m_table->setFrameShape(QFrame::NoFrame);
    m_table->setShowGrid(false);
    m_table->setCornerButtonEnabled(false);
    m_table->setTabKeyNavigation(false);
    m_table->setSelectionMode(QAbstractItemView::NoSelection);
    m_table->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_table->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_table->viewport()->setAttribute(Qt::WA_Hover);
    m_table->viewport()->setCursor(Qt::PointingHandCursor);
    for (QHeaderView* header : {m_table->horizontalHeader(), m_table->verticalHeader()}) {
        header->setSectionResizeMode(QHeaderView::Stretch);
        header->setMinimumSectionSize(2 * theme::grid);
        header->setDefaultAlignment(Qt::AlignCenter);
        header->setSectionsClickable(false);
        header->setHighlightSections(false);
    }

    auto* whole = new QVBoxLayout(this);
    whole->setContentsMargins(titleRoom, titleRoom - 4, 0, keyRoom);
    whole->addWidget(m_table);
    const auto choose = [this](const QModelIndex& cell) {
        emit chosen(RateGridModel::pilesAt(cell), RateGridModel::maxSizeAt(cell));
    };
    connect(m_table, &QTableView::clicked, this, choose);
    connect(m_table, &QTableView::activated, this, choose);
    m_table->setContextMenuPolicy(Qt::CustomContextMenu);
    connect(m_table, &QWidget::customContextMenuRequested, this, &HeatMapPanel::showMenu);
    connect(grid, &RateGridModel::dataChanged, this, qOverload<>(&QWidget::update));
}

void HeatMapPanel::save(const QString& path) {
    const QString title = m_grid->measure() == RateGridModel::Measure::WinRate
                              ? tr("Win rate against random, %")
                              : tr("Gap to the perfect player's win rate");
    savePicture(path, pictureOf(*this, title, Page::settingsTextFor(*this)));
}

void HeatMapPanel::showMenu(QPoint place) {
    const QModelIndex cell = m_table->currentIndex();
    if (!cell.isValid()) {
        return;
    }
    const std::uint64_t piles = RateGridModel::pilesAt(cell);
    const std::uint64_t maxSize = RateGridModel::maxSizeAt(cell);
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->addAction(tr("Set up this gauntlet"), this, [=, this] { emit chosen(piles, maxSize); });
    menu->addAction(tr("Copy this cell as a command"), this,
                    [=, this] { emit commandRequested(piles, maxSize); });
    menu->popup(m_table->viewport()->mapToGlobal(place));
}

void HeatMapPanel::paintEvent(QPaintEvent* /*event*/) {
    const QColor muted = theme::colours().muted;
    QPainter painter(this);
    drawText(painter, QRectF(m_table->x(), 0, m_table->width(), titleRoom - 4), tr("Piles"),
             theme::Type::Body, muted);
    paintLegend(painter);
    painter.translate(titleRoom / 2.0, m_table->geometry().center().y());
    painter.rotate(-90);
    drawText(painter, centredAt({}, QSizeF(m_table->height(), titleRoom)), tr("Largest pile"),
             theme::Type::Body, muted);
}

void HeatMapPanel::paintLegend(QPainter& painter) const {
    const qreal left = m_table->x() + m_table->verticalHeader()->width();
    QRectF swatch(left, height() - keyRoom + 6, (width() - left) / RateGridModel::bands,
                  keyRoom - 6);
    for (int band = 0; band < RateGridModel::bands; ++band, swatch.translate(swatch.width(), 0)) {
        const Shade shade = shadeOf(band, m_grid->measure());
        drawPill(painter, swatch, m_grid->bandTitle(band), shade.ink, shade.fill);
    }
}

} // namespace playbench
