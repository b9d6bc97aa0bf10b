#include "views/nim/HeatMapPanel.h"

#include "models/runs/Wording.h"
#include "models/storage/OutputFile.h"
#include "views/theme/Painting.h"

#include <QBuffer>
#include <QHeaderView>
#include <QStyledItemDelegate>
#include <QSvgGenerator>

namespace playbench {
namespace {

constexpr int titleRoom = 20;
constexpr int keyRoom = 26;

/// Gaps to perfect, in five bands like the five tiers.
constexpr std::array gapBands{0.005, 0.05, 0.15, 0.30};

struct Shade {
    QColor fill;
    QColor ink;
};

/// One hue from pale to full, so that the order survives colour blindness and a projector.
Shade shadeOf(int band, RateGridModel::Measure measure) {
    const theme::Colours& colours = theme::colours();
    constexpr std::array strengths{0.05, 0.2, 0.4, 0.75, 1.0};
    const QColor hue = measure == RateGridModel::Measure::WinRate ? colours.accent : colours.danger;
    return {theme::faded(hue, strengths.at(band)), band >= 3 ? colours.onAccent : colours.text};
}

int bandOf(const QModelIndex& cell, RateGridModel::Measure measure) {
    const double rate = cell.data(RateGridModel::RateRole).toDouble();
    const double gap = cell.data(RateGridModel::GapRole).toDouble();
    return static_cast<int>(
        measure == RateGridModel::Measure::WinRate
            ? std::ranges::count_if(pointTiers, [&](const Tier& tier) { return rate >= tier.rate; })
            : std::ranges::count_if(gapBands, [&](double least) { return gap >= least; }));
}

class HeatDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        const theme::Colours& colours = theme::colours();
        const QRectF area = option.rect.adjusted(1, 1, -1, -1);
        if (!index.data().isValid()) {
            return drawBox(*painter, area, 4, colours.window);
        }
        const auto measure = static_cast<const RateGridModel*>(index.model())->measure();
        const Shade shade = shadeOf(bandOf(index, measure), measure);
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
    connect(grid, &RateGridModel::dataChanged, this, qOverload<>(&QWidget::update));
}

void HeatMapPanel::save(const QString& path) {
    QBuffer picture;
    const auto paintAll = [this](QPaintDevice* device) {
        QPainter painter(device);
        painter.fillRect(rect(), theme::colours().surface);
        render(&painter, {}, {}, DrawChildren);
    };
    if (path.endsWith(".svg", Qt::CaseInsensitive)) {
        QSvgGenerator drawing;
        drawing.setOutputDevice(&picture);
        drawing.setSize(size());
        drawing.setViewBox(rect());
        paintAll(&drawing);
    } else {
        QPixmap pixels(size() * 2);
        pixels.setDevicePixelRatio(2);
        paintAll(&pixels);
        pixels.save(&picture, "PNG");
    }
    OutputFile file(path);
    file.write(picture.data().toStdString());
    file.commit();
}

void HeatMapPanel::paintEvent(QPaintEvent* /*event*/) {
    const QColor muted = theme::colours().muted;
    QPainter painter(this);
    drawText(painter, QRectF(m_table->x(), 0, m_table->width(), titleRoom - 4), tr("Piles"),
             theme::Type::Body, muted);
    paintKey(painter);
    painter.translate(titleRoom / 2.0, m_table->geometry().center().y());
    painter.rotate(-90);
    drawText(painter, centredAt({}, QSizeF(m_table->height(), titleRoom)), tr("Largest pile"),
             theme::Type::Body, muted);
}

void HeatMapPanel::paintKey(QPainter& painter) const {
    const bool rates = m_grid->measure() == RateGridModel::Measure::WinRate;
    const qreal left = m_table->x() + m_table->verticalHeader()->width();
    QRectF swatch(left, height() - keyRoom + 6, (width() - left) / 5, keyRoom - 6);
    for (int band = 0; band < 5; ++band, swatch.translate(swatch.width(), 0)) {
        QString text = rates ? tr("0 points") : tr("as good");
        if (band > 0) {
            const Tier& tier = pointTiers.at(band - 1);
            text = rates ? tr("%1: %2 pts").arg(percentText(tier.rate, 0)).arg(tier.points)
                         : tr("%1+ behind").arg(100 * gapBands.at(band - 1));
        }
        const Shade shade = shadeOf(band, m_grid->measure());
        drawPill(painter, swatch, text, shade.ink, shade.fill);
    }
}

} // namespace playbench
