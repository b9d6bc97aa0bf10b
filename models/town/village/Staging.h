#pragma once

#include "models/engine/town/BestTrades.h"
#include "rules/town/analysis/Trial.h"

#include <QTimer>

namespace playbench {

/// What is being acted out, beat by beat. An encounter of the run is acted before it is played, and
/// counts only at its result, so nothing else on the page can give that away.
class Staging : public QObject {
    Q_OBJECT

public:
    /// A difference is an encounter that the student's code got wrong. It stays at its verdicts.
    /// The last three change nothing in the run, and stay at their result until dismissed.
    enum class Kind { Encounter, Round, Difference, Replay, Trial, Best };
    enum class Beat { Offer, Guess, Verdicts, Coin, Result };

    struct Act {
        Kind kind;
        std::vector<Encounter> encounters = {}; ///< one, or the rest of a round
        Beat beat = Beat::Offer;

        /// For the whole act. With none, each beat waits to be asked for, and there is one to
        /// guess.
        std::optional<std::chrono::milliseconds> time = std::nullopt;

        Trials trials = {};
        std::shared_ptr<const std::vector<TradeRing>> rings = nullptr; ///< of the best trades
        std::size_t ringsDone = 0;

        const Encounter& encounter() const { return encounters.front(); }

        /// Those that trade in this beat: one, or in a large town several.
        std::span<const TradeRing> ringsNow() const;

        /// How long this beat's movement may take.
        std::chrono::milliseconds beatTime() const;
    };

    Staging();

    const std::optional<Act>& act() const { return m_act; }

    /// The act, if it is of one encounter.
    const Act* closeUp() const;

    /// How many encounters of the run have been shown, or are being shown, and do not count yet.
    std::size_t owed() const;

    bool isDismissable() const { return m_act && m_act->kind >= Kind::Replay; }

    /// Whether Step should go to the next beat.
    bool isWaiting() const;

    void begin(Act act);
    void nextBeat();

    /// Leaves an encounter at its present beat, or lets it play on in this time.
    void setTime(std::optional<std::chrono::milliseconds> time);

    /// The first lets the act count, and the second drops it.
    void skipToEnd();
    void clear();

    /// Goes back to the run from an act that changes nothing in it.
    void dismiss();

signals:
    void changed();

    /// So many encounters are now to be played.
    void due(std::size_t count);
    void ended();

private:
    void awaitNextBeat();

    std::optional<Act> m_act;
    QTimer m_timer;
};

} // namespace playbench
