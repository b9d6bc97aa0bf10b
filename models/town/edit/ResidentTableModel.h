#pragma once

#include "models/support/TableModel.h"
#include "models/town/TownDocument.h"

namespace playbench {

/// A table of a town's kids or its houses. Name, basket and preference can be edited.
class ResidentTableModel : public TableModel {
    Q_OBJECT

public:
    /// The kids' columns; the first three match RosterColumn. The houses' table has Name, Holds and
    /// then the starting basket.
    enum Columns { Name, Holds, PreferenceName, Began, SatisfactionScore, Standing };

    ResidentTableModel(TownRole role, const TownModel* town, TownDocument* document,
                       QObject* parent = nullptr);

    Qt::ItemFlags flags(const QModelIndex& index) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role = Qt::EditRole) override;

    void addRow();
    /// Deletes the kids or houses in these rows.
    void dropRows(std::vector<std::size_t> rows);

    /// Returns the editable cells of `rows` as tab-separated text, for the clipboard.
    QString copy(std::span<const std::size_t> rows) const;

    /// Pastes spreadsheet text starting at cell `at`, or after the last row if `at` is invalid.
    void paste(const QString& text, const QModelIndex& at);

signals:
    /// Emitted when the text typed into a cell is invalid. The town is unchanged.
    void editRejected(const QString& problem);

private:
    std::size_t rows() const override { return m_town->town().count(m_role); }
    QString text(std::size_t row, int column) const override;
    bool isEditable(int column) const;

    TownRole m_role;
    const TownModel* m_town;
    TownDocument* m_document;
    bool m_resetting = false;
};

} // namespace playbench
