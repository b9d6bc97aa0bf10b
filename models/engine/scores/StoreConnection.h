#pragma once

#include <QStringList>
#include <QVariant>

#include <chrono>
#include <stdexcept>
#include <vector>

namespace playbench {

/// Returns the SQL statements that create the tables of games.sqlite in an empty file.
const QStringList& gameSchema();

/// A failure to use the SQLite file. The message is only the cause, such as "the disk is full".
class StoreError : public std::runtime_error {
public:
    /// Newer means that a later version of Playbench wrote the file.
    enum class Kind { Damaged, Newer, Unavailable };

    StoreError(Kind kind, const QString& cause)
        : std::runtime_error(cause.toStdString()), m_kind(kind) {}

    Kind kind() const { return m_kind; }

private:
    Kind m_kind;
};

/// One transaction on an SQLite file. The file is checked first, and an empty one gets the tables
/// of `schema`. Without commit() the file stays as it was. Every failure throws StoreError.
class StoreConnection {
public:
    enum class Access { Read, Write };
    using Rows = std::vector<QVariantList>;

    /// `timeout` is how long to wait for another window that is using the file.
    StoreConnection(const QString& path, const QStringList& schema, Access access,
                    std::chrono::milliseconds timeout = std::chrono::seconds(2));

    /// Runs an SQL statement, with `values` bound to its `?` placeholders, and returns its rows.
    Rows run(const QString& statement, const QVariantList& values = {}) const;

    void commit() const { run("COMMIT"); }

private:
    /// Holds a named QSqlDatabase connection. Destroying it rolls back any open transaction.
    struct Registration {
        Registration();
        Registration(const Registration&) = delete;
        Registration& operator=(const Registration&) = delete;
        ~Registration();

        QString name;
    };

    /// Returns the file's version, or throws StoreError if the file is damaged or too new.
    int checkedVersion() const;
    void createTables(const QStringList& schema) const;

    Registration m_registration;
};

} // namespace playbench
