#include "models/engine/code/stages/CheckedCall.h"

#include "models/engine/text/Wording.h"

#include <QObject>

namespace playbench {

QString CheckedCall::sentence() const {
    const auto shown = [](const QString& answer) {
        constexpr qsizetype longest = 60;
        if (answer.isEmpty()) {
            return QObject::tr("returns");
        }
        return answer.size() > longest ? answer.left(longest) + "…" : answer;
    };
    if (isWrong) {
        return QObject::tr("%1. The rules: %2. Your code: %3.")
            .arg(call, shown(expected), shown(actual.value_or(QString())));
    }
    if (expected.isEmpty()) {
        return call;
    }
    if (expected.startsWith("throws ")) {
        return call + ' ' + expected;
    }
    return QObject::tr("%1 gives %2").arg(call, shown(expected));
}

QString javaLiteral(const QString& text) {
    constexpr qsizetype longest = 1000; // the same limit as Session.show in Java
    QString shown = printable(text.size() > longest ? text.left(longest) + "..." : text);
    return '"' + shown.replace('\\', "\\\\").replace('"', "\\\"").replace('\n', "\\n") + '"';
}

} // namespace playbench
