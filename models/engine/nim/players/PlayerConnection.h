#pragma once

#include "models/engine/java/JavaSession.h"
#include "models/engine/nim/players/MoveSource.h"
#include "models/engine/nim/players/PlayerBehaviour.h"

#include <variant>

namespace playbench {

/// A program that speaks the protocol itself, or a Java class for which PlayerHost.java speaks it.
/// That host can play both sides, and never adds a line.
using PlayerProgram = std::variant<Launch, JavaBuild>;

/// The player protocol, with one process: a tower goes out on each line, and a number comes back.
class PlayerConnection {
public:
    /// Something that this process cannot go on from.
    struct Breakdown {
        std::size_t turn; ///< where it showed, which need not be where it began
        Ending reason;
        std::string what;
    };

    struct Exchange {
        std::vector<Answer> answers; ///< to be trusted only when there is no breakdown
        std::optional<Breakdown> breakdown;
    };

    /// Throws StartError and Stopped.
    PlayerConnection(const PlayerProgram& program, Side side, std::chrono::milliseconds moveTime,
                     PlayerBehaviour& behaviour, const JobControl& control);
    ~PlayerConnection();

    /// Sends all the towers, and then takes their answers.
    Exchange ask(std::span<const Turn> turns, const JobControl& control);

    /// Ends the input and hears the player out: the one sure way to learn that it added no line.
    std::optional<Breakdown> conclude(std::size_t lastTurn, const JobControl& control);

    Answer forfeit(const Turn& turn, Ending reason, std::string what);

private:
    void sendTowers(std::span<const Turn> turns);
    std::optional<Answer> interpret(const Turn& turn, std::string_view line);
    Breakdown explain(std::size_t turn, const Process::Reading& reading, std::uint64_t memoryBefore,
                      const JobControl& control);
    std::optional<Breakdown> readExtraLine(std::size_t turn, Process::Duration time,
                                           const JobControl& control);
    Process& start(const PlayerProgram& program, Side side, const JobControl& control);

    std::optional<JavaSession> m_session;
    std::optional<Process> m_ownProcess;
    Process& m_process;                      // of one of those two
    bool m_isSound = true;                   // its input is open, and no tower awaits an answer
    std::array<bool, 2> m_hasStarted{};      // by side
    std::uint64_t m_closelyWatchedExchanges; // exchanges
    std::chrono::milliseconds m_moveTime;
    PlayerBehaviour& m_behaviour;
    std::uint64_t m_exchanges = 0;
    std::shared_ptr<const std::string> m_errorTail; // shared by the faults that it fits
};

} // namespace playbench
