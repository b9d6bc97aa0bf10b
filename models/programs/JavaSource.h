#pragma once

#include <QObject>
#include <QSet>
#include <QStringList>

#include <optional>
#include <vector>

namespace playbench {

inline constexpr qint64 largestSourceFile = 1 << 20;

/// A Java file as a student handed it in, with just enough understood to find what is in it.
struct JavaSource {
    /// Takes UTF-8, with or without a byte-order mark, UTF-16 and Windows-1252.
    JavaSource(QString filePath, const QByteArray& bytes);

    QString path;
    QString text; ///< with LF line ends
    /// The text with comments, literals and any test main blanked out, place for place.
    QString code;
    QStringList types;   ///< the top-level ones, with the public one first
    QSet<QString> words; ///< every identifier in the code

    /// The name that javac wants this file to have.
    QString fileName() const;

    /// The text to compile: in the default package, where the exercise lives, and with an empty
    /// main, which is never run and may lean on anything. Lines keep their numbers.
    QString unpackaged(const QSet<QString>& knownTypes) const;

    /// This file with each method that holds one of these lines made to throw `message` instead.
    /// Nothing when a line is outside every method.
    std::optional<JavaSource> withoutMethodsAt(const QList<int>& lines,
                                               const QString& message) const;

private:
    /// From after the opening brace to the closing one.
    using Body = std::pair<qsizetype, qsizetype>;

    QList<Body> m_mains;
};

/// `root`, and every one of `others` that it names, directly or through another.
std::vector<JavaSource> reachedFrom(const JavaSource& root, const std::vector<JavaSource>& others);

} // namespace playbench
