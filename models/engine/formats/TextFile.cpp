#include "models/engine/formats/TextFile.h"

#include "models/engine/text/RulesText.h"
#include "rules/text/Text.h"

#include <QFile>
#include <QFileInfo>

namespace playbench {
namespace {

constexpr qsizetype textBlock = 1 << 16;

} // namespace

QStringDecoder decoderFor(QByteArrayView bytes, QStringConverter::Flags flags) {
    return QStringDecoder(QStringConverter::encodingForData(bytes).value_or(QStringConverter::Utf8),
                          flags);
}

std::optional<qsizetype> findUndecoded(QStringView text, const QStringDecoder& decoder) {
    // Qt's decoder for UTF-16 lets half a surrogate pair through. UTF-16 without its mark is read
    // as UTF-8, and shows by its nulls.
    const bool hasLoneSurrogate = !text.isValidUtf16();
    const bool hasError = decoder.hasError();
    const auto* found = std::ranges::find_if(text, [=](QChar letter) {
        return letter.isNull() || (hasError && letter == QChar::ReplacementCharacter) ||
               (hasLoneSurrogate && letter.isSurrogate());
    });
    return found == text.end() ? std::nullopt : std::optional<qsizetype>(found - text.begin());
}

QByteArray decodeText(const QByteArray& bytes) {
    if (bytes.startsWith("PK\3\4") || bytes.startsWith("\xD0\xCF\x11\xE0")) {
        throw InputError("It is a workbook or an archive, not text. Save the sheet as CSV UTF-8.");
    }
    QStringDecoder decoder = decoderFor(bytes);
    const QString decoded = decoder.decode(bytes);
    if (const auto place = findUndecoded(decoded, decoder)) {
        const QStringView before = QStringView(decoded).first(*place);
        const qsizetype line =
            1 + before.count(u'\n') + before.count(u'\r') - before.count(u"\r\n");
        throw InputError("It is not UTF-8 text: line " + withCommas(line) +
                         " is in another encoding, or is damaged. In a spreadsheet, save it as CSV "
                         "UTF-8. In an editor, save it with the encoding UTF-8.");
    }
    // Sharing the bytes keeps a third copy of a large file out of memory.
    QByteArray text = bytes.isValidUtf8() ? bytes : decoded.toUtf8();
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
        throw inputError("Cannot read it: " + file.errorString() + ".");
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
        throw inputError("Cannot read it: " + file.errorString() + ".");
    }
    return decodeText(bytes);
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
