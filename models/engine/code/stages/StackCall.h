#pragma once

#include "models/engine/code/stages/FieldPicture.h"
#include "models/engine/code/StageSession.h"
#include "rules/stack/PureStack.h"

#include <map>

namespace playbench {

/// One call on the stack "a" or "b".
struct StackCall {
    QString stack;
    QString method; ///< "new", "push", "pop", "peek", "isEmpty" or "equals"

    /// Of the argument. "text" is a literal; "typed" and "copy" are strings of their own; a "token"
    /// such as x#1 prints as x. "stack" is the other stack, and "object" the same as an Object. Or
    /// "null".
    QString kind = {};
    QString text = {};

    /// From those four with a space between each, as StackDriver.java writes them.
    static StackCall parse(const QString& words);

    friend bool operator==(const StackCall&, const StackCall&) = default;
};

/// The stacks as they should be, by name.
struct StacksByRules {
    std::map<QString, PureStack<std::string>> stacks;

    CheckedCall apply(const StackCall& call);
};

/// A call that was made, and the student's stacks after it.
struct StackStep {
    StackCall call;
    CheckedCall result;
    std::map<QString, FieldPicture> pictures = {};
};

/// Makes calls on the student's stacks. One thread at a time may use it.
class StackRunner {
public:
    explicit StackRunner(std::shared_ptr<StageSession> session) : m_session(std::move(session)) {}

    /// Fills in the student's part of the step at `place`. Where the JVM does not stand just before
    /// that step, the earlier ones are made again. Throws StartError and Stopped.
    void answer(std::vector<StackStep>& steps, std::size_t place, const JobControl& control);

    /// Answers the steps up to the first that is wrong. Returns how many that was.
    std::size_t answerUntilWrong(std::vector<StackStep>& steps, const JobControl& control);

    /// A stack can be wrong inside while every call was right. This adds the calls that empty each
    /// stack, up to the first that is wrong. If none is, it adds nothing.
    void uncoverFault(std::vector<StackStep>& steps, const JobControl& control);

private:
    JavaReply make(const StackCall& call, const JobControl& control);

    std::shared_ptr<StageSession> m_session;
    std::optional<std::size_t> m_position; // how many steps the JVM has made
};

} // namespace playbench
