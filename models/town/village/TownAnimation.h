#pragma once

#include "models/engine/town/BestTrades.h"
#include "rules/town/analysis/Trial.h"

#include <QTimer>

namespace playbench {

/// The state of the village's animation, which advances in steps called beats. An encounter is
/// animated before the run plays it, so that nothing else on the page can give its result away.
class TownAnimation : public QObject {
    Q_OBJECT

public:
    /// What is animated. A Difference is an encounter that the student's code got wrong, and stops
    /// at Beat::Verdicts. Replay, Trial and Best (the best trades) do not change the run, and stay
    /// at Beat::Result until dismissed.
    enum class Kind { Encounter, Round, Difference, Replay, Trial, Best };

    /// The steps of an encounter's animation, in order.
    enum class Beat { Offer, Guess, Verdicts, Coin, Result };

    /// One animation, and the beat that it has reached.
    struct Act {
        Kind kind;
        std::vector<Encounter> encounters = {}; ///< one, or the rest of a round
        Beat beat = Beat::Offer;

        /// The duration of the whole animation. If nullopt, each beat waits for nextBeat(), and
        /// Beat::Guess is included.
        std::optional<std::chrono::milliseconds> time = std::nullopt;

        /// The totals of a trial encounter that was tried several times.
        Trials trials = {};
        std::shared_ptr<const std::vector<TradeRing>> rings = nullptr; ///< of the best trades
        std::size_t ringsDone = 0;

        const Encounter& encounter() const { return encounters.front(); }

        /// Returns the rings of trades that this beat shows: one, or several in a large town.
        std::span<const TradeRing> ringsNow() const;

        /// Returns the duration of the current beat's movement.
        std::chrono::milliseconds beatTime() const;
    };

    TownAnimation();

    /// Returns the current animation, or nullopt if there is none.
    const std::optional<Act>& act() const { return m_act; }

    /// Returns the current animation if it shows a single encounter, and otherwise null.
    const Act* closeUp() const;

    /// Returns how many encounters are being animated that the run has not played yet.
    std::size_t pendingEncounters() const;

    /// Returns whether the current animation is a replay, a trial or the best trades.
    bool isDismissable() const { return m_act && m_act->kind >= Kind::Replay; }

    /// Returns whether the Step button should go to the next beat, and not start a new encounter.
    bool isWaiting() const;

    void begin(Act act);
    void nextBeat();

    /// Sets the duration of the current encounter's animation. nullopt pauses it at its current
    /// beat.
    void setTime(std::optional<std::chrono::milliseconds> time);

    /// Ends the animation, and emits encountersDue() so that its pending encounters are played.
    void skipToEnd();

    /// Cancels the animation, without playing its pending encounters.
    void clear();

    /// Ends the animation if it is a replay, a trial or the best trades.
    void dismiss();

signals:
    void changed();

    /// Emitted when the run should play the `count` encounters that were just animated.
    void encountersDue(std::size_t count);

    /// Emitted when an animation has finished its last beat.
    void ended();

private:
    void awaitNextBeat();

    std::optional<Act> m_act;
    QTimer m_timer;
};

} // namespace playbench
