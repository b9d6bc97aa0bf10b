#pragma once

#include "models/engine/nim/Contestant.h"

#include <QStringList>

namespace playbench {

/// One word for a POSIX shell, which will expand nothing in it.
QString shellQuoted(const QString& word);

/// A `playbench` command line that is safe to paste into a shell, from any folder.
class CommandText {
public:
    explicit CommandText(const QString& command) : m_words{"playbench", command} {}

    CommandText& add(const QString& word);
    CommandText& add(const QString& flag, const QString& value);
    CommandText& add(const QString& flag, std::uint64_t value);

    /// Adds --move-time and --no-sandbox, where they differ from the defaults.
    CommandText& add(const ProgramRules& rules);

    /// Adds the flags that a gauntlet, a tournament and a grading have in common.
    CommandText& addGames(const auto& settings) {
        return add("--piles", settings.piles)
            .add("--max-size", settings.maxSize)
            .add("--games", settings.games)
            .add("--seed", settings.seed)
            .add(settings.programs);
    }

    QString toString() const { return m_words.join(' '); }

private:
    QStringList m_words;
};

/// A PLAYER that means the same in any folder: a file gets its whole path. Throws InputError.
QString playerArgument(const std::string& player);

} // namespace playbench
