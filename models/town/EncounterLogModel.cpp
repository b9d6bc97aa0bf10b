#include "models/town/EncounterLogModel.h"

#include "models/engine/text/Wording.h"
#include "models/town/EncounterText.h"

namespace playbench {

EncounterLogModel::EncounterLogModel(QObject* parent) : TableModel({{tr("Encounter")}}, parent) {}

QVariant EncounterLogModel::data(const QModelIndex& index, int role) const {
    if (!checkIndex(index) || !index.isValid()) {
        return {};
    }
    const Entry& entry = m_entries[static_cast<std::size_t>(index.row())];
    switch (role) {
    case OutcomeRole:
        return m_story == Story::Town ? encounterLine(*m_town, entry.encounter) : headline(entry);
    case ReasonsRole:
        return m_story == Story::Town ? QString() : details(entry);
    case SwappedRole:
        return entry.encounter.swapped();
    default:
        return TableModel::data(index, role);
    }
}

void EncounterLogModel::reset(std::shared_ptr<const Town> town, std::vector<Entry> entries,
                              Story story) {
    beginResetModel();
    m_town = std::move(town);
    m_entries = std::move(entries);
    m_story = story;
    endResetModel();
}

QString EncounterLogModel::text(std::size_t row, int /*column*/) const {
    return headline(m_entries[row]) + ' ' + details(m_entries[row]);
}

QString EncounterLogModel::headline(const Entry& entry) const {
    if (m_story == Story::Town) {
        return encounterOutcome(*m_town, entry.encounter);
    }
    return (m_story == Story::Kid ? decisionOf : handOverOf)(*m_town, entry.encounter,
                                                             entry.subject);
}

QString EncounterLogModel::details(const Entry& entry) const {
    if (m_story == Story::Town) {
        return encounterReasons(*m_town, entry.encounter);
    }
    return tr("Round %1. %2")
        .arg(countText(entry.encounter.round + 1),
             m_story == Story::Kid ? offerTo(*m_town, entry.encounter, entry.subject)
                                   : encounterReasons(*m_town, entry.encounter));
}

} // namespace playbench
