#pragma once

#include "models/engine/scores/GameRecords.h"
#include "models/support/GameClock.h"
#include "rules/cards/MemoryComputer.h"

#include <QAbstractListModel>
#include <QTimer>

#include <optional>

namespace playbench {

/// The settings of a game of Memory, in which players turn over cards to find pairs.
struct MemorySettings {
    enum class Players { Alone, TwoPeople, ForgetfulComputer, SharpComputer, PerfectComputer };

    std::size_t pairs = 6;
    Players players = Players::Alone;
    Seed seed = 0;

    friend bool operator==(const MemorySettings&, const MemorySettings&) = default;
};

/// A game of Memory as a list model, with a row for each card. No role reveals a face-down card.
class DeckModel : public QAbstractListModel {
    Q_OBJECT

public:
    enum Role { FaceUpRole = Qt::UserRole, SpeciesRole, NameRole, MismatchRole, TakenRole };

    static constexpr std::chrono::milliseconds mismatchTime{1500};
    static constexpr std::chrono::milliseconds computerTime{900}; ///< before each of its flips

    explicit DeckModel(GameClock clock = steadyClock);

    int rowCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role = Qt::DisplayRole) const override;

    /// Starts a new game with shuffled cards.
    void deal(const MemorySettings& settings);

    /// Restores a saved game. Throws InputError, and changes nothing, if the game is invalid or
    /// over.
    void resume(const UnfinishedGame& saved);

    /// Throws the InputError that resume() would.
    static void checkResumable(const UnfinishedGame& saved);

    /// Returns the current game in the form that resume() takes.
    UnfinishedGame saved() const;

    const MemoryGame& game() const { return m_game; }
    const MemorySettings& settings() const { return m_settings; }

    /// Returns a player's displayed name, such as "You", "Computer" or "Player 2".
    QString nameOf(int player) const;

    /// Returns a short status line, such as "Your turn" or "Player 2 wins!".
    QString status() const;

    /// Returns a sentence on the last flip or, once the game is over, on the result.
    const QString& commentary() const { return m_commentary; }

    /// Returns the score as text: "2 of 6 pairs, 5 turns" when alone, or else each player's pairs.
    QString score() const;

    /// Returns whether the game is over and the computer did not win.
    bool shouldCelebrate() const;

    /// Returns the next larger number of pairs that fills a neat rectangle, or nullopt if there is
    /// none.
    std::optional<std::size_t> largerBoard() const;

    /// If true, each flip emits flipWanted(), and the game then waits until allowFlip() is called.
    void setFlipsNeedApproval(bool needApproval);

    /// Returns the card whose flip is waiting for allowFlip(), or nullopt if there is none.
    const std::optional<std::size_t>& wantedFlip() const { return m_wantedFlip; }

    /// Carries out the flip that is waiting. There must be one.
    void allowFlip();

    /// Shows the waiting card's face after a wrong answer from the student's code, and keeps
    /// waiting.
    void stopAtFlip();

public slots:
    /// Flips a card for a human player. If a mismatched pair is showing, turns it back first.
    void flip(int row);

    /// Pauses or resumes the timer. While paused, the computer waits and a mismatch stays face-up.
    void setPaused(bool paused);

    /// Turns a mismatch back, or lets the computer flip, if the clock says that it is time.
    void advance();

signals:
    void changed();
    void flipWanted();
    void flipped(int row);
    void turnedBack();
    void pairTaken(int firstRow, int secondRow, int player);

private:
    bool isComputer(int player) const { return m_computer && player == 1; }

    /// Says how the finished game of Memory ended.
    QString resultText() const;
    /// Returns the delay before a mismatch turns back or the computer flips, if either is next.
    std::optional<std::chrono::milliseconds> waitingTime() const;
    void start(const MemorySettings& settings, MemoryGame game,
               std::optional<MemoryComputer> computer);
    /// Flips the card at `place`, or emits flipWanted() if flips need approval.
    void turnOver(std::size_t place);
    void turnBack();

    /// Restarts the wait for the next automatic action, and emits changed().
    void restartTimer();

    GameClock m_clock;
    MemorySettings m_settings;
    MemoryGame m_game;
    std::optional<MemoryComputer> m_computer;
    QString m_commentary;
    QTimer m_timer;
    std::chrono::milliseconds m_waitingSince{0};
    bool m_paused = false;
    bool m_flipsNeedApproval = false;
    std::optional<std::size_t> m_wantedFlip;
    bool m_isStopped = false; // the student's code gave a wrong answer for m_wantedFlip
};

} // namespace playbench
