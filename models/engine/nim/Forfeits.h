#pragma once

#include "models/engine/nim/players/MoveSource.h"
#include "models/engine/nim/players/PlayerBehaviour.h"

#include <QJsonObject>
#include <QStringList>

#include <array>

namespace playbench {

/// Counts one player's forfeits by reason, and keeps the first few of each reason as examples.
class Forfeits {
public:
    static constexpr std::size_t keptPerReason = 20;

    /// One example of a forfeit. `game` is its game number, or nullopt outside a game (in an
    /// audit).
    struct Case {
        std::shared_ptr<const Fault> fault;
        std::optional<std::uint64_t> game;
    };

    void add(std::shared_ptr<const Fault> fault, std::optional<std::uint64_t> game = std::nullopt);

    /// Adds the forfeits of later games to these.
    void append(const Forfeits& later);

    std::uint64_t total() const;
    std::uint64_t count(Ending reason) const {
        return m_counts.at(static_cast<std::size_t>(reason));
    }
    const std::vector<Case>& cases() const { return m_cases; }

    PlayerBehaviour::Summary behaviour;

    /// Returns a readable report: the counts, advice, and up to `casesPerReason` examples of each
    /// reason. It is empty if there is nothing to report. Games are numbered from `firstGame`.
    QStringList report(std::size_t casesPerReason, std::uint64_t firstGame = 0) const;

    /// Returns `object` with the keys forfeit_reasons, evidence, restarts, given_up and notes
    /// added.
    QJsonObject addTo(QJsonObject object) const;

private:
    /// Stores a forfeit as an example, unless its reason has enough or is GivenUp.
    void keep(const Case& evidence);
    /// Returns advice for the player's author, one paragraph for each problem.
    QStringList notes() const;

    /// Returns the counts by reason, such as "illegal move: 3, crash: 1".
    QString countsText() const;

    std::array<std::uint64_t, endingCount> m_counts{};
    std::array<std::size_t, endingCount> m_kept{};
    std::vector<Case> m_cases;
};

} // namespace playbench
