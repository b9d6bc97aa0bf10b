#pragma once

#include <QString>

#include <optional>

namespace playbench {

/// One method call, with the answer that the rules expect and the answer from the student's code.
struct CheckedCall {
    QString call;        ///< "a.pop()"
    QString expected;    ///< "\"Hi\"" or "throws NoSuchElementException"; empty for no value
    QString reason = {}; ///< a sentence that explains `expected`

    /// The student's answer, in the format of `expected`, or nullopt if their code was not run.
    std::optional<QString> actual = std::nullopt;
    bool isWrong = false;
    /// Whether the call ended the JVM, as a timeout or an exit does.
    bool endedJava = false;
    QString detail = {}; ///< an exception's message, or javac's errors
    QString place = {};  ///< "File.java:12": the failing line, or else the method's first line
    int lastLine = 0;    ///< the method's last line, if `place` is its first line
    QString printed = {};

    /// Returns a sentence such as `a.pop() gives "Hi"`, or one with both answers if the call is
    /// wrong.
    QString sentence() const;
};

/// Returns `text` as a quoted and escaped Java string literal, shortened if it is very long.
QString javaLiteral(const QString& text);

} // namespace playbench
