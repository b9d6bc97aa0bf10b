#pragma once

#include "models/support/TableModel.h"
#include "rules/nim/Players.h"

#include <QHash>

namespace playbench {

/// The name, face and colour that a player is shown with.
struct Character {
    QString name;
    QString face = {}; ///< The picture's name. If empty, a robot is chosen from `name`.
    int series = 0;    ///< The index of the player's colour.

    friend bool operator==(const Character&, const Character&) = default;
};

/// Returns the name of a built-in player's picture, or an empty string for an outside player. All
/// noisy-P players share one picture.
QString faceOf(const std::optional<BuiltInPlayer>& player);

/// The names that players are shown under. Students name their own players, so an instructor may
/// want to change or hide a name before a class sees it.
class PlayerNames : public TableModel {
    Q_OBJECT

public:
    enum Columns { OwnName, ShownAs, Hidden };

    struct Player {
        QString key; ///< Identifies the player, so that a rename survives a change of `ownName`.
        QString ownName;
        QString face = {};

        friend bool operator==(const Player&, const Player&) = default;
    };

    PlayerNames();

    void setPlayers(std::vector<Player> players);

    /// Returns the name and face to show for a player. No two players get the same name.
    const Character& shown(std::size_t player) const { return m_shown.at(player); }

    /// Sets the name to show for the player with this key. An empty name restores its own name.
    void rename(const QString& key, const QString& name);

    /// Hides or shows every player's name, including players that are added later.
    void setAllHidden(bool hidden);
    bool areAllHidden() const { return m_allHidden; }

    QVariant data(const QModelIndex& index, int role = Qt::DisplayRole) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role = Qt::EditRole) override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;

signals:
    void changed();

private:
    std::size_t rows() const override { return m_players.size(); }
    QString text(std::size_t row, int column) const override;
    bool isHidden(const Player& player) const { return m_hidden.value(player.key, m_allHidden); }
    /// Works out each player's displayed name, after renaming, hiding and resolving duplicates.
    void chooseNames();
    void update();

    std::vector<Player> m_players;
    std::vector<Character> m_shown;
    QHash<QString, QString> m_newNames;
    QHash<QString, bool> m_hidden;
    bool m_allHidden = false;
};

} // namespace playbench
