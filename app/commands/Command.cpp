#include "app/commands/Command.h"

#include "models/engine/nim/gauntlet/Gauntlet.h"
#include "models/engine/text/Wording.h"

#include <QDir>

namespace playbench {

namespace {

/// Detects a forgotten path: a flag with no value takes the next flag as one, and an unset shell
/// variable gives an empty string.
bool isNoPath(const QString& text) {
    return text.isEmpty() || text.startsWith("--");
}

} // namespace

Option numberOption(QString flag, const QString& help, Range range, std::uint64_t& target) {
    return {std::move(flag), Option::Kind::Value, "N",
            help + " (default " + QString::number(target) + ")",
            [range, &target](const QString& text) { target = parseNumber(range, text); }};
}

Option textOption(QString name, QString valueName, const QString& help, QString& target) {
    return {std::move(name), Option::Kind::Value, std::move(valueName),
            target.isEmpty() ? help : help + " (default " + target + ")",
            [&target](const QString& text) { target = text; }};
}

Option pathOption(QString flag, QString valueName, QString help, QString& target) {
    return {std::move(flag), Option::Kind::Value, std::move(valueName), std::move(help),
            [&target](const QString& path) {
                if (isNoPath(path) || path == "-") {
                    throw inputError("Give a path, not " + inQuotes(path) + ".");
                }
                target = QDir::fromNativeSeparators(path);
            }};
}

Option wordsOption(QString name, QString help, QStringList& target) {
    return {std::move(name), Option::Kind::Values, "", std::move(help),
            [&target](const QString& word) { target.push_back(word); }};
}

Option threadsOption(const QString& help, std::uint64_t& target) {
    Option option = numberOption("--threads", "", threadsRange, target);
    option.help = help + " (default: one for each core)";
    return option;
}

Option switchOption(QString flag, QString help, bool& target) {
    return {std::move(flag), Option::Kind::Switch, "", std::move(help),
            [&target](const QString&) { target = true; }};
}

Option jsonOption(bool& target) {
    return switchOption("--json", "Print one JSON object instead of text", target);
}

Option csvOption(const QString& what, std::optional<QString>& target) {
    return {"--csv", Option::Kind::Value, "FILE", "Write " + what + " as CSV; - is standard output",
            [&target](const QString& path) {
                if (isNoPath(path)) {
                    throw inputError("Give a file name, or - for standard output, not " +
                                     inQuotes(path) + ".");
                }
                target = QDir::fromNativeSeparators(path);
            }};
}

Option seedOption(Seed& target) {
    target = drawSeed();
    Option option = numberOption("--seed", "", seedRange, target);
    option.help = "The same seed gives the same result (default: a random seed, which is printed)";
    return option;
}

} // namespace playbench
