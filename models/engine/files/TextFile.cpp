#include "models/engine/files/TextFile.h"

#include "rules/text/Text.h"

#include <QFile>
#include <QFileInfo>
#include <QStringDecoder>

namespace playbench {
namespace {

constexpr qsizetype textBlock = 1 << 16;

/// Converts a block at a time, so that a large file is never in memory as UTF-16 as well.
template <typename Decode>
QByteArray toUtf8InBlocks(const QByteArray& bytes, Decode decode) {
    QStringEncoder encode(QStringConverter::Utf8);
    QByteArray text;
    for (qsizetype at = 0; at < bytes.size(); at += textBlock) {
        text += encode(decode(bytes.mid(at, textBlock)));
    }
    return text;
}

std::optional<QStringConverter::Encoding> announcedEncoding(const QByteArray& bytes) {
    if (const auto marked = QStringConverter::encodingForData(bytes)) {
        return marked;
    }
    // Without a mark, UTF-16 gives itself away by the empty half of its first letters.
    if (bytes.size() >= 4 && (bytes[0] == 0) != (bytes[1] == 0) &&
        (bytes[2] == 0) == (bytes[0] == 0) && (bytes[3] == 0) == (bytes[1] == 0)) {
        return bytes[0] == 0 ? QStringConverter::Utf16BE : QStringConverter::Utf16LE;
    }
    return std::nullopt;
}

/// Tells Windows-1252 from damaged UTF-8, which has more good accented letters than bad ones.
bool isWindows1252(const QByteArray& bytes, bool markedAsUtf8) {
    if (bytes.isValidUtf8()) {
        return false;
    }
    QStringDecoder decode(QStringConverter::Utf8);
    qint64 good = 0;
    qint64 bad = 0;
    std::uint64_t line = 1;
    for (qsizetype at = 0; at < bytes.size(); at += textBlock) {
        const QString block = decode(bytes.mid(at, textBlock));
        for (const QChar character : block) {
            line += bad == 0 && character == '\n' ? 1 : 0;
            (character == QChar::ReplacementCharacter ? bad : good) += character.unicode() >= 0x80;
        }
    }
    if (markedAsUtf8 || (good > 0 && good >= bad)) {
        throw InputError("It is UTF-8, but line " + withCommas(line) +
                         " is damaged or in another encoding. Save it again as UTF-8.");
    }
    return true;
}

} // namespace

QString fromWindows1252(const QByteArray& bytes) {
    constexpr std::u16string_view extras = u"€\uFFFD‚ƒ„…†‡ˆ‰Š‹Œ\uFFFDŽ\uFFFD"
                                           u"\uFFFD‘’“”•–—˜™š›œ\uFFFDžŸ";
    QString text = QString::fromLatin1(bytes);
    for (QChar& character : text) {
        if (character.unicode() >= 0x80 && character.unicode() < 0xA0) {
            character = extras[character.unicode() - 0x80];
        }
    }
    return text;
}

QByteArray decodeText(QByteArray bytes) {
    const auto encoding = announcedEncoding(bytes);
    if (encoding && encoding != QStringConverter::Utf8) {
        QStringDecoder decode(*encoding);
        bytes =
            toUtf8InBlocks(bytes, [&](const QByteArray& part) { return QString(decode(part)); });
    }
    if (bytes.startsWith("PK\3\4") || bytes.startsWith("\xD0\xCF\x11\xE0")) {
        throw InputError("It is a workbook or an archive, not text. Save the sheet as CSV.");
    }
    if (bytes.contains('\0')) {
        throw InputError("It is not text: line " + withCommas(lineAt(bytes, bytes.indexOf('\0'))) +
                         " holds a null character.");
    }
    if (isWindows1252(bytes, encoding.has_value())) {
        return toUtf8InBlocks(bytes, fromWindows1252);
    }
    while (bytes.startsWith("\uFEFF")) {
        bytes.remove(0, 3);
    }
    return bytes;
}

QByteArray readTextFile(const QString& path) {
    QFile file(path);
    if (QFileInfo(path).isDir()) {
        throw InputError("It is a folder, not a file.");
    }
    if (!file.open(QIODevice::ReadOnly)) {
        throw InputError("Cannot read it: " + file.errorString().toStdString() + ".");
    }
    // A pipe does not know its size, so the limit is watched while reading too.
    QByteArray bytes;
    bytes.reserve(std::min(file.size(), largestTextFile));
    for (qsizetype before = -1; before != bytes.size();) {
        if (std::max<qint64>(file.size(), bytes.size()) > largestTextFile) {
            throw InputError("It is larger than the limit of 256 MiB.");
        }
        before = bytes.size();
        bytes += file.read(textBlock);
    }
    if (file.error() != QFile::NoError) {
        throw InputError("Cannot read it: " + file.errorString().toStdString() + ".");
    }
    return decodeText(std::move(bytes));
}

std::uint64_t lineAt(QByteArrayView text, qsizetype offset) {
    return 1 + static_cast<std::uint64_t>(text.first(std::min(offset, text.size())).count('\n'));
}

void BoundedWriter::write(std::string_view bytes) {
    m_written += std::ssize(bytes);
    if (m_written > largestTextFile) {
        throw std::runtime_error("The file would be larger than the limit of 256 MiB, and could "
                                 "not be read again. Nothing was written.");
    }
    m_file.write(bytes);
}

} // namespace playbench
