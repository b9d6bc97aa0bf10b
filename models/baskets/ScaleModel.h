#pragma once

#include "models/code/ResultListModel.h"
#include "models/code/StageCode.h"
#include "models/engine/code/stages/BasketCalls.h"

namespace playbench {

/// Compares two baskets for the Baskets page, by the rules or by the student's code.
class ScaleModel : public QObject {
    Q_OBJECT

public:
    explicit ScaleModel(StageCode* code);

    /// Compares two baskets, and emits weighed() when done. With `runsMain`, the student's main is
    /// also run with the baskets as its input line.
    void weigh(const Basket& first, const Basket& second, bool runsMain = false);

    /// Returns the last finished comparison. Its `calls` are empty when the student's code is off.
    const Weighing& weighing() const { return m_weighing; }

    /// Returns the student's verdicts on every pair of sample baskets. It is empty until their code
    /// has run.
    const ComparedGrid& grid() const { return m_grid; }

    /// Returns the list of calls that the last comparison made to the student's code.
    ResultListModel* list() { return &m_list; }

    /// Returns the call that is selected in list(), or nullopt if none is.
    std::optional<CheckedCall> currentCall() const;

signals:
    /// Emitted when weighing() holds a new comparison of two baskets.
    void weighed();
    void gridChanged();

private:
    void refresh();
    void show(Weighing weighing);

    StageCode* m_code;
    std::array<Basket, 2> m_baskets;
    bool m_runsMain = false;
    bool m_isGridStale = true;
    Weighing m_weighing;
    ComparedGrid m_grid;
    ResultListModel m_list;
};

} // namespace playbench
