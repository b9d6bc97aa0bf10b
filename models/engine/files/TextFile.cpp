#include "models/engine/files/TextFile.h"

#include "models/platform/Platform.h"
#include "rules/text/Text.h"

#include <QFile>
#include <QFileInfo>

namespace playbench {
namespace {

constexpr qsizetype textBlock = 1 << 16;

} // namespace

QStringDecoder decoderFor(QByteArrayView bytes) {
    if (const auto marked = QStringConverter::encodingForData(bytes)) {
        return QStringDecoder(*marked);
    }
    // Without a mark, UTF-16 shows by the empty half of its first letter.
    if (bytes.size() >= 4 && (bytes[0] == 0) != (bytes[1] == 0)) {
        return QStringDecoder(bytes[0] == 0 ? QStringConverter::Utf16BE
                                            : QStringConverter::Utf16LE);
    }
    // Damaged UTF-8 has more good accented letters than bad ones.
    const QString text = bytes.isValidUtf8() ? QString() : QString::fromUtf8(bytes);
    const auto accented =
        std::ranges::count_if(text, [](QChar letter) { return letter.unicode() >= 0x80; });
    return 2 * text.count(QChar::ReplacementCharacter) > accented
               ? platform::windows1252Decoder()
               : QStringDecoder(QStringConverter::Utf8);
}

QByteArray decodeText(const QByteArray& bytes) {
    if (bytes.startsWith("PK\3\4") || bytes.startsWith("\xD0\xCF\x11\xE0")) {
        throw InputError("It is a workbook or an archive, not text. Save the sheet as CSV.");
    }
    // A block at a time, so that a large file is never in memory as UTF-16 as well.
    QStringDecoder decode = decoderFor(bytes);
    QStringEncoder encode(QStringConverter::Utf8);
    const bool isUtf8 = QByteArrayView(decode.name()) == "UTF-8";
    QByteArray text = isUtf8 ? bytes : QByteArray();
    for (qsizetype at = 0; !isUtf8 && at < bytes.size(); at += textBlock) {
        text += encode(QString(decode(bytes.mid(at, textBlock))));
    }
    if (text.contains('\0')) {
        throw InputError("It is not a text file: line " +
                         withCommas(lineAt(text, text.indexOf('\0'))) + " holds a null character.");
    }
    if (!text.isValidUtf8()) {
        const QByteArray marked = QString::fromUtf8(text).toUtf8();
        throw InputError("It is UTF-8, but line " +
                         withCommas(lineAt(marked, marked.indexOf("\uFFFD"))) +
                         " is damaged or in another encoding. Save it again as UTF-8.");
    }
    while (text.startsWith("\uFEFF")) {
        text.remove(0, 3);
    }
    return text;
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
    return decodeText(bytes);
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
