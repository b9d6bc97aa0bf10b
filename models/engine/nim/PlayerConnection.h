#pragma once

#include "models/engine/nim/MoveSource.h"
#include "models/engine/nim/PlayerBehaviour.h"
#include "models/engine/process/Process.h"

namespace playbench {

/// The same launch, telling the player which side it is on.
Launch onSide(Launch launch, Side side);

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

    /// Throws StartError.
    PlayerConnection(Launch launch, Side side, std::chrono::milliseconds moveTime,
                     PlayerBehaviour& behaviour);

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

    bool m_isHosted;
    std::array<bool, 2> m_hasStarted{};      // by side
    std::uint64_t m_closelyWatchedExchanges; // exchanges
    Process m_process;
    std::chrono::milliseconds m_moveTime;
    PlayerBehaviour& m_behaviour;
    std::uint64_t m_exchanges = 0;
    std::shared_ptr<const std::string> m_errorTail; // shared by the faults that it fits
};

} // namespace playbench
