#pragma once

#include "models/support/TableModel.h"
#include "rules/nim/Players.h"

#include <QHash>

namespace playbench {

/// A player as a room sees it.
struct Character {
    QString name;
    QString face = {}; ///< a built-in's kind, or a person; with none, the name makes one
    int series = 0;    ///< picks the colour

    friend bool operator==(const Character&, const Character&) = default;
};

/// Every noisy-P has the same one. Empty for an outside player.
QString faceOf(const std::optional<BuiltInPlayer>& player);

/// The names that players are shown under. Students name their own players, so an instructor may
/// want to change or hide a name before a class sees it.
class PlayerNames : public TableModel {
    Q_OBJECT

public:
    enum Columns { OwnName, ShownAs, Hidden };

    struct Player {
        QString key; ///< a choice stays with its key, also when the player's own name changes
        QString ownName;
        QString face = {};

        friend bool operator==(const Player&, const Player&) = default;
    };

    explicit PlayerNames(QObject* parent = nullptr);

    void setPlayers(std::vector<Player> players);

    /// No two have the same name.
    const Character& shown(std::size_t player) const { return m_shown.at(player); }

    /// An empty name gives the player its own again.
    void rename(const QString& key, const QString& name);

    /// Also those of players that are still to come.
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
    void chooseNames();
    void update();

    std::vector<Player> m_players;
    std::vector<Character> m_shown;
    QHash<QString, QString> m_newNames;
    QHash<QString, bool> m_hidden;
    bool m_allHidden = false;
};

} // namespace playbench
