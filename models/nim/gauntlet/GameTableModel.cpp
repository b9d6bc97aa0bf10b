#include "models/nim/gauntlet/GameTableModel.h"

#include "models/engine/text/Wording.h"

namespace playbench {

GameTableModel::GameTableModel()
    : TableModel({{tr("Game"), Qt::AlignRight},
                  {tr("Piles")},
                  {tr("Starts")},
                  {tr("Winner")},
                  {tr("Why")}}) {
    connect(&m_search, &TaskQueue::busyChanged, this, &GameTableModel::follow,
            Qt::QueuedConnection);
}

void GameTableModel::setFinder(GameFinder finder) {
    m_finder = std::move(finder);
    m_played = {};
    clear();
    emit windowChanged();
}

void GameTableModel::setPlayed(const Explanation& played) {
    m_played = played;
    follow();
}

void GameTableModel::setNames(const SideNames& names) {
    m_names = names;
    if (!m_rows.empty()) {
        rowsChanged(0, m_rows.size() - 1);
    }
    emit windowChanged();
}

void GameTableModel::setFilter(std::optional<GameKind> kind) {
    m_filter = kind;
    clear();
    follow();
}

void GameTableModel::setWatched(bool watched) {
    m_watched = watched;
    follow();
}

std::uint64_t GameTableModel::count(std::optional<GameKind> kind) const {
    return kind ? m_played.games(Side::Left, *kind)
                : m_played.games(Side::Left, GameKind::Won) +
                      m_played.games(Side::Right, GameKind::Won);
}

void GameTableModel::showFrom(std::uint64_t number) {
    if (number < played()) {
        clear();
        search(Purpose::Later, {number, played() - number}, count(m_filter));
    }
}

void GameTableModel::showEarlier() {
    if (hasEarlier()) {
        search(Purpose::Earlier, {0, m_rows.front().number}, count(m_filter) - m_rows.size());
    }
}

void GameTableModel::showLater() {
    if (!m_following && !m_rows.empty()) {
        const std::uint64_t next = m_rows.back().number + 1;
        search(Purpose::Later, {next, played() - next}, count(m_filter) - m_rows.size());
    }
}

QString GameTableModel::text(std::size_t row, int column) const {
    const Row& game = m_rows[row];
    const QString& loser = m_names.at(indexOf(otherSide(game.winner)));
    QString loss;
    if (game.loss == GameKind::Forfeited) {
        loss = tr("%1 forfeited: %2").arg(loser, qString(toText(game.ending)));
    } else if (game.loss == GameKind::GivenAway) {
        loss = tr("%1 gave it away").arg(loser);
    } else if (game.isSolved) {
        loss = tr("%1 lost from the deal").arg(loser);
    } else {
        loss = tr("%1 had no move left").arg(loser);
    }
    return QStringList{countText(game.number + 1), game.tower, m_names.at(indexOf(game.starter)),
                       m_names.at(indexOf(game.winner)), loss}
        .at(column);
}

void GameTableModel::clear() {
    m_search.stop();
    beginResetModel();
    m_rows.clear();
    endResetModel();
    m_following = true;
    m_atStart = false;
    m_seen = m_seenPassing = 0;
}

void GameTableModel::follow() {
    if (m_watched && m_following && !isSearching() && count(m_filter) > m_seenPassing) {
        search(Purpose::Follow, {m_seen, played() - m_seen}, count(m_filter) - m_seenPassing);
    }
    emit windowChanged();
}

/// Searches `games` in the background for up to `windowSize` rows. `most` is how many matches can
/// exist, so that the search can stop early.
void GameTableModel::search(Purpose purpose, Chunk games, std::uint64_t most) {
    m_following = purpose == Purpose::Follow;
    m_seen = played();
    m_seenPassing = count(m_filter);
    const SearchDirection direction =
        purpose == Purpose::Later ? SearchDirection::Later : SearchDirection::Earlier;
    m_search.replace([this, purpose, finder = m_finder, filter = m_filter, direction, games,
                      wanted =
                          std::min<std::uint64_t>(most, windowSize)](const JobControl& control) {
        const auto isWithin = [&](std::uint64_t number) {
            return number - games.first < games.count;
        };
        Rows found;
        std::uint64_t next = direction == SearchDirection::Later ? games.first : games.end() - 1;
        while (found.size() < wanted && isWithin(next) && control.shouldContinue()) {
            const auto game = finder(next, direction, control);
            if (!game || !isWithin(game->number)) {
                break;
            }
            if (!filter || game->kindFor(Side::Left) == filter) {
                const QString tower = qString(abridged(game->tower.view())).replace(' ', "  ");
                found.push_back({game->number, tower.isEmpty() ? tr("empty") : tower, game->starter,
                                 game->winner, game->ending, game->kindFor(otherSide(game->winner)),
                                 game->tower.isSolved()});
            }
            next = direction == SearchDirection::Later ? game->number + 1 : game->number - 1;
        }
        std::ranges::sort(found, {}, &Row::number);
        return [this, purpose, found] { addFound(purpose, found); };
    });
    emit windowChanged();
}

void GameTableModel::addFound(Purpose purpose, const Rows& found) {
    const bool inFront = purpose == Purpose::Earlier;
    const int surplus =
        static_cast<int>(std::ssize(m_rows) + std::ssize(found)) - static_cast<int>(windowSize);
    if (surplus > 0) {
        const int first = inFront ? rowCount() - surplus : 0;
        beginRemoveRows({}, first, first + surplus - 1);
        m_rows.erase(m_rows.begin() + first, m_rows.begin() + first + surplus);
        endRemoveRows();
        m_atStart = false;
    }
    if (!found.empty()) {
        const int first = inFront ? 0 : rowCount();
        beginInsertRows({}, first, first + static_cast<int>(found.size()) - 1);
        m_rows.insert(m_rows.begin() + first, found.begin(), found.end());
        endInsertRows();
    }
    const bool ranOut = found.size() < windowSize;
    m_atStart = m_atStart || (inFront && ranOut) || m_rows.size() == m_seenPassing;
    m_following = m_following || (!inFront && ranOut);
}

} // namespace playbench
