#include "models/town/edit/ResidentTableModel.h"

#include "models/engine/formats/Csv.h"
#include "models/engine/text/RulesText.h"
#include "models/engine/town/Roster.h"
#include "models/town/village/EncounterText.h"

namespace playbench {
namespace {

std::vector<TableModel::Column> residentColumns(TownRole role) {
    if (role == TownRole::House) {
        return {{QObject::tr("House")}, {QObject::tr("Holds")}, {QObject::tr("Began with")}};
    }
    return {{QObject::tr("Kid")},
            {QObject::tr("Holds")},
            {QObject::tr("Preference")},
            {QObject::tr("Began with")},
            {QObject::tr("Satisfaction"), Qt::AlignRight},
            {QObject::tr("Now")}};
}

} // namespace

ResidentTableModel::ResidentTableModel(TownRole role, const TownModel* town, TownDocument* document,
                                       QObject* parent)
    : TableModel(residentColumns(role), parent), m_role(role), m_town(town), m_document(document) {
    // Editing one cell restarts the run, but must not cost the user their place in the table.
    connect(town, &TownModel::aboutToRestart, this, [this](const Town& next) {
        m_resetting = next.count(m_role) != rows();
        if (m_resetting) {
            beginResetModel();
        }
    });
    connect(town, &TownModel::restarted, this, [this] {
        if (m_resetting) {
            endResetModel();
        }
    });
    connect(town, &TownModel::advanced, this, [this] {
        if (rows() > 0) {
            rowsChanged(0, rows() - 1);
        }
    });
}

bool ResidentTableModel::isEditable(int column) const {
    return column <= (m_role == TownRole::Kid ? PreferenceName : Holds);
}

Qt::ItemFlags ResidentTableModel::flags(const QModelIndex& index) const {
    return TableModel::flags(index).setFlag(Qt::ItemIsEditable,
                                            index.isValid() && isEditable(index.column()));
}

bool ResidentTableModel::setData(const QModelIndex& index, const QVariant& value, int role) {
    if (role != Qt::EditRole || !flags(index).testFlag(Qt::ItemIsEditable) ||
        value == index.data()) {
        return false;
    }
    const auto column = static_cast<RosterColumn>(index.column());
    const std::string typed = value.toString().toStdString();
    const auto row = static_cast<std::size_t>(index.row());
    try {
        TownDraft::Row tried;
        setRosterCell(tried, column, typed, m_town->town().preferences());
    } catch (const InputError& error) {
        emit editRejected(tr("%1: %2").arg(text(row, Name), messageOf(error)));
        return false;
    }
    m_document->edit([=, whose = m_role](TownDraft& draft) {
        setRosterCell(draft.rows(whose).at(row), column, typed, draft.preferences);
    });
    return true;
}

void ResidentTableModel::addRow() {
    m_document->edit([role = m_role](TownDraft& draft) { draft.addRow(role); });
}

void ResidentTableModel::dropRows(std::vector<std::size_t> rows) {
    m_document->edit(
        [role = m_role, rows = std::move(rows), seen = this->rows()](TownDraft& draft) {
            // After an earlier removal, these numbers would mean other rows.
            if (draft.rows(role).size() >= seen) {
                draft.removeRows(role, rows);
            }
        });
}

QString ResidentTableModel::copy(std::span<const std::size_t> rows) const {
    std::string cells;
    for (const std::size_t row : rows) {
        for (int column = 0; isEditable(column); ++column) {
            cells += CsvCell(text(row, column).replace('\t', ' ')).written() +
                     (isEditable(column + 1) ? '\t' : '\n');
        }
    }
    return qString(cells);
}

void ResidentTableModel::paste(const QString& text, const QModelIndex& at) {
    const Resident first{m_role, static_cast<std::uint32_t>(at.isValid() ? at.row() : rowCount())};
    const auto column =
        static_cast<RosterColumn>(at.isValid() && isEditable(at.column()) ? at.column() : Name);
    m_document->edit([=, cells = text.toStdString()](TownDraft& draft) {
        pasteRoster(draft, cells, first, column);
    });
}

QString ResidentTableModel::text(std::size_t row, int column) const {
    const RecordedRun& run = *m_town->run();
    const Town& town = run.town();
    const Resident who{m_role, static_cast<std::uint32_t>(row)};
    const BasketId held = run.simulation().holdings().of(who);
    switch (who.isKid() || isEditable(column) ? column : Began) {
    case Name:
        return qString(town.nameOf(who));
    case Holds:
        return qString(town.basket(held).describe());
    case PreferenceName:
        return qString(town.preferenceOf(row).name);
    case Began:
        return qString(town.basket(town.startingHoldings().of(who)).describe());
    case SatisfactionScore:
        if (!m_town->isPlayable()) {
            return "–";
        }
        return (run.satisfaction().isExact() ? QString("%1") : tr("about %1"))
            .arg(run.satisfaction().of(town.kidPreferences()[row], held), 0, 'f', 2);
    default:
        return standingText(run.outcomes().byKid[row]);
    }
}

} // namespace playbench
