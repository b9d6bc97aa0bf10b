#pragma once

#include "models/support/TableModel.h"
#include "models/town/TownDocument.h"

namespace playbench {

/// The kids or the houses, a row each. Name, basket and preference can be edited.
class ResidentTableModel : public TableModel {
    Q_OBJECT

public:
    /// The first three are a roster's. The houses have two, and then what they began with.
    enum Columns { Name, Holds, Liking, Began, Content, Standing };

    ResidentTableModel(TownRole role, const TownModel* town, TownDocument* document,
                       QObject* parent = nullptr);

    Qt::ItemFlags flags(const QModelIndex& index) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role = Qt::EditRole) override;

    void addRow();
    void dropRows(std::vector<std::size_t> rows);

    /// The cells that can be edited, as a spreadsheet takes them.
    QString copy(std::span<const std::size_t> rows) const;

    /// From `at` on, or after the last row when `at` is not a cell.
    void paste(const QString& text, const QModelIndex& at);

signals:
    /// What was typed into a cell will not do, and nothing has changed.
    void refused(const QString& problem);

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
