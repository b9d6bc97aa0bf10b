#include "models/engine/nim/players/PlayerConnection.h"

#include "models/engine/nim/players/AnswerLine.h"
#include "rules/text/Text.h"

#include <QScopeGuard>

#include <array>
#include <charconv>

namespace playbench {
namespace {

using namespace std::chrono_literals;
using ReadKind = Process::Reading::Kind;

constexpr auto startAllowance = 5s;
constexpr auto timeToExit = 250ms;

/// A player that times out after growing by this much is reported as out of memory. Allocating is
/// slow, so a player that allocates without end often times out first.
constexpr std::uint64_t runawayMemory = 128 * mebibyte;

} // namespace

PlayerConnection::PlayerConnection(const PlayerProgram& program, Side side,
                                   std::chrono::milliseconds moveTime, PlayerBehaviour& behaviour,
                                   const JobControl& control)
    : m_process(start(program, side, control)), m_closelyWatchedExchanges(m_session ? 0 : 50),
      m_moveTime(moveTime), m_behaviour(behaviour) {}

PlayerConnection::~PlayerConnection() {
    if (m_session && m_isReusable) {
        m_session->endPlay();
    }
}

Process& PlayerConnection::start(const PlayerProgram& program, Side side,
                                 const JobControl& control) {
    if (const auto* build = std::get_if<JavaBuild>(&program)) {
        m_session.emplace(*build, control).startPlay();
        return m_session->process();
    }
    Launch launch = std::get<Launch>(program);
    launch.environment["PLAYBENCH_SIDE"] = QString::number(indexOf(side));
    return m_ownProcess.emplace(launch);
}

PlayerConnection::Exchange PlayerConnection::ask(std::span<const Turn> turns,
                                                 const JobControl& control) {
    const auto noteUse =
        qScopeGuard([this, time = m_process.timeUsed(), printed = m_process.errorBytes()] {
            m_behaviour.noteUse(m_process.timeUsed() - time, m_process.errorBytes() - printed);
        });
    m_isReusable = false;
    sendTowers(turns);
    Exchange exchange;
    exchange.answers.reserve(turns.size());
    for (std::size_t turn = 0; turn < turns.size(); ++turn) {
        // Let answers accumulate: waking this thread for every line would cost the player more than
        // computing its answer.
        if (turn > 0 && turns.size() - turn > 64 && !m_process.hasLine()) {
            std::this_thread::sleep_for(200us);
        }
        const bool hasStarted = std::exchange(m_hasStarted.at(indexOf(turns[turn].side)), true);
        const std::uint64_t memoryBefore = m_process.memoryUsed();
        const Process::Reading reading =
            m_process.readLineWithin(m_moveTime, control, hasStarted ? 0s : startAllowance);
        auto answer =
            reading.kind == ReadKind::Line ? interpret(turns[turn], reading.line) : std::nullopt;
        if (!answer) {
            exchange.breakdown = diagnose(turn, reading, memoryBefore, control);
            return exchange;
        }
        exchange.answers.push_back(std::move(*answer));
    }
    // If the player printed an extra line, its last real answer is still on its way. Wait less for
    // that once the process has behaved well for a while.
    const bool suspect = ++m_exchanges <= m_closelyWatchedExchanges ||
                         m_behaviour.summary().habits.contains(PlayerBehaviour::Habit::AddsLines);
    if (!suspect && m_closelyWatchedExchanges > 0 && turns.size() > 1) {
        std::this_thread::sleep_for(50us);
    }
    exchange.breakdown = readExtraLine(turns.size() - 1, suspect ? 2ms : 0ms, control);
    if (!exchange.breakdown) {
        m_behaviour.noteAnswer();
        m_isReusable = true;
    }
    return exchange;
}

std::optional<PlayerConnection::Breakdown>
PlayerConnection::closeAndCheck(std::size_t lastTurn, const JobControl& control) {
    m_isReusable = false;
    if (auto surplus = readExtraLine(lastTurn, 20ms, control)) {
        return surplus;
    }
    m_process.closeInput();
    // Text printed on exit is harmless, but one more number is one answer too many.
    const Process::Reading last = m_process.readLine(timeToExit, control);
    if (last.kind == ReadKind::Line && isNumberLine(last.line)) {
        m_behaviour.note(PlayerBehaviour::Habit::AddsLines);
        return Breakdown{lastTurn, Ending::BadOutput, "an extra line, " + inQuotes(last.line)};
    }
    return std::nullopt;
}

Answer PlayerConnection::forfeit(const Turn& turn, Ending reason, std::string what) {
    if (std::string tail = m_process.errorTail(); !m_errorTail || *m_errorTail != tail) {
        m_errorTail = std::make_shared<const std::string>(std::move(tail));
    }
    return {0, std::make_shared<const Fault>(Fault{
                   reason, turn.side, abridged(turn.tower, turn.tower.size()), std::move(what),
                   m_errorTail, turn.position != nullptr ? &turn.position->rules() : &towerRules})};
}

void PlayerConnection::sendTowers(std::span<const Turn> turns) {
    std::string lines;
    for (const Turn& turn : turns) {
        if (m_session && turn.side == Side::Right) {
            lines += 'R';
        }
        for (TowerView rest = turn.tower; !rest.isEmpty();) {
            std::array<char, 12> digits{};
            lines.append(digits.data(),
                         std::to_chars(digits.begin(), digits.end(), rest.pop()).ptr);
            lines += rest.isEmpty() ? '\n' : ' ';
        }
    }
    m_process.send(lines);
}

/// Returns the answer that a line gives, or nullopt if the line breaks the protocol.
std::optional<Answer> PlayerConnection::interpret(const Turn& turn, std::string_view line) {
    const std::optional<AnswerLine> said = readAnswerLine(line, turn.tower);
    if (!said) {
        return std::nullopt;
    }
    return said->forfeit ? forfeit(turn, *said->forfeit, std::string(said->words))
                         : Answer{said->take};
}

PlayerConnection::Breakdown PlayerConnection::diagnose(std::size_t turn,
                                                       const Process::Reading& reading,
                                                       std::uint64_t memoryBefore,
                                                       const JobControl& control) {
    if (reading.kind == ReadKind::Closed) {
        return {turn, Ending::Crash, "none; the program " + m_process.exitDescription()};
    }
    if (reading.kind == ReadKind::Overlong) {
        return {turn, Ending::BadOutput, "a line of over 64 KiB, " + inQuotes(reading.line)};
    }
    if (reading.kind == ReadKind::Line) {
        const bool fraction =
            reading.line.find('.') != std::string_view::npos &&
            reading.line.find_first_not_of("0123456789. ") == std::string_view::npos;
        m_behaviour.note(fraction ? PlayerBehaviour::Habit::PrintsFractions
                                  : PlayerBehaviour::Habit::PrintsText);
        return {turn, Ending::BadOutput, inQuotes(reading.line)};
    }
    // Our Java host has a small heap, and reports OutOfMemoryError by itself.
    if (!m_session && m_process.memoryUsed() > memoryBefore + runawayMemory) {
        return {turn, Ending::Crash,
                "none; the program was running out of memory, and was ended. It took over " +
                    withCommas(runawayMemory / mebibyte) + " MiB for this one tower"};
    }
    const std::string silence =
        "none within " + withCommas(static_cast<std::uint64_t>(m_moveTime.count())) + " ms";
    if (!m_process.partialLine().empty()) {
        return {turn, Ending::Deadline,
                silence + ", only " + inQuotes(m_process.partialLine()) + " with no line end"};
    }
    // Close the player's input, to tell a slow player from one that was waiting for more input.
    m_process.closeInput();
    const ReadKind atEnd = m_process.readLine(timeToExit, control).kind;
    if (atEnd == ReadKind::Closed) {
        m_behaviour.note(PlayerBehaviour::Habit::SkipsLines);
    } else if (atEnd == ReadKind::Line && !m_behaviour.summary().hasAnswered) {
        m_behaviour.note(PlayerBehaviour::Habit::DoesNotFlush);
    }
    return {turn, Ending::Deadline, silence};
}

std::optional<PlayerConnection::Breakdown>
PlayerConnection::readExtraLine(std::size_t turn, Process::Duration time,
                                const JobControl& control) {
    const Process::Reading more = m_process.readLine(time, control);
    if (more.kind == ReadKind::Timeout || more.kind == ReadKind::Closed) {
        return std::nullopt;
    }
    m_behaviour.note(isNumberLine(more.line) ? PlayerBehaviour::Habit::AddsLines
                                             : PlayerBehaviour::Habit::PrintsText);
    return Breakdown{turn, Ending::BadOutput, "an extra line, " + inQuotes(more.line)};
}

} // namespace playbench
