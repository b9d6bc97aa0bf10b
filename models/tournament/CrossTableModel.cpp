#include "models/tournament/CrossTableModel.h"

#include "models/engine/text/Wording.h"
#include "models/tournament/TournamentText.h"

#include <QRegularExpression>
#include <cmath>

namespace playbench {
namespace {

/// "Polite Otter" is PO, "take-all" ta, "perfect" pe, and "Player 12" P12.
QString initialsOf(const QString& name) {
    static const QRegularExpression twoWords(R"(([\p{L}\p{N}])\S*?[\s_-]+\W*(\d{1,3}|\p{L}))");
    static const QRegularExpression twoLetters(R"(\X{1,2})");
    const QRegularExpressionMatch words = twoWords.match(name);
    return words.hasMatch() ? words.captured(1) + words.captured(2)
                            : twoLetters.match(name).captured();
}

} // namespace

CrossTableModel::CrossTableModel(const TournamentEveningModel* evening) : m_evening(evening) {
    connect(evening, &TournamentEveningModel::tableChanged, this, &CrossTableModel::refresh);
    connect(&evening->tournament(), &TournamentModel::changed, this, &CrossTableModel::refresh);
}

int CrossTableModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(m_standings.size());
}

int CrossTableModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : FirstOpponent + rowCount();
}

QVariant CrossTableModel::data(const QModelIndex& index, int role) const {
    if (!checkIndex(index) || !index.isValid()) {
        return {};
    }
    if (index.column() >= FirstOpponent) {
        return pairingData(index.row(), index.column() - FirstOpponent, role);
    }
    if (role == Qt::TextAlignmentRole) {
        return headerData(index.column(), Qt::Horizontal, role);
    }
    const auto& standing = m_standings.at(static_cast<std::size_t>(index.row()));
    const QString wins = standing.games == 0 ? QString() : percentText(standing.share());
    return role == Qt::DisplayRole
               ? QStringList{rankText(standing), nameAt(index.row()), wins}.at(index.column())
               : QVariant();
}

QVariant CrossTableModel::pairingData(int row, int opponent, int role) const {
    const std::size_t a = m_standings.at(static_cast<std::size_t>(row)).player;
    const std::size_t b = m_standings.at(static_cast<std::size_t>(opponent)).player;
    const std::uint64_t won = m_evening->results().wins[a][b];
    const std::uint64_t games = won + m_evening->results().wins[b][a];
    if (games == 0) {
        return {};
    }
    switch (role) {
    case Qt::AccessibleTextRole:
        return tr("%1 beat %2 in %3 of %4")
            .arg(nameAt(row), nameAt(opponent), countText(won), countText(games, "game"));
    case shareRole:
        return static_cast<double>(won) / static_cast<double>(games);
    case Qt::DisplayRole:
        // Halves round to even, so that the two cells of a pair add up to 100.
        return QString::number(
            std::nearbyint(100.0 * static_cast<double>(won) / static_cast<double>(games)));
    default:
        return {};
    }
}

QVariant CrossTableModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation != Qt::Horizontal || section < 0 || section >= columnCount()) {
        return {};
    }
    if (role == Qt::TextAlignmentRole) {
        if (section >= FirstOpponent) {
            return (Qt::AlignHCenter | Qt::AlignVCenter).toInt();
        }
        return ((section == Name ? Qt::AlignLeft : Qt::AlignRight) | Qt::AlignVCenter).toInt();
    }
    if (role != Qt::DisplayRole) {
        return {};
    }
    return section < FirstOpponent ? QStringList{tr("Place"), tr("Player"), tr("Wins")}.at(section)
                                   : initialsOf(nameAt(section - FirstOpponent));
}

std::optional<Pairing> CrossTableModel::pairingAt(const QModelIndex& index) const {
    if (index.column() < FirstOpponent || !data(index, shareRole).isValid()) {
        return std::nullopt;
    }
    return Pairing{m_standings.at(index.row()).player,
                   m_standings.at(index.column() - FirstOpponent).player};
}

void CrossTableModel::refresh() {
    if (m_evening->table().size() != m_standings.size()) {
        beginResetModel();
        m_standings = m_evening->table();
        endResetModel();
    } else if (!m_standings.empty()) {
        m_standings = m_evening->table();
        emit dataChanged(index(0, 0), index(rowCount() - 1, columnCount() - 1));
        emit headerDataChanged(Qt::Horizontal, 0, columnCount() - 1);
    }
}

QString CrossTableModel::nameAt(int row) const {
    return m_evening->tournament().character(m_standings.at(row).player).name;
}

} // namespace playbench
