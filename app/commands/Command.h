#pragma once

#include "rules/random/Random.h"
#include "rules/text/WholeNumber.h"

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace playbench {

/// A flag or an argument. Values arrive as text, and our own readers judge them.
struct Option {
    enum class Kind { Switch, Value, Values, Repeated };

    std::string name; ///< "--games", or "TOWER" for an argument without a flag
    Kind kind;
    std::string valueName;
    std::string help;
    std::function<void(const std::string&)> read;
};

Option numberOption(std::string flag, const std::string& help, Range range, std::uint64_t& target);
Option textOption(std::string name, std::string valueName, const std::string& help,
                  std::string& target);
Option pathOption(std::string flag, std::string valueName, std::string help, std::string& target);
Option wordsOption(std::string name, std::string help, std::vector<std::string>& target);
Option threadsOption(const std::string& help, std::uint64_t& target);
Option switchOption(std::string flag, std::string help, bool& target);
Option jsonOption(bool& target);
Option csvOption(const std::string& what, std::optional<std::string>& target);

/// Draws a seed into `target`, which the flag replaces if it is given.
Option seedOption(Seed& target);

/// A command describes itself in these terms, so that only one file includes CLI11.
class Command {
public:
    struct About {
        std::string name;
        std::string summary;
        std::string example;
    };

    virtual ~Command() = default;

    virtual About about() const = 0;
    virtual std::vector<Option> options() = 0;

    /// Throws InputError for exit status 2, and any other exception for 1.
    virtual void run() = 0;
};

using Commands = std::vector<std::unique_ptr<Command>>;

} // namespace playbench
