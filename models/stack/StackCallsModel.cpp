#include "models/stack/StackCallsModel.h"

#include "models/engine/text/Wording.h"

namespace playbench {
namespace {

/// Returns `steps` with a step added for each call, holding the expected result.
std::vector<StackStep> withCalls(std::vector<StackStep> steps,
                                 const std::vector<StackCall>& calls) {
    StacksByRules rules;
    for (const StackStep& step : steps) {
        rules.apply(step.call);
    }
    for (const StackCall& call : calls) {
        steps.push_back({call, rules.apply(call)});
    }
    return steps;
}

std::vector<StackStep> withoutAnswers(const std::vector<StackStep>& steps) {
    std::vector<StackCall> calls;
    std::ranges::transform(steps, std::back_inserter(calls), &StackStep::call);
    return withCalls({}, calls);
}

void applyStackCall(const StackCall& call, StackModel& stack) {
    if (call.method == "new") {
        stack.assign({});
    } else if (call.method == "push") {
        stack.push(call.text);
    } else if (call.method == "pop") {
        stack.pop();
    } else if (call.method == "peek") {
        stack.peek();
    }
}

} // namespace

StackCallsModel::StackCallsModel(StageCode* code) : m_code(code) {
    m_playTimer.setInterval(700);
    connect(&m_playTimer, &QTimer::timeout, this, [this] {
        if (m_position + 1 >= lastPosition()) {
            m_playTimer.stop();
        }
        goTo(m_position + 1);
    });
    connect(&m_list, &ResultListModel::chosen, this,
            [this](int row) { step(row + 1 - static_cast<int>(m_position)); });
    connect(code, &StageCode::stateChanged, this, [this] {
        m_playTimer.stop();
        m_runner = m_code->session() ? std::make_shared<StackRunner>(m_code->session()) : nullptr;
        answerAll();
    });
}

bool StackCallsModel::hasStack(const QString& name) const {
    return std::ranges::any_of(m_steps,
                               [&](const StackStep& step) { return step.call.stack == name; });
}

const FieldPicture* StackCallsModel::picture(const QString& name, std::size_t callsBack) const {
    if (m_position <= callsBack) {
        return nullptr;
    }
    const auto& pictures = m_steps[m_position - callsBack - 1].pictures;
    return pictures.contains(name) ? &pictures.at(name) : nullptr;
}

std::optional<CheckedCall> StackCallsModel::currentCall() const {
    return m_position == 0 ? std::nullopt : std::optional(m_steps[m_position - 1].result);
}

void StackCallsModel::call(const StackCall& call) {
    append([this, call] {
        std::vector<StackCall> calls;
        for (const QString& name : {call.stack, call.method == "equals" ? call.text : call.stack}) {
            const auto made = m_steps.begin() + static_cast<std::ptrdiff_t>(m_position);
            const StackCall making{name, "new"};
            if (std::ranges::find(m_steps.begin(), made, making, &StackStep::call) == made &&
                std::ranges::count(calls, making) == 0) {
                calls.push_back(making);
            }
        }
        calls.push_back(call);
        return calls;
    });
}

void StackCallsModel::copyAToB() {
    append([this] {
        std::vector<StackCall> calls;
        for (auto rest = m_a.stack().view(); !rest.isEmpty();) {
            calls.push_back({"b", "push", "typed", qString(rest.pop())});
        }
        calls.push_back({"b", "new"});
        std::ranges::reverse(calls);
        return calls;
    });
}

/// `makeCalls` runs only when its turn in the queue comes, since an earlier call may still be
/// running.
void StackCallsModel::append(const std::function<std::vector<StackCall>()>& makeCalls) {
    m_playTimer.stop();
    const auto extended = [this, makeCalls] {
        return withCalls(
            {m_steps.begin(), m_steps.begin() + static_cast<std::ptrdiff_t>(m_position)},
            makeCalls());
    };
    if (!m_code->isOn()) {
        const std::vector<StackStep> steps = extended();
        show(steps, steps.size());
        return;
    }
    if (!m_runner) {
        return;
    }
    m_code->tasks().add([this, extended] {
        return [this, runner = m_runner, first = m_position,
                steps = extended()](const JobControl& control) mutable {
            for (std::size_t place = first; place < steps.size(); ++place) {
                runner->answer(steps, place, control);
                if (steps[place].result.endedJava) {
                    steps.erase(steps.begin() + static_cast<std::ptrdiff_t>(place) + 1,
                                steps.end());
                }
            }
            return [this, first, steps] {
                if (m_position != first) {
                    m_shownSteps = 0;
                }
                show(steps, steps.size());
            };
        };
    });
}

void StackCallsModel::load(const std::vector<StackCall>& calls) {
    m_playTimer.stop();
    m_isCase = false;
    m_shownSteps = 0;
    show(withCalls({}, calls), calls.size());
    answerAll();
}

void StackCallsModel::playCase(const std::vector<StackCall>& calls) {
    m_playTimer.stop();
    m_isCase = true;
    m_shownSteps = 0;
    show(withCalls({}, calls), 1);
    if (m_runner) {
        answerAll();
    }
}

void StackCallsModel::answerAll() {
    if (!m_code->isOn()) {
        m_isCase = false;
        show(withoutAnswers(m_steps), m_position);
        return;
    }
    if (!m_runner) {
        emit changed(); // Keep showing the last good picture.
        return;
    }
    m_code->tasks().replace([this, runner = m_runner, steps = withoutAnswers(m_steps),
                             isCase = m_isCase](const JobControl& control) mutable {
        std::size_t answered = runner->answerUntilWrong(steps, control);
        if (isCase && answered > 0 && !steps[answered - 1].result.isWrong) {
            runner->uncoverFault(steps, control);
            answered = steps.size();
        }
        return [this, steps, answered, isCase] {
            constexpr std::size_t mostPlayed = 6;
            m_isCase = false;
            if (isCase && answered > 1) {
                m_playTimer.start();
            }
            show(steps, isCase ? answered - std::min(answered - 1, mostPlayed) : answered);
        };
    });
}

void StackCallsModel::step(int calls) {
    m_playTimer.stop();
    goTo(static_cast<std::size_t>(std::max(1, static_cast<int>(m_position) + calls)));
}

/// Returns the furthest position that can be shown. With the student's code, that is the last call
/// that it has answered.
std::size_t StackCallsModel::lastPosition() const {
    const auto open =
        std::ranges::find_if(m_steps, [](const StackStep& step) { return !step.result.actual; });
    return open == m_steps.begin() ? m_steps.size()
                                   : static_cast<std::size_t>(open - m_steps.begin());
}

void StackCallsModel::show(std::vector<StackStep> steps, std::size_t position) {
    m_steps = std::move(steps);
    QList<ResultListModel::Row> rows;
    const std::size_t answered = lastPosition();
    for (const StackStep& step : m_steps) {
        rows << (std::cmp_less(rows.size(), answered)
                     ? ResultListModel::Row::of(step.result)
                     : ResultListModel::Row{step.result.call, {}, ResultListModel::Mark::NotYet});
    }
    m_list.setRows(rows, static_cast<int>(position) - 1);
    goTo(position);
}

void StackCallsModel::goTo(std::size_t position) {
    m_position = std::min(position, lastPosition());
    if (m_shownSteps > 0 && m_position == m_shownSteps + 1) {
        applyStackCall(m_steps[m_shownSteps].call, *stack(m_steps[m_shownSteps].call.stack));
    } else if (m_position != m_shownSteps || m_position == 0) {
        StackModel a;
        StackModel b;
        for (const StackStep& step : std::span(m_steps).first(m_position)) {
            applyStackCall(step.call, step.call.stack == "a" ? a : b);
        }
        m_a.assign(a.stack());
        m_b.assign(b.stack());
    }
    m_shownSteps = m_position;
    m_list.setCurrent(static_cast<int>(m_position) - 1);
    emit changed();
}

} // namespace playbench
