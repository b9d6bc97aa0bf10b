#pragma once

#include "models/engine/scores/GameRecords.h"
#include "models/support/GameClock.h"
#include "rules/cards/MemoryComputer.h"

#include <QAbstractListModel>
#include <QTimer>

#include <optional>

namespace playbench {

struct MemorySettings {
    enum class Players { Alone, TwoPeople, ForgetfulComputer, SharpComputer, PerfectComputer };

    std::size_t pairs = 6;
    Players players = Players::Alone;
    Seed seed = 0;

    friend bool operator==(const MemorySettings&, const MemorySettings&) = default;
};

/// A game of memory, a row for each card. A face-down card gives nothing away in any role.
class DeckModel : public QAbstractListModel {
    Q_OBJECT

public:
    enum Role { FaceUpRole = Qt::UserRole, SpeciesRole, NameRole, MismatchRole, TakenRole };

    static constexpr std::chrono::milliseconds mismatchTime{1500};
    static constexpr std::chrono::milliseconds computerTime{900}; ///< over each card

    explicit DeckModel(GameClock clock = steadyClock);

    int rowCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role = Qt::DisplayRole) const override;

    void deal(const MemorySettings& settings);

    /// Throws InputError, and changes nothing, unless the flips are a game that is under way.
    void resume(const UnfinishedGame& saved);
    UnfinishedGame saved() const;

    const MemoryGame& game() const { return m_game; }
    const MemorySettings& settings() const { return m_settings; }

    /// "You", "Computer", "Player 2".
    QString nameOf(int player) const;

    /// "Your turn", "Player 2 wins!".
    QString status() const;

    /// What the last flip showed, or the result.
    const QString& commentary() const { return m_commentary; }

    /// "2 of 6 pairs, 5 turns", or each player's pairs.
    QString score() const;

    /// Whether it is over, and the computer did not win.
    bool callsForCheers() const;

    /// The pairs of the next board up that makes a neat rectangle, if there is one.
    std::optional<std::size_t> largerBoard() const;

    /// While it asks first, each flip is signalled as flipWanted and then waits, as the whole game
    /// does.
    void setAsksFirst(bool asksFirst);
    const std::optional<std::size_t>& wantedFlip() const { return m_wantedFlip; }
    void allowFlip();

    /// Shows the wanted card's face, and goes on waiting.
    void stopAtFlip();

public slots:
    /// A person's flip. While a mismatch shows, it first turns those two back.
    void flip(int row);

    /// While nobody can see the board, the computer waits and a mismatch stays.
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
    QString resultText() const;
    std::optional<std::chrono::milliseconds> waitingTime() const;
    void start(const MemorySettings& settings, MemoryGame game,
               std::optional<MemoryComputer> computer);
    void turnOver(std::size_t place);
    void turnBack();
    void shouldContinue();

    GameClock m_clock;
    MemorySettings m_settings;
    MemoryGame m_game;
    std::optional<MemoryComputer> m_computer;
    QString m_commentary;
    QTimer m_timer;
    std::chrono::milliseconds m_waitingSince{0};
    bool m_paused = false;
    bool m_asksFirst = false;
    std::optional<std::size_t> m_wantedFlip;
    bool m_isStopped = false; // at that flip
};

} // namespace playbench
