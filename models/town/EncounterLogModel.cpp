#include "models/town/EncounterLogModel.h"

#include "models/town/EncounterText.h"

namespace playbench {

EncounterLogModel::EncounterLogModel(QObject* parent) : TableModel({{tr("Encounter")}}, parent) {}

QVariant EncounterLogModel::data(const QModelIndex& index, int role) const {
    if (!checkIndex(index) || !index.isValid()) {
        return {};
    }
    const Encounter& entry = encounter(index.row());
    switch (role) {
    case OutcomeRole:
        return encounterOutcome(*m_town, entry);
    case ReasonsRole:
        return encounterReasons(*m_town, entry);
    case SwappedRole:
        return entry.swapped();
    case RoundRole:
        return static_cast<qulonglong>(entry.round + 1);
    default:
        return TableModel::data(index, role);
    }
}

void EncounterLogModel::reset(std::shared_ptr<const Town> town) {
    beginResetModel();
    m_town = std::move(town);
    m_entries.clear();
    endResetModel();
}

void EncounterLogModel::add(std::span<const Encounter> encounters) {
    if (encounters.empty()) {
        return;
    }
    const auto kept = encounters.last(std::min(encounters.size(), capacity));
    if (const std::size_t room = capacity - kept.size(); m_entries.size() > room) {
        beginRemoveRows({}, static_cast<int>(room), rowCount() - 1);
        m_entries.resize(room);
        endRemoveRows();
    }
    beginInsertRows({}, 0, static_cast<int>(kept.size()) - 1);
    m_entries.insert(m_entries.begin(), kept.rbegin(), kept.rend());
    endInsertRows();
}

QString EncounterLogModel::text(std::size_t row, int /*column*/) const {
    return encounterOutcome(*m_town, m_entries[row]) + ' ' +
           encounterReasons(*m_town, m_entries[row]);
}

} // namespace playbench
