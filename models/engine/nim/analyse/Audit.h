#pragma once

#include "models/engine/jobs/Job.h"
#include "models/engine/nim/Forfeits.h"
#include "models/engine/nim/analyse/Examiner.h"
#include "rules/nim/Score.h"

namespace playbench {

inline constexpr std::uint64_t mostAuditedTowers = 10'000'000;
inline constexpr Range auditPilesRange{"The number of piles in an audit", 1,
                                       outsidePilesRange.most};
inline constexpr Range sampleRange{"The size of a sample", 1, 1'000'000};

struct AuditSettings {
    QString player = "take-all";
    std::uint64_t piles = 5;
    std::uint64_t maxSize = 9;

    /// Draws this many towers, and plays as many games, instead of asking about every tower.
    std::optional<std::uint64_t> sample = std::nullopt;
    Seed seed = 0;
    std::uint64_t threads = allCores();
    ProgramRules programs = {};
};

/// A tower and two moves on it. A move of 0 is a forfeit.
struct Finding {
    Position tower;
    Sticks one = 0;
    Sticks other = 0;
};

/// How many towers show something, and the smallest that does: by sticks, piles, then top pile.
struct Findings {
    std::uint64_t count = 0;
    std::optional<Finding> smallest;

    void add(const Position& tower, Sticks one, Sticks other);
};

/// In Tower Nim, what lies under the top pile, which is all that decides the right move. The last
/// three are for the other games.
enum class BlunderKind : std::uint8_t {
    Alone,
    OnOneSingle,
    OnOddSingles,
    OnEvenSingles,
    OnLargePile,
    OnOddSinglesAboveLargePile,
    OnEvenSinglesAboveLargePile,
    ShouldTakeAll,
    ShouldLeaveSome,
    LeftTheWrongNumber,
};

struct AuditResult {
    QString name;
    const NimRules* game = &towerRules;
    bool sampled = false;
    std::uint64_t towers = 0; ///< asked; each counts once, whichever side showed something
    Findings blunders;        ///< what it took, and what it should have
    Findings illegal;         ///< any forfeit: as Left, and as Right
    Findings sideDifferences; ///< as Left, and as Right
    Findings inconsistencies; ///< the first answer, and the second
    std::map<BlunderKind, Findings> blundersByKind;
    Forfeits forfeits;
    std::shared_ptr<const Fault> smallestForfeit; ///< on the tower of `illegal`
    bool isJava = false; ///< and a player of Tower Nim, so its steps can be shown
    QStringList bans;    ///< what a Java player does that marking forbids

    /// Against `random`, as Left and as Right. Complete when the job is.
    std::array<double, 2> winRates{};
    Tally sampleGames;
    double bestRate = 0;

    /// From auditHere alone: its move on each tower of the census, by side. 0 is a forfeit.
    std::optional<std::array<std::vector<Sticks>, 2>> moves;

    /// An added line may have shifted some answers on to the wrong towers before it was noticed.
    bool mayBeShifted() const {
        return forfeits.behaviour.habits.contains(PlayerBehaviour::Habit::AddsLines);
    }

    /// What marking would give for this win rate. Only Tower Nim is marked.
    std::optional<int> points() const {
        const bool counts = bans.isEmpty() && !forfeits.behaviour.givenUp;
        return game->isTower() ? std::optional(counts ? pointsFor(winRates[0]) : 0) : std::nullopt;
    }

    bool isExact() const {
        return !sampled && inconsistencies.count == 0 && !forfeits.behaviour.givenUp &&
               !mayBeShifted();
    }
};

using AuditJob = Job<AuditResult>;

/// Whether an audit can ask about every tower of these settings.
bool canAuditAll(std::uint64_t piles, std::uint64_t maxSize);

/// Gives up a player that keeps overflowing its stack, or does nothing but forfeit.
/// Throws InputError, which offers a sample when the towers are too many.
std::unique_ptr<AuditJob> startAudit(const AuditSettings& settings);

/// Up to this many towers, each is asked twice on each side. Beyond it, one in sixteen is.
enum class AskTwiceUpTo : std::uint64_t { ForMarks = 100'000, ForPlay = 5'000 };

/// The audit of every tower, on the caller's thread, with the player's moves kept. Nothing when
/// the player uses more time than `allowance`. Throws StartError and Stopped.
std::optional<AuditResult> auditHere(const Examiner& examiner, const PositionFactory& builder,
                                     AskTwiceUpTo askTwice, std::chrono::seconds allowance,
                                     const JobControl& control);

} // namespace playbench
