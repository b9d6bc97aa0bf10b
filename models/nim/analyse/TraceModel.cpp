#include "models/nim/analyse/TraceModel.h"

#include "models/engine/text/Wording.h"

namespace playbench {

TraceModel::TraceModel() {
    connect(&m_list, &ResultListModel::currentChanged, this, &TraceModel::showStep);
    connect(&m_tasks, &TaskQueue::failed, this,
            [this](const QString& message) { show({}, message); });
}

void TraceModel::trace(const PlayerSpec& player, const PlayerOptions& rules,
                       const Position& tower) {
    m_tasks.replace([=, this](const JobControl& control) {
        return [this, trace = tracePlayer(player, rules, tower, control)] { show(trace, {}); };
    });
}

void TraceModel::clear() {
    m_tasks.stop();
    show({}, {});
}

const PlayerTrace::Step* TraceModel::currentStep() const {
    return m_list.current() < 0 ? nullptr
                                : &m_trace.steps.at(static_cast<std::size_t>(m_list.current()));
}

QString TraceModel::printed() const {
    const int stepsTaken = m_list.current() + 1;
    QString text;
    for (const PlayerTrace::Step& step :
         std::span(m_trace.steps).first(static_cast<std::size_t>(stepsTaken))) {
        text += step.call.printed;
    }
    return text;
}

void TraceModel::show(PlayerTrace trace, const QString& failure) {
    m_trace = std::move(trace);
    m_failure = failure;
    QList<ResultListModel::Row> rows;
    for (const PlayerTrace::Step& step : m_trace.steps) {
        rows << ResultListModel::Row::of(step.call);
    }
    m_list.setRows(rows, static_cast<int>(rows.size()) - 1);
}

/// A step that adds or removes one element uses push or pop, so that the view animates it.
void TraceModel::showStep() {
    const PureStack<std::string> next =
        currentStep() != nullptr ? currentStep()->held : PureStack<std::string>();
    const auto isOneMore = [](PureStack<std::string> taller,
                              const PureStack<std::string>& shorter) {
        if (taller.isEmpty()) {
            return false;
        }
        taller.pop();
        return taller == shorter;
    };
    if (isOneMore(next, m_stack.stack())) {
        m_stack.push(qString(next.peek()));
    } else if (isOneMore(m_stack.stack(), next)) {
        m_stack.pop();
    } else {
        m_stack.assign(next);
    }
    emit changed();
}

} // namespace playbench
