#pragma once

#include "models/support/TableModel.h"
#include "rules/town/Simulation.h"

#include <deque>
#include <span>

namespace playbench {

/// The latest encounters in words, newest first.
class EncounterLogModel : public TableModel {
    Q_OBJECT

public:
    static constexpr std::size_t capacity = 100;
    enum Role { OutcomeRole = Qt::UserRole, ReasonsRole, SwappedRole, RoundRole };

    explicit EncounterLogModel(QObject* parent = nullptr);

    QVariant data(const QModelIndex& index, int role = Qt::DisplayRole) const override;

    void reset(std::shared_ptr<const Town> town);

    /// Takes them oldest first.
    void add(std::span<const Encounter> encounters);

    const Encounter& encounter(int row) const {
        return m_entries.at(static_cast<std::size_t>(row));
    }

private:
    std::size_t rows() const override { return m_entries.size(); }
    QString text(std::size_t row, int column) const override;

    std::shared_ptr<const Town> m_town;
    std::deque<Encounter> m_entries;
};

} // namespace playbench
