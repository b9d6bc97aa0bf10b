#include "models/nim/TournamentModel.h"

#include "models/engine/text/Wording.h"

#include <QRegularExpression>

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

TournamentModel::TournamentModel(QObject* parent) : QAbstractTableModel(parent) {
    connect(&m_job, &JobWatcher::polled, this, &TournamentModel::poll);
    connect(&m_names, &PlayerNames::dataChanged, this, &TournamentModel::showAll);
}

int TournamentModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(m_standings.size());
}

int TournamentModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : FirstOpponent + rowCount();
}

QVariant TournamentModel::data(const QModelIndex& index, int role) const {
    if (!checkIndex(index) || !index.isValid()) {
        return {};
    }
    if (index.column() >= FirstOpponent) {
        return meeting(index.row(), index.column() - FirstOpponent, role);
    }
    if (role == Qt::TextAlignmentRole) {
        return headerData(index.column(), Qt::Horizontal, role);
    }
    const auto& standing = m_standings.at(static_cast<std::size_t>(index.row()));
    const QString wins =
        standing.games == 0
            ? QString()
            : percentText(static_cast<double>(standing.wins) / static_cast<double>(standing.games));
    return role == Qt::DisplayRole
               ? QStringList{rankAt(index.row()), nameAt(index.row()), wins}.at(index.column())
               : QVariant();
}

QVariant TournamentModel::meeting(int row, int opponent, int role) const {
    const std::size_t a = m_standings.at(static_cast<std::size_t>(row)).player;
    const std::size_t b = m_standings.at(static_cast<std::size_t>(opponent)).player;
    const std::uint64_t games = m_result.wins[a][b] + m_result.wins[b][a];
    if (games == 0) {
        return {};
    }
    const double share = static_cast<double>(m_result.wins[a][b]) / static_cast<double>(games);
    if (role == Qt::AccessibleTextRole) {
        return tr("%1 beat %2 in %3 of %4")
            .arg(nameAt(row), nameAt(opponent), countText(m_result.wins[a][b]),
                 countText(games, "game"));
    }
    return role == shareRole         ? share
           : role == Qt::DisplayRole ? QString::number(100 * share, 'f', 0)
                                     : QVariant();
}

QVariant TournamentModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation != Qt::Horizontal || section < 0 || section >= columnCount()) {
        return {};
    }
    if (role == Qt::TextAlignmentRole) {
        return ((section == Name           ? Qt::AlignLeft
                 : section < FirstOpponent ? Qt::AlignRight
                                           : Qt::AlignHCenter) |
                Qt::AlignVCenter)
            .toInt();
    }
    if (role != Qt::DisplayRole) {
        return {};
    }
    return section < FirstOpponent ? QStringList{tr("Place"), tr("Player"), tr("Wins")}.at(section)
                                   : initialsOf(nameAt(section - FirstOpponent));
}

void TournamentModel::start(const std::vector<Entry>& entries, const TournamentSettings& settings,
                            const QStringList& players) {
    m_job.reset(startTournament(entries, settings));
    m_entries = entries;
    m_players = players;
    m_settings = settings;
    m_progress = -1;
    poll();
}

Duel TournamentModel::duel(int row, int opponent) const {
    Duel chosen{{.piles = m_settings.piles,
                 .maxSize = m_settings.maxSize,
                 .games = m_settings.games,
                 .seed = m_settings.seed,
                 .programs = m_settings.programs},
                {nameAt(row), nameAt(opponent)}};
    const std::size_t teams = m_entries.size() - static_cast<std::size_t>(m_players.size());
    for (const std::size_t side : {0, 1}) {
        const std::size_t entry = m_standings.at(side == 0 ? row : opponent).player;
        std::string& player = chosen.settings.players.at(side);
        if (entry < teams) {
            player = tr("%1 (class)").arg(chosen.names.at(side)).toStdString();
            chosen.settings.teams[player] = m_entries[entry];
        } else {
            player = m_players.at(static_cast<qsizetype>(entry - teams)).toStdString();
        }
    }
    return chosen;
}

void TournamentModel::stop() {
    m_job.reset();
    emit changed();
}

QString TournamentModel::headline() const {
    if (!m_failure.isEmpty()) {
        return m_failure.section('\n', 0, 2);
    }
    if (m_standings.empty() || m_standings.front().games == 0) {
        return isRunning() ? tr("Getting the players ready…") : tr("All against all");
    }
    const auto leaders = std::ranges::count(m_standings, 1U, &TournamentResult::Standing::rank);
    if (leaders > 2) {
        return tr("%1 players share first place").arg(leaders);
    }
    return leaders == 2 ? tr("%1 and %2 share first place").arg(nameAt(0), nameAt(1))
                        : (m_progress < 1 ? tr("%1 leads") : tr("%1 wins!")).arg(nameAt(0));
}

void TournamentModel::poll() {
    const double progress =
        static_cast<double>(m_job->done()) / static_cast<double>(m_job->items());
    if (std::exchange(m_progress, progress) == progress && !m_job.hasEnded()) {
        return;
    }
    m_failure = m_job->failure() ? messageOf(m_job->failure()) : QString();
    TournamentResult result = m_job->snapshot();
    auto standings = result.standings();
    const bool samePlayers = standings.size() == m_standings.size() && !standings.empty();
    if (!samePlayers) {
        beginResetModel();
    }
    m_result = std::move(result);
    m_standings = std::move(standings);
    std::vector<PlayerNames::Player> players;
    for (const auto& name : m_result.names) {
        if (name) {
            players.push_back({qString(*name), qString(*name)});
        }
    }
    m_names.setPlayers(std::move(players));
    if (!samePlayers) {
        endResetModel();
    }
    showAll();
}

void TournamentModel::showAll() {
    if (rowCount() > 0) {
        emit dataChanged(index(0, 0), index(rowCount() - 1, columnCount() - 1));
        emit headerDataChanged(Qt::Horizontal, 0, columnCount() - 1);
    }
    emit changed();
}

QString TournamentModel::shownName(std::size_t entry) const {
    const auto playingBefore = std::ranges::count_if(
        std::span(m_result.names).first(entry), [](const auto& name) { return name.has_value(); });
    return m_names.shown(static_cast<std::size_t>(playingBefore)).name;
}

QStringList TournamentModel::remarks() const {
    TournamentResult shown{m_result.names, {}, m_result.givenUp, m_result.notPlaying};
    for (const std::size_t entry : shown.givenUp) {
        shown.names.at(entry) = shownName(entry).toStdString();
    }
    if (m_names.areAllHidden() && !shown.notPlaying.empty()) {
        const QString teams = countText(std::exchange(shown.notPlaying, {}).size(), "team");
        return QStringList{tr("Not playing: %1.").arg(teams)} + shown.remarks();
    }
    return shown.remarks();
}

QString TournamentModel::rankAt(int row) const {
    const auto& standing = m_standings.at(static_cast<std::size_t>(row));
    return countText(standing.rank) + (standing.tied ? "=" : "");
}

} // namespace playbench
