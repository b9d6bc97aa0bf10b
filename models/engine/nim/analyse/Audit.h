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

/// The settings of an audit, which asks one player for its move on each position, to find mistakes.
struct AuditSettings {
    QString player = "take-all";
    std::uint64_t piles = 5;
    std::uint64_t maxSize = 9;

    /// If set, the audit draws this many random towers and plays as many games, instead of asking
    /// about every tower.
    std::optional<std::uint64_t> sample = std::nullopt;
    Seed seed = 0;
    std::uint64_t threads = allCores();
    PlayerOptions programs = {};
};

/// A tower on which an audit found a problem, and two moves on it. AuditResult says what the moves
/// are for each kind of problem. A move of 0 is a forfeit.
struct Finding {
    Position tower;
    Sticks one = 0;
    Sticks other = 0;
};

/// Counts the towers that show one kind of problem, and keeps the smallest. Towers are compared by
/// total sticks, then number of piles, then top pile.
struct Findings {
    std::uint64_t count = 0;
    std::optional<Finding> smallest;

    void add(const Position& tower, Sticks one, Sticks other);
};

/// Classifies a blunder. Tower Nim blunders go by what lies under the top pile, which alone decides
/// the right move. The last three values are for the other games.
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

/// The mistakes and win rates found by asking one player for its move on each position.
struct AuditResult {
    QString name;
    const NimRules* game = &towerRules;
    bool sampled = false;
    std::uint64_t towers = 0; ///< the number of towers asked about; both sides count as one
    Findings blunders;        ///< the move made, and the best move
    Findings illegal;         ///< any forfeit; the move as Left, and as Right
    Findings sideDifferences; ///< the move as Left, and as Right
    Findings inconsistencies; ///< two different answers to one question
    std::map<BlunderKind, Findings> blundersByKind;
    Forfeits forfeits;
    std::shared_ptr<const Fault> smallestForfeit; ///< the forfeit on `illegal.smallest`
    bool isJava = false; ///< true for a Java player of Tower Nim, whose steps can be shown
    QStringList bans;    ///< a sentence for each banned thing that a Java player does

    /// The win rates against `random`, as Left and as Right. They are final when the job finishes.
    std::array<double, 2> winRates{};
    Tally sampleGames;
    double bestRate = 0; ///< the perfect player's win rate against `random`

    /// The player's move on each tower, by side and in TowerCensus order; 0 is a forfeit. Only
    /// auditOnThisThread fills this.
    std::optional<std::array<std::vector<Sticks>, 2>> moves;

    /// Returns whether the player printed extra lines, which may have matched some answers with the
    /// wrong towers before it was noticed.
    bool mayBeShifted() const {
        return forfeits.behaviour.habits.contains(PlayerBehaviour::Habit::AddsLines);
    }

    /// Returns the points that marking would give, or nullopt for any game but Tower Nim.
    std::optional<int> points() const {
        const bool counts = bans.isEmpty() && !forfeits.behaviour.givenUp;
        return game->isTower() ? std::optional(counts ? pointsFor(winRates[0]) : 0) : std::nullopt;
    }

    /// Returns whether the win rates are exact: every tower was asked about, and the answers can be
    /// trusted.
    bool isExact() const {
        return !sampled && inconsistencies.count == 0 && !forfeits.behaviour.givenUp &&
               !mayBeShifted();
    }
};

using AuditJob = Job<AuditResult>;

/// Returns whether these sizes give few enough towers for an audit to ask about them all.
bool canAuditAll(std::uint64_t piles, std::uint64_t maxSize);

/// Starts an audit in the background. The audit stops early if the player keeps overflowing its
/// stack, or only forfeits. Throws InputError, which suggests --sample if there are too many
/// towers.
std::unique_ptr<AuditJob> startAudit(const AuditSettings& settings);

/// An audit of up to this many towers asks about each twice, to check that the player is
/// consistent. A larger audit repeats one tower in sixteen.
enum class AskTwiceUpTo : std::uint64_t { ForMarks = 100'000, ForPlay = 5'000 };

/// Audits every tower on the calling thread, and keeps the player's moves. Returns nullopt if the
/// player uses more time than `allowance`. Throws StartError and Stopped.
std::optional<AuditResult> auditOnThisThread(const Examiner& examiner,
                                             const PositionFactory& builder, AskTwiceUpTo askTwice,
                                             std::chrono::seconds allowance,
                                             const JobControl& control);

} // namespace playbench
