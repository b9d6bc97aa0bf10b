#pragma once

#include <QSet>
#include <QStringList>
#include <vector>

namespace playbench {

inline constexpr qint64 largestSourceFile = 1 << 20;

/// What javac found in a file, as far as it could parse it.
struct JavaOutline {
    bool isBroken = false;
    QString package = {};
    QStringList types = {}; ///< the top-level ones, with the public one first
    bool hasPublicType = false;
    bool isClassless = false; ///< its methods have no class around them
    QSet<QString> methods = {};
    QSet<QString> names = {}; ///< every identifier that it uses outside a test main
    QSet<QString> namesInMain = {};
    int damagedLine = 0;             ///< of the first literal with a byte that is not UTF-8
    QStringList unknownImports = {}; ///< those that are neither Java's nor a library's
};

/// A Java file as a student handed it in.
struct JavaSource {
    /// Takes UTF-8, and UTF-16 with its byte-order mark. Any other bytes become U+FFFD, so that no
    /// file is refused for its encoding.
    JavaSource(QString filePath, const QByteArray& bytes);

    QString path;
    QString text;        ///< with LF line ends
    JavaOutline outline; ///< empty until JavaCompiler::outline

    /// "Counter", for "src/Counter.java".
    QString fileType() const { return path.section('/', -1).section('.', 0, -2); }

    /// Whether its name is Type.java, but for what a course site or a browser added.
    bool isNamedFor(const QString& type) const;

    bool isCopyOf(const JavaSource& other) const { return text.trimmed() == other.text.trimmed(); }
};

/// The first of these that holds a place such as "PureStack.java:12"; or null.
const JavaSource* sourceAt(const QString& place, const std::vector<JavaSource>& sources);

} // namespace playbench
