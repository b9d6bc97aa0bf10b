#include "models/engine/text/CommandText.h"

#include <QRegularExpression>

namespace playbench {

QString shellQuoted(const QString& word) {
    static const QRegularExpression plain(QRegularExpression::anchoredPattern("[\\w@%+:,./-]+"));
    return plain.match(word).hasMatch() ? word : '\'' + QString(word).replace('\'', "'\\''") + '\'';
}

CommandText& CommandText::add(const QString& word) {
    m_words << shellQuoted(word);
    return *this;
}

CommandText& CommandText::add(const QString& flag, const QString& value) {
    return add(flag).add(value);
}

CommandText& CommandText::add(const QString& flag, std::uint64_t value) {
    return add(flag, QString::number(value));
}

CommandText& CommandText::addAll(const QStringList& words) {
    std::ranges::transform(words, std::back_inserter(m_words), shellQuoted);
    return *this;
}

} // namespace playbench
