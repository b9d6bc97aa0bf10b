#pragma once

#include "models/support/TableModel.h"
#include "rules/town/Simulation.h"

namespace playbench {

/// Encounters in words. The town's own log has one line for each, and the other stories add
/// details.
class EncounterLogModel : public TableModel {
    Q_OBJECT

public:
    enum Role { OutcomeRole = Qt::UserRole, ReasonsRole, SwappedRole };

    /// Whose story the entries tell.
    enum class Story { Town, Kid, Basket };

    struct Entry {
        Encounter encounter;
        Resident subject = {}; ///< the kid, or whoever brought the basket
    };

    explicit EncounterLogModel(QObject* parent = nullptr);

    QVariant data(const QModelIndex& index, int role = Qt::DisplayRole) const override;

    void reset(std::shared_ptr<const Town> town, std::vector<Entry> entries,
               Story story = Story::Town);

    const Encounter& encounter(int row) const {
        return m_entries.at(static_cast<std::size_t>(row)).encounter;
    }

private:
    std::size_t rows() const override { return m_entries.size(); }
    QString text(std::size_t row, int column) const override;
    QString headline(const Entry& entry) const;
    QString details(const Entry& entry) const;

    std::shared_ptr<const Town> m_town;
    std::vector<Entry> m_entries;
    Story m_story = Story::Town;
};

} // namespace playbench
