#pragma once

#include "models/platform/Platform.h"

#include <QStringList>

namespace playbench {

/// One word for the shell, which will expand nothing in it.
QString shellQuoted(const QString& word, platform::Shell shell = platform::conventions().shell);

/// What starts this program in a shell: "playbench", or the path of a download that is not on PATH.
QString programWord();

/// A `playbench` command line that is safe to paste into a shell, from any folder.
class CommandText {
public:
    explicit CommandText(const QString& command) : m_words{programWord(), command} {}

    CommandText& add(const QString& word);
    CommandText& add(const QString& flag, const QString& value);
    CommandText& add(const QString& flag, std::uint64_t value);

    /// Adds each of these words.
    CommandText& addAll(const QStringList& words);

    QString toString() const { return m_words.join(' '); }

private:
    QStringList m_words;
};

} // namespace playbench
