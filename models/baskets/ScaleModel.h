#pragma once

#include "models/code/ResultListModel.h"
#include "models/code/StageCode.h"
#include "models/engine/code/stages/BasketCalls.h"

namespace playbench {

/// Two baskets on the scale, weighed by the rules or by the student's code.
class ScaleModel : public QObject {
    Q_OBJECT

public:
    explicit ScaleModel(StageCode* code);

    /// With `runsMain`, the student's main is given them as a line too.
    void weigh(const Basket& first, const Basket& second, bool runsMain = false);

    /// The last that was finished. By the rules it has no calls.
    const Weighing& weighing() const { return m_weighing; }

    /// Empty until the student's code has filled it.
    const ComparedGrid& grid() const { return m_grid; }

    ResultListModel* list() { return &m_list; }
    std::optional<CheckedCall> currentCall() const;

signals:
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
