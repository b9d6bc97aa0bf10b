#include "models/baskets/ScaleModel.h"

namespace playbench {

ScaleModel::ScaleModel(StageCode* code) : m_code(code) {
    connect(code, &StageCode::stateChanged, this, [this] {
        m_isGridStale = true;
        refresh();
    });
}

void ScaleModel::weigh(const Basket& first, const Basket& second, bool runsMain) {
    m_baskets = {first, second};
    m_runsMain = runsMain;
    refresh();
}

std::optional<CheckedCall> ScaleModel::currentCall() const {
    return m_list.current() < 0
               ? std::nullopt
               : std::optional(m_weighing.calls.at(static_cast<std::size_t>(m_list.current())));
}

void ScaleModel::refresh() {
    if (!m_code->isOn()) {
        show({{}, m_baskets, compare(m_baskets[0], m_baskets[1])});
        return;
    }
    const auto session = m_code->session();
    if (!session) {
        return; // keep showing the last result
    }
    m_code->tasks().replace(
        [this, session, baskets = m_baskets, runsMain = m_runsMain](const JobControl& control) {
            return [this, weighing = weighByCode(baskets, runsMain, *session, control)] {
                show(weighing);
            };
        });
    if (m_isGridStale) {
        m_code->tasks().run([this, session](const JobControl& control) {
            return [this, grid = compareGridByCode(*session, control)] {
                m_grid = grid;
                m_isGridStale = false;
                emit gridChanged();
            };
        });
    }
}

void ScaleModel::show(Weighing weighing) {
    m_weighing = std::move(weighing);
    const std::vector<CheckedCall>& calls = m_weighing.calls;
    QList<ResultListModel::Row> rows;
    std::ranges::transform(calls, std::back_inserter(rows), ResultListModel::Row::of);
    m_list.setRows(
        rows, static_cast<int>(std::ranges::find_if(calls, &CheckedCall::isWrong) - calls.begin()));
    emit weighed();
}

} // namespace playbench
