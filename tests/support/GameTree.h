#pragma once

#include "rules/nim/Game.h"

#include <map>

namespace playbench::test {

/// Tower Nim by trying every move. It knows no strategy.
class GameTree {
public:
    bool isWon(const Position& tower) {
        const auto [known, isNew] = m_won.try_emplace(tower.toString(), false);
        for (Sticks take = 1; isNew && !known->second && tower.allows(take); ++take) {
            known->second = !isWon(tower.after(take));
        }
        return known->second;
    }

    /// One game, judged by the definitions of `gauntlet --explain`.
    struct Judged {
        std::array<std::uint64_t, 2> blunders{};
        std::array<bool, 2> hadAWin{};
    };

    Judged judge(const NimRecord& record) {
        Judged judged;
        NimGame game(record.tower, record.starter);
        for (const Sticks take : record.moves) {
            const std::size_t side = indexOf(game.mover());
            const bool won = isWon(game.tower());
            game.play(take);
            judged.hadAWin.at(side) = judged.hadAWin.at(side) || won;
            judged.blunders.at(side) += won && isWon(game.tower()) ? 1 : 0;
        }
        return judged;
    }

private:
    std::map<std::string, bool> m_won;
};

} // namespace playbench::test
