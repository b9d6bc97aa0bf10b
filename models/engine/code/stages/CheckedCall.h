#pragma once

#include <QString>

#include <optional>

namespace playbench {

/// One call, with the rules' answer and the student's.
struct CheckedCall {
    QString call;        ///< "a.pop()"
    QString expected;    ///< "\"Hi\"" or "throws NoSuchElementException"; empty for no value
    QString reason = {}; ///< for that answer, as a sentence

    /// In the same words. Nothing unless the student's code was asked.
    std::optional<QString> actual = std::nullopt;
    bool isWrong = false;
    bool endedJava = false;
    QString detail = {}; ///< an exception's message, or javac's
    QString place = {};  ///< the line that went wrong, or else the method's first
    int lastLine = 0;    ///< of that method, in the second case
    QString printed = {};

    /// "a.pop() gives "Hi"", or both answers where they differ.
    QString sentence() const;
};

/// A text as Java source would write it.
QString javaLiteral(const QString& text);

} // namespace playbench
