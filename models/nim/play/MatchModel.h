#pragma once

#include "models/nim/Commentary.h"
#include "models/nim/PlayerNames.h"
#include "models/nim/play/MoveHistoryModel.h"
#include "models/nim/play/Opponent.h"

#include <QTimer>

#include <optional>

namespace playbench {

/// The settings of one game of Nim that a person plays.
struct MatchSettings {
    Position tower;
    std::optional<QString> opponent; ///< Right's player, or nullopt for a second person.
    Side starter = Side::Left;
    Seed seed = 0;
    /// How to run an opponent that is an outside program.
    PlayerOptions programs = {};
    QString opponentName = {}; ///< If not empty, replaces the opponent's own name.
};

/// One game of Nim between a person, who is always Left, and a computer player or second person.
class MatchModel : public QObject {
    Q_OBJECT

public:
    MatchModel();

    /// Returns a random tower of the usual size, with at least one pile.
    static TowerNim drawTower();

    TowerModel* tower() { return &m_tower; }
    MoveHistoryModel* history() { return &m_history; }
    const NimGame& game() const { return m_tower.game(); }

    /// Starts a new game. For an unknown opponent, or a position too large for it, throws
    /// InputError and keeps the current game.
    void start(MatchSettings settings);

    /// Sets the delay before a computer's move, which lets a person see their own move finish.
    void setThinkingTime(std::chrono::milliseconds time) { m_thinkingTimer.setInterval(time); }

    /// Returns the name, face and colour that a side's player is shown with.
    Character character(Side side) const;

    bool isOver() const { return m_reviewed || game().isOver(); }
    bool awaitsPerson() const { return !isOver() && isPerson(game().mover()); }
    bool canUndo() const { return undoTarget().has_value(); }
    bool canRedo() const { return m_history.moves().size() < m_history.totalMoves(); }

    /// Returns the state of the game in a few words, such as "Your move" or "Easy wins".
    QString status() const;

    /// Returns a sentence on the last move, or on how the game ended.
    QString commentary() const;

    /// Returns the blunders made by human players, leaving out moves that were undone.
    std::vector<Blunder> blunders() const;

    /// Returns the result card's text, which lists the last blunders. The game must be over.
    ResultText result() const;

    /// Returns whether the tower shows a blunder from the finished game, rather than its end.
    bool isReviewing() const { return m_reviewed.has_value(); }

    /// Returns the caption under the tower: the status and commentary, or the blunder under review.
    Caption caption() const;

    /// Returns each side's wins in the games against this opponent. An undone win does not count.
    std::array<std::uint64_t, 2> score() const;

    /// Returns why the opponent forfeited or could not start, or an empty string.
    const QString& problems() const { return m_problems; }

public slots:
    /// Plays a person's move. A move that is illegal or out of turn is ignored, and is no forfeit.
    void take(playbench::Sticks count);

    /// These two move to a person's previous or next turn, skipping the computer's moves.
    void undo();
    void redo();

    /// Shows the next blunder of a finished game. After the last one, shows the game's end again.
    void reviewNext();

signals:
    void changed();

private:
    bool isPerson(Side side) const { return side == Side::Left || !m_opponent; }
    /// Returns how many moves would remain after undo(), or nullopt if it cannot undo.
    std::optional<std::size_t> undoTarget() const;
    void play(Sticks count);
    void goTo(std::size_t moves);
    void nextTurn();
    void askOpponent();
    void takeAnswer(const Answer& answer);

    MatchSettings m_settings;
    std::unique_ptr<Opponent> m_opponent;
    QString m_problems;
    std::optional<Side> m_winner;
    Ending m_ending = Ending::NoMoveLeft;
    std::array<std::uint64_t, 2> m_earlierWins{};
    std::optional<std::size_t> m_reviewed; ///< An index into blunders().
    TowerModel m_tower;
    MoveHistoryModel m_history;
    QTimer m_thinkingTimer;
};

} // namespace playbench
