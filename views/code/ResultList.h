#pragma once

#include "models/code/ResultListModel.h"
#include "views/theme/Theme.h"

#include <QListView>

namespace playbench {

/// A view of a ResultListModel. Each row has a status icon, its text, and its result on the right.
class ResultList : public QListView {
    Q_OBJECT

public:
    ResultList(ResultListModel* results, const QString& name, theme::Type type = theme::Type::Code);

    /// Puts each result under its text, for long calls in a narrow list.
    void useTwoLines();

protected:
    void currentChanged(const QModelIndex& current, const QModelIndex& previous) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void showCurrent();

    ResultListModel* m_results;
};

} // namespace playbench
