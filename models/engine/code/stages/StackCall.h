#pragma once

#include "models/engine/code/StageSession.h"
#include "models/engine/code/stages/FieldPicture.h"
#include "rules/stack/PureStack.h"

#include <map>

namespace playbench {

/// One method call on the PureStack named "a" or "b".
struct StackCall {
    QString stack;
    QString method; ///< "new", "push", "pop", "peek", "isEmpty" or "equals"

    /// The kind of argument: "text" (a string literal), "typed" or "copy" (a separate String
    /// object), "token" (an object such as x#1, which prints as x), "stack" (the other stack),
    /// "object" (that stack as an Object) or "null".
    QString kind = {};
    QString text = {};

    /// Parses "stack method kind text", separated by spaces, as StackDriver.java writes it.
    static StackCall parse(const QString& words);

    friend bool operator==(const StackCall&, const StackCall&) = default;
};

/// Correct stacks, by name, which give the expected answer to each StackCall.
struct StacksByRules {
    std::map<QString, PureStack<std::string>> stacks;

    /// Makes the call on the correct stack, and returns the expected answer with its reason.
    CheckedCall apply(const StackCall& call);
};

/// One stack call, its result, and pictures of the student's stacks after it.
struct StackStep {
    StackCall call;
    CheckedCall result;
    std::map<QString, FieldPicture> pictures = {};
};

/// Makes calls on the student's PureStack in a JVM. Only one thread at a time may use it.
class StackRunner {
public:
    explicit StackRunner(std::shared_ptr<StageSession> session) : m_session(std::move(session)) {}

    /// Runs `steps[index]` on the student's code, and stores its answer and pictures there. Replays
    /// the earlier steps first if the JVM is not at that step. Throws StartError and Stopped.
    void answer(std::vector<StackStep>& steps, std::size_t index, const JobControl& control);

    /// Runs the steps up to and including the first wrong one. Returns how many steps were run.
    std::size_t answerUntilWrong(std::vector<StackStep>& steps, const JobControl& control);

    /// Looks for a hidden fault by popping each stack until it is empty. Appends those calls to
    /// `steps`, up to the first wrong one. Appends nothing if all are right.
    void uncoverFault(std::vector<StackStep>& steps, const JobControl& control);

private:
    /// Makes one call on the student's stack in the JVM.
    JavaReply make(const StackCall& call, const JobControl& control);

    std::shared_ptr<StageSession> m_session;
    std::optional<std::size_t> m_position; // how many steps the JVM has made
};

} // namespace playbench
