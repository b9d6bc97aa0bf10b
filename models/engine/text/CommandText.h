#pragma once

#include "models/platform/Platform.h"

#include <QStringList>

namespace playbench {

/// Quotes a word if needed, so that the shell expands nothing in it.
QString shellQuoted(const QString& word, platform::Shell shell = platform::conventions().shell);

/// Returns what to type in a shell to start this program: "playbench", or the full path of a
/// downloaded copy that is not on PATH.
QString programInvocation();

/// Builds a `playbench` command line that is safe to paste into a shell, from any folder.
class CommandText {
public:
    explicit CommandText(const QString& command) : m_words{programInvocation(), command} {}

    CommandText& add(const QString& word);
    CommandText& add(const QString& flag, const QString& value);
    CommandText& add(const QString& flag, std::uint64_t value);

    CommandText& addAll(const QStringList& words);

    QString toString() const { return m_words.join(' '); }

private:
    QStringList m_words;
};

} // namespace playbench
