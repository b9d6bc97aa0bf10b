#include "views/town/edit/ResidentsPanel.h"

#include "models/engine/text/Wording.h"
#include "views/widgets/ColumnFitter.h"

#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QShortcut>
#include <QStyledItemDelegate>

namespace playbench {
namespace {

/// Stops the run while a cell is being edited, and offers the town's preferences in a list.
class ResidentDelegate : public QStyledItemDelegate {
public:
    ResidentDelegate(TownModel* town, QObject* parent)
        : QStyledItemDelegate(parent), m_town(town) {}

    QWidget* createEditor(QWidget* parent, const QStyleOptionViewItem& option,
                          const QModelIndex& index) const override {
        m_town->setRunning(false);
        if (index.column() != ResidentTableModel::PreferenceName) {
            return QStyledItemDelegate::createEditor(parent, option, index);
        }
        auto* box = new QComboBox(parent);
        box->setAccessibleName(ResidentsPanel::tr("Preference"));
        for (const Preference& preference : m_town->town().preferences()) {
            box->addItem(qString(preference.name));
        }
        auto* self = const_cast<ResidentDelegate*>(this); // signals are not const
        connect(box, &QComboBox::activated, self, [self, box] { emit self->commitData(box); });
        return box;
    }

private:
    TownModel* m_town;
};

} // namespace

ResidentsPanel::ResidentsPanel(TownRole role, TownModel* town, TownDocument* document)
    : m_model(new ResidentTableModel(role, town, document, this)),
      m_table(makeTable(m_model,
                        role == TownRole::Kid ? tr("Table of kids") : tr("Table of houses"),
                        m_model->columnCount() - 1)) {
    const bool kids = role == TownRole::Kid;
    m_table->setItemDelegate(new ResidentDelegate(town, this));
    m_table->setSelectionMode(QAbstractItemView::ExtendedSelection);
    auto* columns = new ColumnFitter(m_table, kids ? std::optional<int>(ResidentTableModel::Began)
                                                   : std::nullopt);
    const auto fit = [town, columns] {
        if (!town->isRunning()) { // or the columns would keep changing width
            columns->fit();
        }
    };
    connect(town, &TownModel::advanced, columns, fit);
    connect(town, &TownModel::runningChanged, columns, fit);
    const auto onKeys = [this](QKeySequence::StandardKey keys, auto act) {
        new QShortcut(keys, m_table, this, act, Qt::WidgetShortcut);
    };
    onKeys(QKeySequence::Copy,
           [this] { QApplication::clipboard()->setText(m_model->copy(selectedRows())); });
    onKeys(QKeySequence::Paste, [this] { pasteAt(m_table->currentIndex()); });
    onKeys(QKeySequence::Delete, [this] { removeSelected(); });

    QPushButton* add = makeButton("plus", kids ? tr("Add kid") : tr("Add house"));
    QPushButton* remove = makeButton("close", kids ? tr("Remove kids") : tr("Remove houses"));
    QPushButton* paste = makeButton("paste", kids ? tr("Paste kids") : tr("Paste houses"));
    paste->setToolTip(tr("Add the rows copied from a spreadsheet"));
    remove->setEnabled(false);
    addTo(column(), {{m_table, 1}, m_note, makeRow({add, remove, paste, spacer})});

    connect(add, &QPushButton::clicked, this, [this] {
        m_rowToShow = m_model->rowCount();
        m_model->addRow();
    });
    connect(paste, &QPushButton::clicked, this, [this] { pasteAt({}); });
    connect(remove, &QPushButton::clicked, this, &ResidentsPanel::removeSelected);
    connect(m_model, &ResidentTableModel::editRejected, this, &ResidentsPanel::showProblem);

    const QItemSelectionModel* selection = m_table->selectionModel();
    const auto enableRemove = [=] { remove->setEnabled(selection->hasSelection()); };
    connect(selection, &QItemSelectionModel::selectionChanged, this, enableRemove);
    connect(document, &TownDocument::changed, this, [=, this] {
        showProblem({});
        if (const int row = std::exchange(m_rowToShow, -1); row >= 0) {
            m_table->selectionModel()->setCurrentIndex(
                m_model->index(std::min(row, m_model->rowCount() - 1), 0),
                QItemSelectionModel::ClearAndSelect | QItemSelectionModel::Rows);
        }
        enableRemove();
    });
    showProblem({});
}

std::vector<std::size_t> ResidentsPanel::selectedRows() const {
    // Walk the ranges, because Qt's selectedRows() takes seconds for 100,000 rows.
    std::vector<std::size_t> rows;
    for (const QItemSelectionRange& range : m_table->selectionModel()->selection()) {
        for (int row = range.top(); row <= range.bottom(); ++row) {
            rows.push_back(static_cast<std::size_t>(row));
        }
    }
    std::ranges::sort(rows);
    return rows;
}

void ResidentsPanel::removeSelected() {
    if (std::vector<std::size_t> rows = selectedRows(); !rows.empty()) {
        m_rowToShow = static_cast<int>(rows.front());
        m_model->dropRows(std::move(rows));
    }
}

void ResidentsPanel::pasteAt(const QModelIndex& cell) {
    m_rowToShow = cell.isValid() ? cell.row() : m_model->rowCount();
    m_model->paste(QApplication::clipboard()->text(), cell);
}

void ResidentsPanel::showProblem(const QString& problem) {
    m_note->setText(problem.isEmpty()
                        ? tr("Double-click or type to edit. A change starts a new run from here.")
                        : problem);
    setTone(m_note, problem.isEmpty() ? Tone::Muted : Tone::Danger);
}

} // namespace playbench
