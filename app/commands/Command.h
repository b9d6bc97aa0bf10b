#pragma once

#include "rules/random/Random.h"
#include "rules/text/WholeNumber.h"

#include <QStringList>

#include <functional>
#include <memory>
#include <optional>
#include <vector>

namespace playbench {

/// A command-line flag or positional argument. `read` parses its text, and throws InputError.
struct Option {
    /// Values takes several words at once. Repeated takes one, but may be given again.
    enum class Kind { Switch, Value, Values, Repeated };

    QString name; ///< "--games", or "TOWER" for an argument without a flag
    Kind kind;
    QString valueName;
    QString help;
    std::function<void(const QString&)> read;
};

/// Makes a flag that reads a whole number in `range`. The help shows `target` as the default.
Option numberOption(QString flag, const QString& help, Range range, std::uint64_t& target);

/// Makes an option that stores one string. The help shows `target`, if any, as the default.
Option textOption(QString name, QString valueName, const QString& help, QString& target);

/// Makes a flag that stores a path, and rejects "-" and anything that looks like another flag.
Option pathOption(QString flag, QString valueName, QString help, QString& target);

/// Makes an option that appends any number of words to `target`.
Option wordsOption(QString name, QString help, QStringList& target);

/// Makes the --threads flag.
Option threadsOption(const QString& help, std::uint64_t& target);

/// Makes a flag with no value, which sets `target` to true.
Option switchOption(QString flag, QString help, bool& target);

/// Makes the --json flag.
Option jsonOption(bool& target);

/// Makes the --csv flag. `what` names the data in the help.
Option csvOption(const QString& what, std::optional<QString>& target);

/// Makes the --seed flag, and sets `target` to a random seed in case the flag is not given.
Option seedOption(Seed& target);

/// A subcommand of `playbench`. It lists its flags as Options, so that only one file includes
/// CLI11.
class Command {
public:
    /// The command's text for --help. A command with no summary is hidden.
    struct About {
        QString name;
        QString summary;
        QString example;
    };

    virtual ~Command() = default;

    virtual About about() const = 0;
    virtual std::vector<Option> options() = 0;

    /// Runs the command. An InputError gives exit status 2, and any other exception gives 1.
    virtual void run() = 0;
};

using Commands = std::vector<std::unique_ptr<Command>>;

} // namespace playbench
