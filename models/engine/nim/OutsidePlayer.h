#pragma once

#include "models/engine/nim/PlayerConnection.h"

namespace playbench {

/// A player in another process. It restarts the process when it breaks down, and makes sure that
/// the blame falls on the right tower.
class OutsidePlayer : public Respondent {
public:
    OutsidePlayer(Launch launch, Side side, std::chrono::milliseconds moveTime,
                  std::shared_ptr<Conduct> conduct);

    std::vector<Answer> answer(std::span<const Turn> turns, const Control& control) override;
    bool isGivenUp() const override { return m_conduct->summary().givenUp; }

private:
    struct Retrial {
        Answer answer;
        bool brokeDown;
    };

    Conversation::Exchange ask(std::span<const Turn> turns, const Control& control);
    Retrial askAlone(const Turn& turn, const Answer& accusation, const Control& control);
    bool shouldCountLines(const std::vector<Answer>& answers);

    Launch m_launch;
    Side m_side;
    std::chrono::milliseconds m_moveTime;
    std::shared_ptr<Conduct> m_conduct;
    std::optional<Conversation> m_conversation;
    TowerNim m_answeredBefore;
    std::uint64_t m_batchesWithIllegalMoves = 0;
};

} // namespace playbench
