#include "views/tournament/CrossTable.h"

#include "views/theme/Painting.h"
#include "views/widgets/Controls.h"

#include <QHeaderView>
#include <QHelpEvent>
#include <QStyledItemDelegate>
#include <QToolTip>

namespace playbench {
namespace {

constexpr int smallestCell = 26;
constexpr int largestCell = 72;

/// Rows at least this high use a larger font.
constexpr int roomyRow = 56;

/// Below this width, names are a size smaller, to leave room for the cells.
constexpr int narrowTable = 700;

QRect textRectOf(const QRect& cell, int column) {
    return column < CrossTableModel::FirstOpponent ? cell.adjusted(4, 0, -4, 0) : cell;
}

/// A header without the usual padding, which would leave a narrow column no room for its letters.
class CrossTableHeader : public QHeaderView {
public:
    explicit CrossTableHeader(QWidget* table) : QHeaderView(Qt::Horizontal, table) {
        setSectionResizeMode(Fixed);
        setMinimumSectionSize(smallestCell);
    }

protected:
    void paintSection(QPainter* painter, const QRect& rect, int section) const override {
        painter->fillRect(rect, theme::colours().surface);
        painter->fillRect(rect.adjusted(0, rect.height() - 1, 0, 0), theme::colours().line);
        drawText(*painter, textRectOf(rect, section),
                 model()->headerData(section, orientation()).toString(),
                 theme::font(theme::Type::Body, rect.width() < 40 ? 11 : 14),
                 theme::colours().muted,
                 model()->headerData(section, orientation(), Qt::TextAlignmentRole).toInt());
    }
};

class CrossTableDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        const theme::Colours& colours = theme::colours();
        const QRect box = option.rect.adjusted(1, 1, -1, -1);
        const QColor outline =
            option.state.testFlag(QStyle::State_HasFocus) ? colours.text : QColor();
        if (index.column() < CrossTableModel::FirstOpponent) {
            drawBox(*painter, box, 4, colours.surface, outline);
            theme::Type type = theme::Type::Heading;
            if (option.rect.height() >= roomyRow) {
                type = theme::Type::Title;
            } else if (option.widget->width() < narrowTable) {
                type = theme::Type::Strong;
            }
            drawText(*painter, textRectOf(option.rect, index.column()), index.data().toString(),
                     type, index.column() == CrossTableModel::Name ? colours.text : colours.muted,
                     index.data(Qt::TextAlignmentRole).toInt());
            return;
        }
        const QVariant share = index.data(CrossTableModel::shareRole);
        const double lead = share.toDouble() - 0.5;
        const QColor fill = share.isValid()
                                ? theme::faded(lead >= 0 ? colours.accent : colours.series[1],
                                               0.06 + std::abs(lead))
                                : colours.window;
        drawBox(*painter, box, 4, fill, outline);
        drawText(*painter, option.rect, index.data().toString(),
                 option.rect.width() >= roomyRow ? theme::Type::Heading : theme::Type::Body,
                 colours.text);
    }

    // Not Qt::ToolTipRole, which would take a player's name for HTML.
    bool helpEvent(QHelpEvent* event, QAbstractItemView* view,
                   const QStyleOptionViewItem& /*option*/, const QModelIndex& index) override {
        const QString text = index.data(Qt::AccessibleTextRole).toString();
        QToolTip::showText(event->globalPos(), text.isEmpty() ? text : plainToolTip(text), view);
        return true;
    }
};

} // namespace

CrossTable::CrossTable(CrossTableModel* tournament)
    : m_table(makeTable(tournament, tr("Standings and cross table"), CrossTableModel::Name)) {
    m_table->setHorizontalHeader(new CrossTableHeader(m_table));
    m_table->setItemDelegate(new CrossTableDelegate(m_table));
    m_table->setSelectionMode(QAbstractItemView::NoSelection);
    setLayout(makeColumn({m_table}));
    const auto choose = [this, tournament](const QModelIndex& cell) {
        if (const auto pairing = tournament->pairingAt(cell); pairing && isVisible()) {
            emit pairingChosen(*pairing);
        }
    };
    // The connections are queued, because the receiver of pairingChosen hides this table.
    connect(m_table, &QTableView::clicked, this, choose, Qt::QueuedConnection);
    connect(m_table, &QTableView::activated, this, choose, Qt::QueuedConnection);
    connect(tournament, &CrossTableModel::modelReset, this, &CrossTable::fitCells);
}

void CrossTable::resizeEvent(QResizeEvent* /*event*/) {
    fitCells();
}

void CrossTable::fitCells() {
    QHeaderView* header = m_table->horizontalHeader();
    const int players = std::max(1, m_table->model()->rowCount());
    const int row = std::clamp((height() - header->sizeHint().height()) / players, 30,
                               width() > 900 ? largestCell : roomyRow - 1);
    const int scale = row >= roomyRow ? 3 : 2;
    const bool narrow = width() < narrowTable;
    const int rank = 22 * scale;
    const int wins = narrow ? 54 : 32 * scale;
    const int room = width() - rank - wins - 2 * theme::grid;
    const int name = narrow ? 150 : 88 * scale;
    const int cell = std::clamp((room - name) / players, smallestCell, largestCell);

    m_table->verticalHeader()->setDefaultSectionSize(row);
    header->setDefaultSectionSize(cell);
    header->resizeSection(CrossTableModel::Rank, rank);
    header->resizeSection(CrossTableModel::Name, std::max(name, room - players * cell));
    header->resizeSection(CrossTableModel::Wins, wins);
}

} // namespace playbench
