#pragma once

#include <QTableView>

#include <optional>

namespace playbench {

/// Divides a table's width among its columns, so that it never scrolls sideways. If they do not all
/// fit, it hides `spareColumn`, if given, and then narrows the widest columns.
class ColumnFitter : public QObject {
    Q_OBJECT

public:
    ColumnFitter(QTableView* table, std::optional<int> spareColumn);

    /// Recomputes the column widths. This happens automatically when the table is shown, is resized
    /// or gets its first rows.
    void fit();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QTableView* m_table;
    std::optional<int> m_spareColumn;
};

} // namespace playbench
