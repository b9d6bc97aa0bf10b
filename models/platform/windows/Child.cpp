#include "models/platform/Child.h"

#include "models/platform/windows/JobObject.h"
#include "models/platform/windows/Pipe.h"

#include <optional>
#include <vector>

namespace playbench::platform {

struct Child::State {
    Pipe input;
    Pipe output;
    Pipe errors;
    JobObject job;
    std::optional<Exit> exit;
    bool hasMoreToWrite = false;
};

Child::Child(const Launch& launch) : m_state(std::make_unique<State>()) {
    const auto open = [&](Pipe& pipe, Pipe::Direction direction) {
        Handle theirs = pipe.open(direction);
        if (!theirs) {
            refuseStart(launch);
        }
        return theirs;
    };
    const Handle input = open(m_state->input, Pipe::Direction::ToThem);
    const Handle output = open(m_state->output, Pipe::Direction::FromThem);
    const Handle errors = open(m_state->errors, Pipe::Direction::FromThem);
    m_state->job.start(launch,
                       {input.get(), output.get(), (launch.mergeErrors ? output : errors).get()});
}

Child::~Child() = default;

std::size_t Child::write(std::string_view bytes) {
    const std::size_t taken = m_state->input.write(bytes);
    m_state->hasMoreToWrite = taken < bytes.size();
    return taken;
}

void Child::closeInput() {
    m_state->input.close();
}

Child::Readable Child::wait(std::chrono::milliseconds timeout) {
    State& state = *m_state;
    std::vector events{state.output.event(), state.errors.event(), state.input.event(),
                       state.exit ? nullptr : state.job.program()};
    std::erase(events, nullptr);
    const bool canWriteNow = state.hasMoreToWrite && state.input.event() == nullptr;
    const DWORD woken = WaitForMultipleObjects(events.size(), events.data(), FALSE,
                                               canWriteNow ? 0 : timeout.count());
    // What the program started must end with it, or it would keep the pipes open.
    if (!state.exit && woken == WAIT_OBJECT_0 + events.size() - 1) {
        end({});
    }
    return {state.output.hasFinished(), state.errors.hasFinished()};
}

void Child::readOutput(std::string& text) {
    m_state->output.readInto(text);
}

void Child::readErrors(std::string& text) {
    m_state->errors.readInto(text);
}

bool Child::isOutputOpen() const {
    return m_state->output.isOpen();
}

Usage Child::usage() const {
    return m_state->job.usage();
}

Exit Child::end(std::chrono::milliseconds grace) {
    if (!m_state->exit) {
        WaitForSingleObject(m_state->job.program(), grace.count());
        m_state->exit = m_state->job.end();
    }
    return *m_state->exit;
}

} // namespace playbench::platform
