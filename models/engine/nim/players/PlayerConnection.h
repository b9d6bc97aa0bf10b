#pragma once

#include "models/engine/java/JavaSession.h"
#include "models/engine/nim/players/MoveSource.h"
#include "models/engine/nim/players/PlayerBehaviour.h"

#include <variant>

namespace playbench {

/// A program that follows the line protocol itself, or a Java class that PlayerHost.java runs.
/// PlayerHost can play both sides, and never prints an extra line.
using PlayerProgram = std::variant<Launch, JavaBuild>;

/// Talks to one player process: it writes one tower on each line, and reads one number back for
/// each.
class PlayerConnection {
public:
    /// A failure after which the process cannot be used, such as a crash, a timeout or bad output.
    struct Breakdown {
        std::size_t turn; ///< the turn at which it was noticed, which may be after its cause
        Ending reason;
        std::string what;
    };

    /// The outcome of sending the process one batch of towers.
    struct Exchange {
        std::vector<Answer> answers; ///< to be trusted only when there is no breakdown
        std::optional<Breakdown> breakdown;
    };

    /// Starts the player's process. Throws StartError and Stopped.
    PlayerConnection(const PlayerProgram& program, Side side, std::chrono::milliseconds moveTime,
                     PlayerBehaviour& behaviour, const JobControl& control);
    ~PlayerConnection();

    /// Sends all the towers, and then reads their answers.
    Exchange ask(std::span<const Turn> turns, const JobControl& control);

    /// Closes the player's input and reads its remaining output, which is the only sure way to find
    /// an extra line. Returns nullopt if there is none.
    std::optional<Breakdown> closeAndCheck(std::size_t lastTurn, const JobControl& control);

    /// Returns an answer that forfeits this turn, with the end of the player's standard error
    /// attached.
    Answer forfeit(const Turn& turn, Ending reason, std::string what);

private:
    void sendTowers(std::span<const Turn> turns);
    std::optional<Answer> interpret(const Turn& turn, std::string_view line);
    /// Works out why no usable answer came: a crash, bad output or a missed deadline.
    Breakdown diagnose(std::size_t turn, const Process::Reading& reading,
                       std::uint64_t memoryBefore, const JobControl& control);
    std::optional<Breakdown> readExtraLine(std::size_t turn, Process::Duration time,
                                           const JobControl& control);
    Process& start(const PlayerProgram& program, Side side, const JobControl& control);

    std::optional<JavaSession> m_session;
    std::optional<Process> m_ownProcess;
    Process& m_process;                 // m_session's process, or m_ownProcess
    bool m_isReusable = true;           // its input is open, and no answer is pending
    std::array<bool, 2> m_hasStarted{}; // by side
    /// How many of the first exchanges wait longer for an extra line.
    std::uint64_t m_closelyWatchedExchanges;
    std::chrono::milliseconds m_moveTime;
    PlayerBehaviour& m_behaviour;
    std::uint64_t m_exchanges = 0;
    std::shared_ptr<const std::string> m_errorTail; // shared by faults with the same standard error
};

} // namespace playbench
