#include "models/nim/PlayerNames.h"

#include "models/engine/text/Wording.h"

#include <QSet>

namespace playbench {

QString faceOf(const std::optional<BuiltInPlayer>& player) {
    if (!player) {
        return {};
    }
    return std::holds_alternative<NoisyPlayer>(*player) ? "noisy"
                                                        : QString::fromStdString(toText(*player));
}

PlayerNames::PlayerNames() : TableModel({{tr("Player")}, {tr("Shown as")}, {tr("Hide")}}) {}

void PlayerNames::setPlayers(std::vector<Player> players) {
    if (players != m_players) {
        beginResetModel();
        m_players = std::move(players);
        chooseNames();
        endResetModel();
        emit changed();
    }
}

void PlayerNames::rename(const QString& key, const QString& name) {
    constexpr qsizetype longestName = 60;
    m_newNames[key] = name.simplified().left(longestName);
    if (!m_newNames[key].isEmpty()) {
        m_hidden[key] = false;
    }
    update();
}

void PlayerNames::setAllHidden(bool hidden) {
    m_allHidden = hidden;
    m_hidden.clear();
    update();
}

QVariant PlayerNames::data(const QModelIndex& index, int role) const {
    if (index.column() == Hidden && role == Qt::CheckStateRole) {
        return isHidden(m_players.at(index.row())) ? Qt::Checked : Qt::Unchecked;
    }
    return TableModel::data(index, role);
}

bool PlayerNames::setData(const QModelIndex& index, const QVariant& value, int role) {
    if (index.column() == ShownAs && role == Qt::EditRole) {
        if (value != index.data()) {
            rename(m_players.at(index.row()).key, value.toString());
        }
        return true;
    }
    if (index.column() == Hidden && role == Qt::CheckStateRole) {
        m_hidden[m_players.at(index.row()).key] = value.toInt() == Qt::Checked;
        update();
        return true;
    }
    return false;
}

Qt::ItemFlags PlayerNames::flags(const QModelIndex& index) const {
    return TableModel::flags(index)
        .setFlag(Qt::ItemIsEditable, index.column() == ShownAs)
        .setFlag(Qt::ItemIsUserCheckable, index.column() == Hidden);
}

QString PlayerNames::text(std::size_t row, int column) const {
    return QStringList{m_players[row].ownName, m_shown[row].name, {}}.at(column);
}

void PlayerNames::chooseNames() {
    m_shown.clear();
    QSet<QString> realNames;
    for (const Player& player : m_players) {
        realNames << player.ownName << m_newNames.value(player.key);
    }
    const auto standInName = [&](std::size_t number) {
        while (realNames.contains(tr("Player %1").arg(number))) {
            number += m_players.size();
        }
        return tr("Player %1").arg(number);
    };
    QSet<QString> used;
    for (const Player& player : m_players) {
        const QString newName = m_newNames.value(player.key);
        QString wanted = newName.isEmpty() ? player.ownName : newName;
        if (isHidden(player)) {
            wanted = standInName(m_shown.size() + 1);
        }
        const QString name =
            uniqueName(wanted, [&](const QString& other) { return used.contains(other); });
        used << name;
        // A built-in's face would give its name away.
        m_shown.push_back({name, isHidden(player) ? QString() : player.face});
    }
}

void PlayerNames::update() {
    chooseNames();
    if (!m_players.empty()) {
        rowsChanged(0, m_players.size() - 1);
    }
    emit changed();
}

} // namespace playbench
