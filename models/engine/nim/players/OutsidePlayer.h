#pragma once

#include "models/engine/nim/players/PlayerConnection.h"

namespace playbench {

/// A player that runs in another process. After a failure it restarts the process and asks about
/// the suspect tower alone, so that the right game is forfeited.
class OutsidePlayer : public MoveSource {
public:
    OutsidePlayer(PlayerProgram program, Side side, std::chrono::milliseconds moveTime,
                  std::shared_ptr<PlayerBehaviour> behaviour);

    std::vector<Answer> answer(std::span<const Turn> turns, const JobControl& control) override;
    bool isGivenUp() const override { return m_behaviour->summary().givenUp; }

private:
    /// The answer to a turn that was asked again, and whether the process failed on it.
    struct Retry {
        Answer answer;
        bool brokeDown;
    };

    PlayerConnection::Exchange ask(std::span<const Turn> turns, const JobControl& control);
    /// Asks about one turn again in a fresh process, to see whether it caused the fault.
    Retry askAlone(const Turn& turn, const Answer& suspectedFault, const JobControl& control);
    /// Returns whether to check for extra output lines, which would pair answers with wrong towers.
    bool shouldCountLines(const std::vector<Answer>& answers);

    PlayerProgram m_program;
    Side m_side;
    std::chrono::milliseconds m_moveTime;
    std::shared_ptr<PlayerBehaviour> m_behaviour;
    std::optional<PlayerConnection> m_connection;
    TowerNim m_answeredBefore;
    std::uint64_t m_batchesWithIllegalMoves = 0;
};

} // namespace playbench
