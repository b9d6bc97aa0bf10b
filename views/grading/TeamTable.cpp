#include "views/grading/TeamTable.h"

#include "views/widgets/Controls.h"

#include <QHeaderView>
#include <QStyledItemDelegate>

namespace playbench {
namespace {

/// Draws a row that needs the instructor's decision in bold and in the caution colour.
class TeamDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

protected:
    void initStyleOption(QStyleOptionViewItem* option, const QModelIndex& index) const override {
        QStyledItemDelegate::initStyleOption(option, index);
        if (index.data(TeamTableModel::needsInstructorRole).toBool()) {
            option->font = theme::font(theme::Type::Strong);
            option->fontMetrics = QFontMetrics(option->font);
            option->palette.setColor(QPalette::Text, theme::colours().caution);
        }
    }
};

} // namespace

QTableView* makeTeamTable(TeamSelection* chosen, const QString& name) {
    QTableView* table = makeTable(chosen->sorted(), name, TeamTableModel::Team);
    table->setSelectionModel(chosen->selection());
    table->setItemDelegate(new TeamDelegate(table));
    table->horizontalHeader()->setMaximumSectionSize(26 * theme::grid);
    return table;
}

} // namespace playbench
