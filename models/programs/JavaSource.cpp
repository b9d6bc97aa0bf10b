#include "models/programs/JavaSource.h"

#include "models/storage/TextFile.h"

#include <QFileInfo>
#include <QRegularExpression>
#include <QStringDecoder>

#include <ranges>

namespace playbench {
namespace {

QString decodeSource(const QByteArray& bytes) {
    QStringDecoder decoder(
        QStringConverter::encodingForData(bytes).value_or(QStringConverter::Utf8),
        QStringConverter::Flag::Stateless);
    QString text = decoder.decode(bytes);
    if (decoder.hasError()) {
        text = fromWindows1252(bytes.startsWith("\xEF\xBB\xBF") ? bytes.mid(3) : bytes);
    }
    return text.replace("\r\n", "\n").replace('\r', '\n');
}

void blankOut(QString& text, qsizetype from, qsizetype to) {
    std::replace_if(
        text.begin() + from, text.begin() + to, [](QChar character) { return character != '\n'; },
        ' ');
}

/// Where a comment or literal that starts at `at` ends; `at` itself when none starts there.
qsizetype endOfNonCode(const QString& text, qsizetype at) {
    const QStringView rest = QStringView(text).sliced(at);
    for (const auto& [opening, closing] : {std::pair<QStringView, QStringView>{u"//", u"\n"},
                                           {u"/*", u"*/"},
                                           {u"\"\"\"", u"\"\"\""},
                                           {u"\"", u"\""},
                                           {u"'", u"'"}}) {
        if (!rest.startsWith(opening)) {
            continue;
        }
        const bool literal = opening == closing;
        for (qsizetype i = opening.size(); i < rest.size();
             i += literal && rest[i] == '\\' ? 2 : 1) {
            if (rest.sliced(i).startsWith(closing) || (opening.size() == 1 && rest[i] == '\n')) {
                return at + i + closing.size();
            }
        }
        return text.size();
    }
    return at;
}

QString codeOf(const QString& text) {
    QString code = text;
    for (qsizetype at = 0; at < text.size();) {
        const qsizetype end = endOfNonCode(text, at);
        blankOut(code, at, end);
        at = std::max(end, at + 1);
    }
    return code;
}

/// The bodies that follow each match of `head`, which ends in an opening brace.
QList<std::pair<qsizetype, qsizetype>> bodiesAfter(const QRegularExpression& head,
                                                   const QString& code) {
    QList<std::pair<qsizetype, qsizetype>> bodies;
    for (const QRegularExpressionMatch& match : head.globalMatch(code)) {
        const qsizetype start = match.capturedEnd();
        const bool nested = !bodies.isEmpty() && start <= bodies.back().second;
        qsizetype end = start;
        for (int depth = 1; !nested && end < code.size(); ++end) {
            depth += code[end] == '{' ? 1 : code[end] == '}' ? -1 : 0;
            if (depth == 0) {
                bodies.emplace_back(start, end);
                break;
            }
        }
        if (end == code.size()) {
            break;
        }
    }
    return bodies;
}

} // namespace

JavaSource::JavaSource(QString filePath, const QByteArray& bytes)
    : path(std::move(filePath)), text(decodeSource(bytes)), code(codeOf(text)) {
    static const QRegularExpression mainHead(R"(\bvoid\s+main\s*\([^(){};]*\)[\w\s,.]*\{)");
    m_mains = bodiesAfter(mainHead, code);
    for (const auto& [start, end] : std::as_const(m_mains)) {
        blankOut(code, start, end);
    }

    static const QRegularExpression token(R"([\p{L}_$][\p{L}\p{N}_$]*|[{}])");
    const QStringList declarers{"class", "interface", "enum", "record"};
    int depth = 0;
    bool isPublic = false;
    QString previous;
    for (const QRegularExpressionMatch& match : token.globalMatch(code)) {
        const QString word = match.captured();
        if (word == "{" || word == "}") {
            depth += word == "{" ? 1 : -1;
        } else if (depth == 0 && declarers.contains(previous)) {
            types.insert(std::exchange(isPublic, false) ? 0 : types.size(), word);
        } else if (depth == 0 && word == "public") {
            isPublic = true;
        }
        words.insert(word);
        previous = word;
    }
}

QString JavaSource::fileName() const {
    return (types.isEmpty() ? QFileInfo(path).completeBaseName() : types.front()) + ".java";
}

QString JavaSource::unpackaged(const QSet<QString>& knownTypes) const {
    static const QRegularExpression statement(
        R"(\bpackage\s+[\w.\s]+;|\bimport\s+(static\s+)?(?!static\s|javax?\.)[\w.]*?(\w+)\.([\w*]+)\s*;)",
        QRegularExpression::UseUnicodePropertiesOption);
    QString moved = text;
    for (const auto& [start, end] : m_mains) {
        blankOut(moved, start, end);
    }
    for (const QRegularExpressionMatch& match : statement.globalMatch(code)) {
        // An import that only a test main needs, as of JUnit, goes too.
        const QString imported = match.captured(3);
        const bool unused = QStringView(code).sliced(match.capturedEnd()).indexOf(imported) < 0;
        const bool needless =
            match.hasCaptured(1)
                ? !knownTypes.contains(match.captured(2)) && imported == "*"
                : imported == "*" || knownTypes.contains(imported) ||
                      types.contains(match.captured(2)); // a nested class of its own
        if (imported.isEmpty() || needless || (unused && imported != "*")) {
            blankOut(moved, match.capturedStart(), match.capturedEnd());
        }
    }
    return moved;
}

std::optional<JavaSource> JavaSource::withoutMethodsAt(const QList<int>& lines,
                                                       const QString& message) const {
    static const QRegularExpression methodHead(R"(\)(\s*throws[\w\s,.]+)?\s*\{)");
    QString mended = text;
    QList<int> unplaced = lines;
    const QList<Body> bodies = bodiesAfter(methodHead, code);
    for (const auto& [start, end] : std::views::reverse(bodies)) {
        const qsizetype first = QStringView(text).first(start).count(u'\n') + 1;
        const qsizetype last = QStringView(text).first(end).count(u'\n') + 1;
        if (unplaced.removeIf([&](int line) { return line >= first && line <= last; }) > 0) {
            blankOut(mended, start, end);
            mended.insert(start, "throw new Error(\"" + message + "\");");
        }
    }
    return unplaced.isEmpty() ? std::optional(JavaSource(path, mended.toUtf8())) : std::nullopt;
}

std::vector<JavaSource> reachedFrom(const JavaSource& root, const std::vector<JavaSource>& others) {
    std::vector<JavaSource> reached{root};
    QSet<QString> declared(root.types.begin(), root.types.end());
    for (std::size_t next = 0; next < reached.size(); ++next) {
        for (const JavaSource& other : others) {
            const auto isWanted = [&](const QString& type) {
                return reached[next].words.contains(type) && !declared.contains(type);
            };
            if (std::ranges::any_of(other.types, isWanted)) {
                reached.push_back(other);
                declared.unite({other.types.begin(), other.types.end()});
            }
        }
    }
    return reached;
}

} // namespace playbench
