#include "models/engine/formats/LineReader.h"

#include "models/engine/formats/TextFile.h"
#include "models/platform/Platform.h"
#include "rules/text/Text.h"

#include <array>

namespace playbench {

std::optional<std::string> LineReader::next() {
    constexpr qsizetype longestLine = 65'536;
    ++m_lineNumber;
    QString line;
    while (m_position < m_text.size() || fill()) {
        const QChar character = m_text[m_position++];
        const bool secondHalfOfCrlf =
            std::exchange(m_afterCarriageReturn, character == '\r') && character == '\n';
        if (secondHalfOfCrlf) {
            continue;
        }
        if (character == '\n' || character == '\r') {
            return checked(line);
        }
        if (line.size() == longestLine) {
            throw InputError("A line may have at most " + withCommas(longestLine) + " characters.");
        }
        line += character;
    }
    return line.isEmpty() ? std::nullopt : std::optional(checked(line));
}

std::string LineReader::checked(const QString& line) const {
    if (findUndecoded(line, *m_decoder)) {
        throw InputError("It is not UTF-8 text. Save the input with the encoding UTF-8.");
    }
    return line.toStdString();
}

bool LineReader::fill() {
    std::array<char, 16'384> buffer{};
    m_position = 0;
    m_text.clear();
    while (m_text.isEmpty()) {
        const QByteArrayView bytes(buffer.data(), platform::readSome(m_descriptor, buffer));
        if (bytes.isEmpty()) {
            return false;
        }
        if (!m_decoder) {
            m_decoder.emplace(decoderFor(bytes, QStringConverter::Flag::Default));
        }
        m_text = m_decoder->decode(bytes);
    }
    return true;
}

} // namespace playbench
