#include "models/engine/code/stages/StackCall.h"

#include "models/engine/text/Wording.h"

#include <QObject>

namespace playbench {
namespace {

const QString stackDriver = "playbench.StackStage";

/// Returns the argument as Java source, with quotes for a string, so that a token never equals a
/// string.
QString elementText(const StackCall& call) {
    return call.kind == "token" ? call.text : javaLiteral(call.text);
}

QString stackArgumentText(const StackCall& call) {
    if (call.kind.isEmpty()) {
        return {};
    }
    if (call.kind == "null") {
        return "null";
    }
    if (call.kind == "stack") {
        return call.text;
    }
    if (call.kind == "object") {
        return "(Object) " + call.text;
    }
    if (call.kind == "copy") {
        return "new String(" + elementText(call) + ')';
    }
    return elementText(call);
}

QString callText(const StackCall& call) {
    if (call.method == "new") {
        return call.stack + " = new PureStack<>()";
    }
    return call.stack + '.' + call.method + '(' + stackArgumentText(call) + ')';
}

QString truthText(bool truth) {
    return truth ? "true" : "false";
}

/// Returns the stack as it prints. The two elements "x" and "y" print the same as the one element
/// "x, y".
QString printedForm(const PureStack<std::string>& stack) {
    QStringList texts;
    for (auto rest = stack.view(); !rest.isEmpty();) {
        const QString element = qString(rest.pop());
        texts << (element.startsWith('"') ? element.sliced(1).chopped(1)
                                          : element.section('#', 0, 0));
    }
    return texts.join(", ");
}

QString equalityReason(const PureStack<std::string>& one, const PureStack<std::string>& other) {
    if (one == other) {
        return QObject::tr("They hold the same elements, in the same order.");
    }
    if (printedForm(one) == printedForm(other)) {
        return QObject::tr("They print alike, but their elements differ.");
    }
    if (one.size() == other.size()) {
        return QObject::tr("The same size, but the elements or their order differ.");
    }
    return QObject::tr("Their sizes differ.");
}

/// Marks the step as wrong if its pictures show that it dropped an element, even though it returned
/// the right answer.
void noteLostElement(std::vector<StackStep>& steps, std::size_t index) {
    StackStep& step = steps[index];
    const QString& name = step.call.stack;
    if (index == 0 || step.result.isWrong || !steps[index - 1].pictures.contains(name) ||
        !step.pictures.contains(name)) {
        return;
    }
    StacksByRules rules;
    for (const StackStep& made : std::span(steps).first(index + 1)) {
        rules.apply(made.call);
    }
    for (auto rest = rules.stacks[name].view(); !rest.isEmpty();) {
        const QString element = qString(rest.pop());
        if (steps[index - 1].pictures.at(name).shows(element) &&
            !step.pictures.at(name).mayHold(element)) {
            step.result.expected = QObject::tr("keeps %1").arg(element);
            step.result.actual = QObject::tr("loses %1").arg(element);
            step.result.isWrong = true;
            return;
        }
    }
}

} // namespace

StackCall StackCall::parse(const QString& words) {
    const QString name = words.section(' ', 0, 0);
    return {name == "b" ? name : "a", words.section(' ', 1, 1), words.section(' ', 2, 2),
            words.section(' ', 3)};
}

CheckedCall StacksByRules::apply(const StackCall& call) {
    PureStack<std::string>& stack = stacks[call.stack];
    const QString text = callText(call);
    if (call.method == "new") {
        stack.clear();
        return {text, {}, QObject::tr("A new stack is empty.")};
    }
    if (call.method == "push") {
        stack.push(elementText(call).toStdString());
        return {text, {}, QObject::tr("The element goes on top.")};
    }
    if (call.method == "isEmpty") {
        return {text, truthText(stack.isEmpty()),
                QObject::tr("It holds %1.").arg(countText(stack.size(), "element"))};
    }
    if (call.method == "equals") {
        if (call.kind != "stack" && call.kind != "object") {
            return {text, "false", QObject::tr("Only a stack can be equal to a stack.")};
        }
        const PureStack<std::string>& other = stacks[call.text];
        return {text, truthText(stack == other), equalityReason(stack, other)};
    }
    if (stack.isEmpty()) {
        return {text, "throws NoSuchElementException",
                QObject::tr("The stack is empty, so it has no top. Nothing changes.")};
    }
    if (call.method == "pop") {
        return {text, qString(stack.pop()), QObject::tr("The top is removed and returned.")};
    }
    return {text, qString(stack.peek()), QObject::tr("The top is returned, and stays.")};
}

JavaReply StackRunner::make(const StackCall& call, const JobControl& control) {
    return m_session->call(stackDriver, "call", {call.stack, call.method, call.kind, call.text},
                           control);
}

void StackRunner::answer(std::vector<StackStep>& steps, std::size_t index,
                         const JobControl& control) {
    JavaReply reply{JavaReply::Ending::Returned};
    if (std::exchange(m_position, std::nullopt) != index || !m_session->isRunning()) {
        reply = m_session->call(stackDriver, "start", {m_session->java().className}, control);
        for (std::size_t earlier = 0; earlier < index && !reply.endedJava(); ++earlier) {
            if (!steps[earlier].result.endedJava) {
                reply = make(steps[earlier].call, control);
            }
        }
    }
    StackStep& step = steps[index];
    if (!reply.endedJava()) {
        reply = make(step.call, control);
    }
    step.result = m_session->compare(
        step.result, reply,
        {"PureStack", step.call.method == "new" ? "<init>()" : step.call.method});
    step.pictures = index > 0 ? steps[index - 1].pictures : decltype(step.pictures)();
    if (reply.endedJava()) {
        return;
    }
    const QJsonObject pictures =
        m_session->call(stackDriver, "pictures", {}, control).value.toObject();
    for (const QString& name : pictures.keys()) {
        const FieldPicture picture(pictures[name]);
        const bool hadCycle =
            step.pictures.contains(name) && !step.pictures.at(name).cycle().isEmpty();
        if (!hadCycle && !picture.cycle().isEmpty() && step.result.detail.isEmpty()) {
            step.result.detail =
                QObject::tr("The nodes now form a cycle: following %1 never reaches null.")
                    .arg(picture.cycle());
        }
        step.pictures.insert_or_assign(name, picture);
    }
    noteLostElement(steps, index);
    m_position = index + 1;
}

std::size_t StackRunner::answerUntilWrong(std::vector<StackStep>& steps,
                                          const JobControl& control) {
    m_position.reset();
    for (std::size_t index = 0; index < steps.size(); ++index) {
        answer(steps, index, control);
        if (steps[index].result.isWrong) {
            return index + 1;
        }
    }
    return steps.size();
}

void StackRunner::uncoverFault(std::vector<StackStep>& steps, const JobControl& control) {
    StacksByRules rules;
    for (const StackStep& step : steps) {
        rules.apply(step.call);
    }
    std::vector<StackCall> calls;
    for (const auto& [name, stack] : rules.stacks) {
        calls.insert(calls.end(), stack.size(), {name, "pop"});
        calls.insert(calls.end(), {{name, "isEmpty"}, {name, "pop"}});
    }
    const std::size_t before = steps.size();
    for (const StackCall& call : calls) {
        steps.push_back({call, rules.apply(call)});
        answer(steps, steps.size() - 1, control);
        if (steps.back().result.isWrong) {
            return;
        }
    }
    steps.erase(steps.begin() + static_cast<std::ptrdiff_t>(before), steps.end());
}

} // namespace playbench
