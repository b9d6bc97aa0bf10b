#pragma once

#include "models/engine/code/stages/CheckedCall.h"

#include <QAbstractListModel>

namespace playbench {

/// A list of method calls or checks, each with its result. One row is the current row.
class ResultListModel : public QAbstractListModel {
    Q_OBJECT

public:
    /// The status icon of a row. Open needs a look, and NotYet is not written or not checked yet.
    enum class Mark { None, Right, Wrong, Open, NotYet };

    enum Role { ValueRole = Qt::UserRole, MarkRole };

    struct Row {
        QString text;
        QString value = {};
        Mark mark = Mark::None;

        /// Returns a row that shows the student's answer, or the expected one if their code was not
        /// run.
        static Row of(const CheckedCall& call);
    };

    int rowCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role = Qt::DisplayRole) const override;

    /// Returns the current row, or -1 if the list is empty.
    int current() const { return m_current; }

    /// Replaces all rows and sets the current one, without emitting chosen().
    void setRows(QList<Row> rows, int current);

    /// Sets the current row, clamped to the list, without emitting chosen().
    void setCurrent(int row);

    /// Makes `row` current on the user's behalf, and emits chosen() if the current row changed.
    void choose(int row);

signals:
    void currentChanged();
    void chosen(int row);

private:
    QList<Row> m_rows;
    int m_current = -1;
};

} // namespace playbench
