#pragma once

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

    /// Adds each of these words.
    CommandText& addAll(const QStringList& words);

    QString toString() const { return m_words.join(' '); }

private:
    QStringList m_words;
};

} // namespace playbench
