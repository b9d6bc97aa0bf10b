#include "app/commands/Command.h"

#include "models/engine/nim/gauntlet/Gauntlet.h"
#include "models/engine/text/Wording.h"
#include "rules/text/Text.h"

#include <QDir>

namespace playbench {

namespace {

/// A flag that has lost its value takes the next flag for one, and an unset variable gives nothing.
bool isNoPath(const std::string& text) {
    return text.empty() || text.starts_with("--");
}

} // namespace

Option numberOption(std::string flag, const std::string& help, Range range, std::uint64_t& target) {
    return {std::move(flag), Option::Kind::Value, "N",
            help + " (default " + std::to_string(target) + ")",
            [range, &target](const std::string& text) { target = range.parse(text); }};
}

Option textOption(std::string name, std::string valueName, const std::string& help,
                  std::string& target) {
    return {std::move(name), Option::Kind::Value, std::move(valueName),
            target.empty() ? help : help + " (default " + target + ")",
            [&target](const std::string& text) { target = text; }};
}

Option pathOption(std::string flag, std::string valueName, std::string help, std::string& target) {
    return {std::move(flag), Option::Kind::Value, std::move(valueName), std::move(help),
            [&target](const std::string& path) {
                if (isNoPath(path) || path == "-") {
                    throw InputError("Give a path, not " + inQuotes(path) + ".");
                }
                target = QDir::fromNativeSeparators(QString::fromStdString(path)).toStdString();
            }};
}

Option wordsOption(std::string name, std::string help, std::vector<std::string>& target) {
    return {std::move(name), Option::Kind::Values, "", std::move(help),
            [&target](const std::string& word) { target.push_back(word); }};
}

Option threadsOption(const std::string& help, std::uint64_t& target) {
    Option option = numberOption("--threads", "", threadsRange, target);
    option.help = help + " (default: one for each core)";
    return option;
}

Option switchOption(std::string flag, std::string help, bool& target) {
    return {std::move(flag), Option::Kind::Switch, "", std::move(help),
            [&target](const std::string&) { target = true; }};
}

Option jsonOption(bool& target) {
    return switchOption("--json", "Print one JSON object instead of text", target);
}

Option csvOption(const std::string& what, std::optional<std::string>& target) {
    return {"--csv", Option::Kind::Value, "FILE", "Write " + what + " as CSV; - is standard output",
            [&target](const std::string& path) {
                if (isNoPath(path)) {
                    throw InputError("Give a file name, or - for standard output, not " +
                                     inQuotes(path) + ".");
                }
                target = QDir::fromNativeSeparators(QString::fromStdString(path)).toStdString();
            }};
}

Option seedOption(Seed& target) {
    target = drawSeed();
    Option option = numberOption("--seed", "", seedRange, target);
    option.help = "The same seed gives the same result (default: a random seed, which is printed)";
    return option;
}

} // namespace playbench
