#pragma once

#include "models/engine/code/stages/CheckedCall.h"

#include <QAbstractListModel>

namespace playbench {

/// Calls or checks, each with its result. One of them is current.
class ResultListModel : public QAbstractListModel {
    Q_OBJECT

public:
    enum class Mark { None, Right, Wrong, Open, NotYet };
    enum Role { ValueRole = Qt::UserRole, MarkRole };

    struct Row {
        QString text;
        QString value = {};
        Mark mark = Mark::None;

        /// With the student's answer where there is one, and else the rules'.
        static Row of(const CheckedCall& call);
    };

    int rowCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role = Qt::DisplayRole) const override;

    /// -1 while there are no rows.
    int current() const { return m_current; }

    /// Neither signals chosen().
    void setRows(QList<Row> rows, int current);
    void setCurrent(int row);

    /// As the user does.
    void choose(int row);

signals:
    void currentChanged();
    void chosen(int row);

private:
    QList<Row> m_rows;
    int m_current = -1;
};

} // namespace playbench
