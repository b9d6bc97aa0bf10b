#pragma once

#include "models/nim/Commentary.h"
#include "models/nim/PlayerNames.h"
#include "models/nim/play/MoveHistoryModel.h"
#include "models/nim/play/Opponent.h"

#include <QTimer>

#include <optional>

namespace playbench {

struct MatchSettings {
    Position tower;
    std::optional<QString> opponent; ///< Right; nobody means a second person
    Side starter = Side::Left;
    Seed seed = 0;
    ProgramRules programs = {};
    QString opponentName = {}; ///< in place of its own
};

/// One game played by hand. Left is always a person.
class MatchModel : public QObject {
    Q_OBJECT

public:
    explicit MatchModel(QObject* parent = nullptr);

    /// Piles of the usual size, drawn at random. There is at least one.
    static TowerNim drawTower();

    TowerModel* tower() { return &m_tower; }
    MoveHistoryModel* history() { return &m_history; }
    const NimGame& game() const { return m_tower.game(); }

    /// Throws InputError for an unknown opponent or a position too large for it, and leaves the
    /// game as it was.
    void start(MatchSettings settings);

    /// The pause before a computer's move, which lets a person see their own land first.
    void setThinkingTime(std::chrono::milliseconds time) { m_thinking.setInterval(time); }

    Character character(Side side) const;

    bool isOver() const { return m_reviewed || game().isOver(); }
    bool awaitsPerson() const { return !isOver() && isPerson(game().mover()); }
    bool canUndo() const { return undoTarget().has_value(); }
    bool canRedo() const { return m_history.moves().size() < m_history.recorded(); }

    /// "Your move", "Easy wins" and so on.
    QString status() const;

    /// What the last move was, or how the game ended.
    QString commentary() const;

    /// Those of the people, in the moves that stand.
    std::vector<Blunder> blunders() const;

    /// How the game was won or lost, and each blunder. The game must be over.
    ResultText result() const;

    /// Whether the tower shows a blunder from the finished game, and not its end.
    bool isReviewing() const { return m_reviewed.has_value(); }

    /// The status and the commentary; in a review, the blunder and why it was one.
    Caption caption() const;

    /// Games won against this opponent. One that is undone no longer counts.
    std::array<std::uint64_t, 2> score() const;

    /// Why the opponent forfeited or could not start; usually empty.
    const QString& trouble() const { return m_trouble; }

public slots:
    /// A person's slip is not a forfeit: a move that is out of turn or illegal is ignored.
    void take(playbench::Sticks count);

    /// Both go from one of a person's turns to the next.
    void undo();
    void redo();

    /// Shows the next blunder of a finished game, and after the last one its end again.
    void reviewNext();

signals:
    void changed();

private:
    bool isPerson(Side side) const { return side == Side::Left || !m_opponent; }
    std::optional<std::size_t> undoTarget() const;
    void play(Sticks count);
    void goTo(std::size_t moves);
    void nextTurn();
    void askOpponent();
    void takeAnswer(const Answer& answer);

    MatchSettings m_settings;
    std::unique_ptr<Opponent> m_opponent;
    QString m_trouble;
    std::optional<Side> m_winner;
    Ending m_ending = Ending::NoMoveLeft;
    std::array<std::uint64_t, 2> m_earlierWins{};
    std::optional<std::size_t> m_reviewed; ///< among blunders()
    TowerModel m_tower;
    MoveHistoryModel m_history;
    QTimer m_thinking;
};

} // namespace playbench
