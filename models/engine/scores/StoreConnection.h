#pragma once

#include <QStringList>
#include <QVariant>

#include <chrono>
#include <stdexcept>
#include <vector>

namespace playbench {

/// Returns the SQL statements that create the tables of games.sqlite in an empty file.
const QStringList& gameSchema();

/// Its message is the cause alone, such as "the disk is full".
class StoreError : public std::runtime_error {
public:
    enum class Kind { Damaged, Newer, Unavailable };

    StoreError(Kind kind, const QString& cause)
        : std::runtime_error(cause.toStdString()), m_kind(kind) {}

    Kind kind() const { return m_kind; }

private:
    Kind m_kind;
};

/// One transaction on an SQLite file, which is first checked and brought up to the schema.
/// Without commit() the file stays as it was. Every failure throws StoreError.
class StoreConnection {
public:
    enum class Access { Read, Write };
    using Rows = std::vector<QVariantList>;

    /// `patience` is how long to wait for another window that is using the file.
    StoreConnection(const QString& path, const QStringList& schema, Access access,
                    std::chrono::milliseconds patience = std::chrono::seconds(2));

    /// Each `?` in the statement stands for one of the values.
    Rows run(const QString& statement, const QVariantList& values = {}) const;

    void commit() const { run("COMMIT"); }

private:
    /// Qt keeps connections in a table, by name. Taking one out rolls its transaction back.
    struct Registration {
        Registration();
        Registration(const Registration&) = delete;
        Registration& operator=(const Registration&) = delete;
        ~Registration();

        QString name;
    };

    int checkedVersion() const;
    void createTables(const QStringList& schema) const;

    Registration m_registration;
};

} // namespace playbench
