#pragma once

#include "models/engine/nim/gauntlet/Gauntlet.h"
#include "models/support/SandboxChoice.h"
#include "views/nim/GameField.h"
#include "views/nim/PlayerField.h"

namespace playbench {

/// The form for a gauntlet (many Nim games between two players), and any extra players to race.
class GauntletForm : public QWidget {
    Q_OBJECT

public:
    /// What the form holds. `rivals` are extra players who, like Left, each play against Right.
    struct Choice {
        GauntletSettings settings;
        QStringList rivals;

        /// Returns all players: Left, its rivals, and then Right.
        QStringList players() const;
    };

    explicit GauntletForm(SandboxChoice sandbox);

    /// Returns the settings in the form. If any field is invalid, shows an error beside each such
    /// field and returns nullopt.
    std::optional<Choice> read();

    /// Fills the form from `settings`, removes any rivals, and emits committed(). The number of
    /// games and the seed stay as they are.
    void setMatch(const GauntletSettings& settings);

    /// Sets the number of piles and the largest pile, and emits committed().
    void setTowers(const PositionBuilder& towers);

    /// Makes this file Left's player, and emits committed().
    void chooseFile(const QString& path);

signals:
    void committed();

private:
    void addRival();
    void removeRival(std::size_t rival);
    void setRivalCount(std::size_t count);
    void rememberFields();

    SandboxChoice m_sandbox;
    const GauntletSettings m_defaults;
    std::size_t m_rivalCount = 0;
    GameField* m_game = new GameField;
    PlayerField* m_left = new PlayerField(tr("Left"), m_defaults.players[0]);
    std::vector<PlayerField*> m_rivals;
    QPushButton* m_addRival = makeButton("race", tr("Add a player to race"));
    PlayerField* m_right = new PlayerField(tr("Right"), m_defaults.players[1]);
    NumberField* m_piles = new NumberField(tr("Piles"), pilesRange, m_defaults.piles);
    NumberField* m_maxSize = new NumberField(tr("Largest pile"), maxSizeRange, m_defaults.maxSize);
    NumberField* m_games = new NumberField(tr("Games"), gamesRange, m_defaults.games);
    SeedField* m_seed = new SeedField;
    NumberField* m_moveTime =
        new NumberField(tr("Time for a move, ms"), moveTimeRange, m_defaults.programs.moveTime);
};

} // namespace playbench
