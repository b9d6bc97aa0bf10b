#include "models/engine/text/CommandText.h"

#include "models/engine/files/Places.h"

#include <QFileInfo>
#include <QRegularExpression>
#include <QStandardPaths>

namespace playbench {

QString shellQuoted(const QString& word, platform::Shell shell) {
    if (shell == platform::Shell::PowerShell) {
        // PowerShell splits -a.b in two, and treats curly quotes as straight ones.
        static const QRegularExpression plain(R"(\A(--?\w[\w-]*|[\w./][\w:./-]*)\z)");
        static const QRegularExpression quote("(['\u2018-\u201B])");
        return word.contains(plain) ? word : '\'' + QString(word).replace(quote, "\\1\\1") + '\'';
    }
    static const QRegularExpression plain(R"(\A[\w@%+:,./-]+\z)");
    return word.contains(plain) ? word : '\'' + QString(word).replace('\'', "'\\''") + '\'';
}

QString programInvocation() {
    if (besideProgram("licences").isEmpty() ||
        QFileInfo(QStandardPaths::findExecutable("playbench")) == QFileInfo(ownProgram())) {
        return "playbench";
    }
    const bool needsCalling = platform::conventions().shell == platform::Shell::PowerShell;
    return (needsCalling ? "& " : "") + shellQuoted(ownProgram());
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
    for (const QString& word : words) {
        add(word);
    }
    return *this;
}

} // namespace playbench
