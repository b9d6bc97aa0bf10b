#pragma once

#include <QAbstractTableModel>

#include <vector>

namespace playbench {

/// A base class for table models with fixed columns of plain text.
class TableModel : public QAbstractTableModel {
    Q_OBJECT

public:
    struct Column {
        QString title;
        Qt::Alignment alignment = Qt::AlignLeft;
    };

    int rowCount(const QModelIndex& parent = {}) const final;
    int columnCount(const QModelIndex& parent = {}) const final;
    QVariant data(const QModelIndex& index, int role = Qt::DisplayRole) const override;
    QVariant headerData(int section, Qt::Orientation orientation,
                        int role = Qt::DisplayRole) const override;

protected:
    TableModel(std::vector<Column> columns, QObject* parent = nullptr);

    virtual std::size_t rows() const = 0;
    virtual QString text(std::size_t row, int column) const = 0;

    /// Emits dataChanged() for all columns of the rows `first` to `last`, inclusive.
    void rowsChanged(std::size_t first, std::size_t last);

private:
    QVariant alignmentOf(int column) const;

    std::vector<Column> m_columns;
};

} // namespace playbench
