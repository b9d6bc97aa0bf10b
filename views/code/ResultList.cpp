#include "views/code/ResultList.h"

#include "views/theme/Painting.h"
#include "views/widgets/Controls.h"

#include <QHelpEvent>
#include <QStyledItemDelegate>
#include <QToolTip>

namespace playbench {
namespace {

class ResultDelegate : public QStyledItemDelegate {
public:
    ResultDelegate(int lines, QObject* parent) : QStyledItemDelegate(parent), m_lines(lines) {}

    QSize sizeHint(const QStyleOptionViewItem& option,
                   const QModelIndex& /*index*/) const override {
        return {1, m_lines * option.fontMetrics.height() + 10};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        const theme::Colours& colours = theme::colours();
        const int mark = index.data(ResultListModel::MarkRole).toInt();
        const QColor ink =
            std::array{colours.accent, colours.good, colours.danger, colours.caution, colours.muted}
                .at(static_cast<std::size_t>(mark));
        const QString sign = QStringList{"", "✓", "✗", "!", "○"}.at(mark);
        if (option.state.testFlag(QStyle::State_Selected)) {
            drawBox(*painter, option.rect, theme::controlRadius, colours.accentWash);
        }
        QRectF area = option.rect.adjusted(theme::grid / 2, 0, -theme::grid / 2, 0);
        if (!sign.isEmpty()) {
            drawText(*painter, {area.topLeft(), QSizeF(14, area.height())}, sign,
                     theme::Type::Strong, ink);
            area.setLeft(area.left() + 18);
        }
        const QString text = index.data().toString();
        const QString value = index.data(ResultListModel::ValueRole).toString();
        const auto widthOf = [&](const QString& words) {
            return words.isEmpty() ? 0.0
                                   : option.fontMetrics.horizontalAdvance(words) + theme::grid;
        };
        // On one line, the result keeps up to half of the row, and gets more when the text is
        // short.
        const qreal valueWidth =
            std::min(widthOf(value), std::max(area.width() / 2, area.width() - widthOf(text)));
        const qreal line = option.fontMetrics.height();
        drawText(*painter,
                 m_lines == 1 ? area.adjusted(0, 0, -valueWidth, 0) : area.adjusted(0, 0, 0, -line),
                 text, option.font, colours.text, Qt::AlignLeft | Qt::AlignVCenter);
        drawText(*painter,
                 m_lines == 1 ? area.adjusted(area.width() - valueWidth, 0, 0, 0)
                              : area.adjusted(0, line, 0, 0),
                 value, option.font, ink, Qt::AlignRight | Qt::AlignVCenter);
    }

    /// Shows the full text in a tooltip, because a row is elided to fit.
    bool helpEvent(QHelpEvent* event, QAbstractItemView* view,
                   const QStyleOptionViewItem& /*option*/, const QModelIndex& index) override {
        QToolTip::showText(event->globalPos(),
                           plainToolTip(index.data(Qt::AccessibleTextRole).toString()), view);
        return true;
    }

private:
    int m_lines;
};

} // namespace

ResultList::ResultList(ResultListModel* results, const QString& name, theme::Type type)
    : m_results(results) {
    setAccessibleName(name);
    setModel(results);
    setItemDelegate(new ResultDelegate(1, this));
    setFont(type == theme::Type::Code ? theme::font(type, 12) : theme::font(type));
    setFrameShape(QFrame::NoFrame);
    setUniformItemSizes(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Expanding);
    connect(results, &ResultListModel::currentChanged, this, &ResultList::showCurrent);
    showCurrent();
}

void ResultList::useTwoLines() {
    setItemDelegate(new ResultDelegate(2, this));
}

void ResultList::currentChanged(const QModelIndex& current, const QModelIndex& previous) {
    QListView::currentChanged(current, previous);
    m_results->choose(current.row());
}

void ResultList::resizeEvent(QResizeEvent* event) {
    QListView::resizeEvent(event);
    scrollTo(currentIndex());
}

void ResultList::showCurrent() {
    setCurrentIndex(m_results->index(m_results->current()));
    scrollTo(currentIndex());
}

} // namespace playbench
