#pragma once

#include <QTableView>

#include <optional>

namespace playbench {

/// Shares a table's width among its columns, so that it never scrolls sideways. When they do not
/// all fit it hides the spare column, if there is one, and then narrows the widest.
class ColumnFitter : public QObject {
    Q_OBJECT

public:
    ColumnFitter(QTableView* table, std::optional<int> spareColumn);

    /// It does this by itself when the table appears, changes size or gets its first rows.
    void fit();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QTableView* m_table;
    std::optional<int> m_spareColumn;
};

} // namespace playbench
