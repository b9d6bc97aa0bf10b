#include "models/nim/GameTableModel.h"

#include "models/engine/text/Wording.h"

namespace playbench {
namespace {

QStringList gameRow(std::uint64_t number, const std::optional<GameRecord>& game) {
    if (!game) {
        return {countText(number), GameTableModel::tr("not kept"), {}, {}};
    }
    const QString winner = sideText(game->winner);
    return {countText(number),
            game->tower.isEmpty() ? GameTableModel::tr("empty")
                                  : qString(abridged(game->tower.view())).replace(' ', "  "),
            sideText(game->starter),
            game->ending == Ending::NoMoveLeft ? winner
                                               : GameTableModel::tr("%1, by forfeit").arg(winner)};
}

} // namespace

GameTableModel::GameTableModel(QObject* parent)
    : TableModel({{tr("Game"), Qt::AlignRight}, {tr("Tower")}, {tr("Starts")}, {tr("Winner")}},
                 parent) {
    connect(&m_loader, &JobWatcher::polled, this, &GameTableModel::appendLoadedRows);
    connect(&m_fetcher, &JobWatcher::polled, this, [this] {
        if (!m_fetcher.hasEnded()) {
            return;
        }
        if (const auto record = m_fetcher->snapshot()) {
            emit found(record);
        } else {
            emit missing(m_wanted);
        }
    });
}

void GameTableModel::setFinder(GameFinder finder) {
    m_finder = std::move(finder);
    m_played = 0;
    m_first = 0;
    m_fetcher.reset();
    loadWindow();
}

void GameTableModel::setPlayed(std::uint64_t games) {
    m_played = games;
    loadPlayedRows();
}

void GameTableModel::reveal(std::uint64_t number) {
    if (const std::uint64_t first = number - number % windowSize;
        first != m_first && number < m_played) {
        m_first = first;
        loadWindow();
    }
}

void GameTableModel::fetch(std::uint64_t number) {
    m_wanted = number;
    m_fetcher.reset(startTask<std::shared_ptr<const GameRecord>>(
        [finder = m_finder, number](const JobControl& control) {
            auto record = finder(number, control);
            return record ? std::make_shared<const GameRecord>(std::move(*record)) : nullptr;
        }));
}

void GameTableModel::loadWindow() {
    beginResetModel();
    m_rows.clear();
    endResetModel();
    auto loadRow = [finder = m_finder, first = m_first](Chunk chunk, const JobControl& control) {
        const std::uint64_t number = first + chunk.first;
        return [row = gameRow(number, finder(number, control))](Rows& loaded) {
            loaded.push_back(row);
        };
    };
    m_loader.reset(std::make_unique<Job<Rows>>(Runner::Plan{.items = windowSize, .allowed = 0},
                                               Rows{}, [loadRow] { return loadRow; }));
    loadPlayedRows();
}

void GameTableModel::loadPlayedRows() {
    if (m_loader && m_rows.size() < windowSize) {
        m_loader->allow(m_played - m_first);
        m_loader.wake();
    }
    emit windowChanged();
}

void GameTableModel::appendLoadedRows() {
    if (m_loader->done() > m_rows.size()) {
        Rows loaded = m_loader->snapshot();
        beginInsertRows({}, rowCount(), static_cast<int>(loaded.size()) - 1);
        m_rows = std::move(loaded);
        endInsertRows();
    }
}

} // namespace playbench
