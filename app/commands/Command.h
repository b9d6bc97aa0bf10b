#pragma once

#include "rules/random/Random.h"
#include "rules/text/WholeNumber.h"

#include <QStringList>

#include <functional>
#include <memory>
#include <optional>
#include <vector>

namespace playbench {

/// A flag or an argument. Values arrive as text, and our own readers judge them.
struct Option {
    enum class Kind { Switch, Value, Values, Repeated };

    QString name; ///< "--games", or "TOWER" for an argument without a flag
    Kind kind;
    QString valueName;
    QString help;
    std::function<void(const QString&)> read;
};

Option numberOption(QString flag, const QString& help, Range range, std::uint64_t& target);
Option textOption(QString name, QString valueName, const QString& help, QString& target);
Option pathOption(QString flag, QString valueName, QString help, QString& target);
Option wordsOption(QString name, QString help, QStringList& target);
Option threadsOption(const QString& help, std::uint64_t& target);
Option switchOption(QString flag, QString help, bool& target);
Option jsonOption(bool& target);
Option csvOption(const QString& what, std::optional<QString>& target);

/// Draws a seed into `target`, which the flag replaces if it is given.
Option seedOption(Seed& target);

/// A command describes itself in these terms, so that only one file includes CLI11.
class Command {
public:
    struct About {
        QString name;
        QString summary;
        QString example;
    };

    virtual ~Command() = default;

    virtual About about() const = 0;
    virtual std::vector<Option> options() = 0;

    /// Throws InputError for exit status 2, and any other exception for 1.
    virtual void run() = 0;
};

using Commands = std::vector<std::unique_ptr<Command>>;

} // namespace playbench
