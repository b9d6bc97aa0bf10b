#include "models/engine/scores/StoreConnection.h"

#include "models/engine/text/RulesText.h"

#include <QDir>
#include <QFileInfo>
#include <QSqlDatabase>
#include <QSqlError>
#include <QSqlQuery>
#include <QSqlRecord>
#include <QUuid>

namespace playbench {
namespace {

/// The `user_version` of a file that has the tables of gameSchema(). An empty file has version 0.
constexpr int gameStoreVersion = 1;

/// SQLite's primary result codes, which Qt passes on as text.
enum class Sqlite { Error = 1, Busy = 5, ReadOnly = 8, Corrupt = 11, Full = 13, NotADatabase = 26 };

StoreError toStoreError(const QSqlError& error) {
    using enum StoreError::Kind;
    switch (static_cast<Sqlite>(error.nativeErrorCode().toInt() & 0xff)) {
    case Sqlite::Error: // a table or a column is missing
    case Sqlite::Corrupt:
    case Sqlite::NotADatabase:
        return {Damaged, error.databaseText()};
    case Sqlite::Busy:
        return {Unavailable, QObject::tr("another program has locked it")};
    case Sqlite::ReadOnly:
        return {Unavailable, QObject::tr("it is read-only")};
    case Sqlite::Full:
        return {Unavailable, QObject::tr("the disk is full")};
    default:
        return {Unavailable, error.databaseText().isEmpty() ? error.text() : error.databaseText()};
    }
}

} // namespace

// Users have files with these tables. A change needs a new gameStoreVersion and a migration.
const QStringList& gameSchema() {
    static const QStringList statements{
        R"(CREATE TABLE balloon_scores (
               id INTEGER PRIMARY KEY,
               finished TEXT NOT NULL,
               score INTEGER NOT NULL CHECK (score BETWEEN 0 AND 120),
               presses INTEGER NOT NULL CHECK (presses >= score)))",
        R"(CREATE TABLE memory_scores (
               id INTEGER PRIMARY KEY,
               finished TEXT NOT NULL,
               pairs INTEGER NOT NULL CHECK (pairs BETWEEN 2 AND 26),
               turns INTEGER NOT NULL CHECK (turns >= pairs),
               turns_on_seen_cards INTEGER NOT NULL CHECK (turns_on_seen_cards >= 0),
               seed INTEGER NOT NULL CHECK (seed >= 0)))",
        R"(CREATE TABLE unfinished_games (
               id TEXT PRIMARY KEY,
               saved TEXT NOT NULL,
               game TEXT NOT NULL,
               set_aside INTEGER NOT NULL DEFAULT 0))",
    };
    return statements;
}

StoreConnection::Registration::Registration() : name(QUuid::createUuid().toString()) {
    QSqlDatabase::addDatabase("QSQLITE", name);
}

StoreConnection::Registration::~Registration() {
    QSqlDatabase::removeDatabase(name);
}

StoreConnection::StoreConnection(const QString& path, const QStringList& schema, Access access,
                                 std::chrono::milliseconds timeout) {
    if (!QDir().mkpath(QFileInfo(path).absolutePath())) {
        throw StoreError(StoreError::Kind::Unavailable, QObject::tr("its folder cannot be made"));
    }
    QSqlDatabase database = QSqlDatabase::database(m_registration.name, false);
    database.setDatabaseName(path);
    database.setConnectOptions(QString("QSQLITE_BUSY_TIMEOUT=%1").arg(timeout.count()));
    if (!database.open()) {
        throw toStoreError(database.lastError());
    }
    // A writer takes its lock at the start: two that began as readers would wait for each other.
    if (access == Access::Read) {
        run("BEGIN");
        if (checkedVersion() == gameStoreVersion) {
            return;
        }
        run("ROLLBACK");
    }
    run("BEGIN IMMEDIATE");
    if (checkedVersion() == 0) {
        createTables(schema);
    }
}

StoreConnection::Rows StoreConnection::run(const QString& statement,
                                           const QVariantList& values) const {
    QSqlQuery query(QSqlDatabase::database(m_registration.name, false));
    query.setForwardOnly(true);
    if (query.prepare(statement)) {
        for (const QVariant& value : values) {
            query.addBindValue(value);
        }
        query.exec();
    }
    Rows rows;
    const int columns = query.record().count();
    while (query.isActive() && query.next()) {
        QVariantList& row = rows.emplace_back();
        for (int column = 0; column < columns; ++column) {
            row << query.value(column);
        }
    }
    if (query.lastError().isValid()) {
        throw toStoreError(query.lastError());
    }
    return rows;
}

int StoreConnection::checkedVersion() const {
    const int version = run("PRAGMA user_version").at(0).at(0).toInt();
    if (version > gameStoreVersion) {
        throw StoreError(StoreError::Kind::Newer,
                         QObject::tr("it is from a newer version of Playbench"));
    }
    if (version < 0 || (version == 0 && !run("SELECT name FROM sqlite_master").empty())) {
        throw StoreError(StoreError::Kind::Damaged, QObject::tr("it is not a Playbench store"));
    }
    if (run("PRAGMA quick_check(1)").at(0).at(0).toString() != "ok") {
        throw StoreError(StoreError::Kind::Damaged, QObject::tr("it fails SQLite's own check"));
    }
    return version;
}

void StoreConnection::createTables(const QStringList& schema) const {
    try {
        for (const QString& statement : schema) {
            run(statement);
        }
    } catch (const StoreError& error) {
        // The file passed its check, so it is not to blame and must not be set aside.
        throw StoreError(StoreError::Kind::Unavailable, messageOf(error));
    }
    run(QString("PRAGMA user_version = %1").arg(gameStoreVersion));
}

} // namespace playbench
