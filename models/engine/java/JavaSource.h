#pragma once

#include <QSet>
#include <QStringList>
#include <vector>

namespace playbench {

inline constexpr qint64 largestSourceFile = 1 << 20;

/// The declarations and names that javac found in a source file, as far as it could parse it.
struct JavaOutline {
    bool isBroken = false; ///< the file has a syntax error
    QString package = {};
    QStringList types = {}; ///< the top-level types, with the public one first
    bool hasPublicType = false;
    bool isClassless = false; ///< the file's methods have no class around them
    QSet<QString> methods = {};
    QSet<QString> names = {}; ///< every identifier that the file uses outside a test main
    QSet<QString> namesInMain = {};
    int damagedLine = 0;             ///< the line of the first literal that is not UTF-8, or 0
    QStringList unknownImports = {}; ///< imports from neither the JDK nor a supplied library
};

/// A Java file as a student handed it in.
struct JavaSource {
    /// Decodes UTF-8, or UTF-16 with a byte-order mark. Other bytes become U+FFFD, so that no file
    /// is rejected for its encoding.
    JavaSource(QString filePath, const QByteArray& bytes);

    QString path;
    QString text;        ///< with LF line ends
    JavaOutline outline; ///< empty until JavaCompiler::outline

    /// Returns the class name that the file name implies: "Counter" for "src/Counter.java".
    QString fileType() const { return path.section('/', -1).section('.', 0, -2); }

    /// Returns whether the file is named `type`.java, ignoring what a course site or browser added.
    bool isNamedFor(const QString& type) const;

    bool isCopyOf(const JavaSource& other) const { return text.trimmed() == other.text.trimmed(); }
};

/// Returns the first source that contains a place such as "PureStack.java:12", or null.
const JavaSource* sourceAt(const QString& place, const std::vector<JavaSource>& sources);

} // namespace playbench
