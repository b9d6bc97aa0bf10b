#pragma once

#include "models/nim/MoveHistoryModel.h"
#include "models/nim/Opponent.h"
#include "models/nim/TowerModel.h"

#include <QTimer>

#include <optional>

namespace playbench {

struct MatchSettings {
    TowerNim tower;
    std::optional<std::string> opponent; ///< Right; nobody means a second person
    Side starter = Side::Left;
    Seed seed = 0;
    ProgramRules programs = {};
};

/// One game played by hand. Left is always a person.
class MatchModel : public QObject {
    Q_OBJECT

public:
    explicit MatchModel(QObject* parent = nullptr);

    /// A tower of the usual size, drawn at random. It is never empty.
    static TowerNim drawTower();

    TowerModel* tower() { return &m_tower; }
    MoveHistoryModel* history() { return &m_history; }
    const Game& game() const { return m_tower.game(); }

    /// Throws InputError for an unknown opponent or a tower too tall for it, and leaves the game
    /// as it was.
    void start(MatchSettings settings);

    /// The pause before a computer's move, which lets a person see their own land first.
    void setThinkingTime(std::chrono::milliseconds time) { m_thinking.setInterval(time); }

    bool awaitsPerson() const { return !game().isOver() && isPerson(game().mover()); }
    bool canUndo() const { return undoTarget().has_value(); }
    bool canRedo() const { return m_history.moves().size() < m_history.recorded(); }

    /// "Your move", "perfect wins" and so on.
    QString status() const;

    /// What the last move was, or how the game ended.
    QString commentary() const;

    /// Why the opponent forfeited or could not start; usually empty.
    const QString& trouble() const { return m_trouble; }

public slots:
    /// A person's slip is not a forfeit: a move that is out of turn or illegal is ignored.
    void take(playbench::Sticks count);

    /// Both go from one of a person's turns to the next.
    void undo();
    void redo();

signals:
    void changed();

private:
    bool isPerson(Side side) const { return side == Side::Left || !m_opponent; }
    std::optional<std::size_t> undoTarget() const;
    void play(Sticks count);
    void goTo(std::size_t moves);
    void shouldContinue();
    void askOpponent();
    void takeAnswer(const Answer& answer);

    MatchSettings m_settings;
    std::unique_ptr<Opponent> m_opponent;
    QString m_trouble;
    TowerModel m_tower;
    MoveHistoryModel m_history;
    QTimer m_thinking;
};

} // namespace playbench
