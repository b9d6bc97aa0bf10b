#include "models/engine/text/CommandText.h"

#include "models/engine/text/Wording.h"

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

CommandText& CommandText::add(const ProgramRules& rules) {
    if (rules.moveTime != ProgramRules{}.moveTime) {
        add("--move-time", rules.moveTime);
    }
    return rules.confinement == Confinement::Unconfined ? add("--no-sandbox") : *this;
}

QString playerArgument(const std::string& player) {
    const PlayerSpec spec(player);
    return spec.path.isEmpty() ? qString(player).trimmed() : spec.path;
}

} // namespace playbench
