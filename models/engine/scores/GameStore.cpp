#include "models/engine/scores/GameStore.h"

#include "models/engine/files/Places.h"
#include "models/engine/scores/GameJson.h"
#include "models/engine/text/RulesText.h"

#include <QCryptographicHash>
#include <QFile>
#include <QFileInfo>
#include <QUuid>

namespace playbench {
namespace {

QString storedMoment(const QDateTime& moment) {
    return moment.toUTC().toString(Qt::ISODateWithMs);
}

QDateTime momentFrom(const QVariant& stored) {
    return QDateTime::fromString(stored.toString(), Qt::ISODateWithMs);
}

} // namespace

GameStore& GameStore::ofUser() {
    static GameStore store(userDataFolder() + "/games.sqlite");
    return store;
}

void GameStore::add(const BalloonScore& score) {
    const std::scoped_lock guard(m_mutex);
    m_balloons.waiting.push_back(score);
    writeWaitingScores();
}

void GameStore::add(const MemoryScore& score) {
    const std::scoped_lock guard(m_mutex);
    m_memory.waiting.push_back(score);
    writeWaitingScores();
}

template <>
std::vector<BalloonScore> GameStore::scores<BalloonScore>() {
    const std::scoped_lock guard(m_mutex);
    writeWaitingScores();
    attempt(Access::Read, [this](const StoreConnection& store) {
        const auto rows =
            store.run("SELECT finished, score, presses FROM balloon_scores ORDER BY id");
        m_balloons.stored.clear();
        for (const QVariantList& row : rows) {
            m_balloons.stored.push_back({momentFrom(row[0]), row[1].toInt(), row[2].toInt()});
        }
    });
    return m_balloons.all();
}

template <>
std::vector<MemoryScore> GameStore::scores<MemoryScore>() {
    const std::scoped_lock guard(m_mutex);
    writeWaitingScores();
    attempt(Access::Read, [this](const StoreConnection& store) {
        const auto rows = store.run("SELECT finished, pairs, turns, turns_on_seen_cards, seed "
                                    "FROM memory_scores ORDER BY id");
        m_memory.stored.clear();
        for (const QVariantList& row : rows) {
            m_memory.stored.push_back({momentFrom(row[0]), row[1].toInt(), row[2].toInt(),
                                       row[3].toInt(), row[4].toULongLong()});
        }
    });
    return m_memory.all();
}

template <>
void GameStore::clearScores<BalloonScore>() {
    const std::scoped_lock guard(m_mutex);
    if (clearTable("balloon_scores")) {
        m_balloons = {};
    }
}

template <>
void GameStore::clearScores<MemoryScore>() {
    const std::scoped_lock guard(m_mutex);
    if (clearTable("memory_scores")) {
        m_memory = {};
    }
}

void GameStore::saveGame(GameSlot& slot, const UnfinishedGame& game) {
    attempt(Access::Write, [&](const StoreConnection& store) {
        if (slot.id.isEmpty()) {
            slot = claim(QUuid::createUuid().toString(QUuid::WithoutBraces)).value();
        }
        store.run("INSERT OR REPLACE INTO unfinished_games (id, saved, game) VALUES (?, ?, ?)",
                  {slot.id, storedMoment(QDateTime::currentDateTimeUtc()), gameToJson(game)});
    });
}

void GameStore::deleteGame(GameSlot& slot) {
    const auto remove = [&](const StoreConnection& store) {
        store.run("DELETE FROM unfinished_games WHERE id = ?", {slot.id});
    };
    if (!slot.id.isEmpty() && attempt(Access::Write, remove)) {
        slot = {};
    }
}

std::optional<GameSlot>
GameStore::resume(const std::function<void(const UnfinishedGame&)>& accept) {
    const std::scoped_lock guard(m_mutex);
    StoreConnection::Rows games;
    attempt(Access::Read, [&](const StoreConnection& store) {
        games = store.run(
            "SELECT id, game FROM unfinished_games WHERE NOT set_aside ORDER BY rowid DESC");
    });
    for (const QVariantList& row : games) {
        std::optional<GameSlot> slot = claim(row[0].toString());
        if (!slot) {
            continue;
        }
        try {
            accept(gameFromJson(row[1].toString()));
            return slot;
        } catch (const InputError& error) {
            m_notices
                << QObject::tr("An unfinished game could not be resumed. %1").arg(messageOf(error));
            attempt(Access::Write, [&](const StoreConnection& store) {
                store.run("UPDATE unfinished_games SET set_aside = 1 WHERE id = ?", {slot->id});
            });
        }
    }
    return std::nullopt;
}

QString GameStore::takeNotice() {
    const std::unique_lock guard(m_mutex, std::try_to_lock); // do not block during a save
    return guard ? std::exchange(m_notices, {}).join(' ') : QString();
}

bool GameStore::attempt(Access access, const Work& work) {
    const std::scoped_lock guard(m_mutex);
    try {
        try {
            transact(access, work);
        } catch (const StoreError& error) {
            if (error.kind() != StoreError::Kind::Damaged) {
                throw;
            }
            recover(access, work);
        }
        m_lastError.clear();
        if (access == Access::Write) {
            m_reportedErrors.clear(); // writing works again, so report the next error
        }
        return true;
    } catch (const StoreError& error) {
        m_lastError = messageOf(error);
        if (m_reportedErrors.insert(error.kind()).second) {
            m_notices << QObject::tr("Scores and games cannot be saved in %1: %2. You can play on, "
                                     "and export your scores before you quit.")
                             .arg(m_path, m_lastError);
        }
        return false;
    }
}

void GameStore::transact(Access access, const Work& work) {
    // A file that stays locked must not hold up every single flip.
    const std::chrono::milliseconds timeout(m_lastError.isEmpty() ? 2000 : 20);
    const StoreConnection store(m_path, gameSchema(), access, timeout);
    work(store);
    store.commit();
}

void GameStore::recover(Access access, const Work& work) {
    // Another window may have replaced the damaged file already, so take turns and look again.
    QLockFile turn(m_path + ".recovery.lock");
    turn.tryLock(2000);
    try {
        transact(access, work);
    } catch (const StoreError& error) {
        if (error.kind() != StoreError::Kind::Damaged) {
            throw;
        }
        setAside(error);
        transact(access, work);
    }
}

void GameStore::setAside(const StoreError& damage) {
    const QString cause = messageOf(damage);
    QString aside;
    for (int number = 1; aside.isEmpty() || QFileInfo::exists(aside); ++number) {
        aside = m_path + ".damaged-" + QString::number(number);
    }
    if (!QFile::rename(m_path, aside)) {
        throw StoreError(StoreError::Kind::Unavailable,
                         QObject::tr("it is damaged (%1) and cannot be moved").arg(cause));
    }
    QFile::rename(m_path + "-journal", aside + "-journal"); // keep any journal with its file
    m_notices << QObject::tr("The file of scores was damaged (%1), so a new one has been started. "
                             "The old one is kept as %2.")
                     .arg(cause, aside);
}

void GameStore::writeWaitingScores() {
    const auto insert = [this](const StoreConnection& store) {
        for (const BalloonScore& game : m_balloons.waiting) {
            store.run("INSERT INTO balloon_scores (finished, score, presses) VALUES (?, ?, ?)",
                      {storedMoment(game.finished), game.score, game.presses});
        }
        for (const MemoryScore& game : m_memory.waiting) {
            store.run("INSERT INTO memory_scores (finished, pairs, turns, turns_on_seen_cards, "
                      "seed) VALUES (?, ?, ?, ?, ?)",
                      {storedMoment(game.finished), game.pairs, game.turns, game.turnsOnSeenCards,
                       static_cast<qint64>(game.seed)});
        }
    };
    const bool anyWaiting = !m_balloons.waiting.empty() || !m_memory.waiting.empty();
    if (anyWaiting && attempt(Access::Write, insert)) {
        m_balloons = {m_balloons.all(), {}};
        m_memory = {m_memory.all(), {}};
    }
}

bool GameStore::clearTable(const QString& table) {
    const bool cleared = attempt(
        Access::Write, [&](const StoreConnection& store) { store.run("DELETE FROM " + table); });
    if (!cleared) {
        m_notices << QObject::tr("The scores were not cleared: %1.").arg(m_lastError);
    }
    return cleared;
}

std::optional<GameSlot> GameStore::claim(const QString& id) const {
    // Hash the id, because it is read from the file and may not be a valid file name.
    const QByteArray name = QCryptographicHash::hash(id.toUtf8(), QCryptographicHash::Sha1).toHex();
    auto lock = std::make_unique<QLockFile>(m_path + '.' + QString::fromLatin1(name) + ".lock");
    lock->setStaleLockTime(0); // stale only once its process has gone
    if (!lock->tryLock(0) && lock->error() == QLockFile::LockFailedError) {
        return std::nullopt;
    }
    return GameSlot{id, std::move(lock)};
}

} // namespace playbench
