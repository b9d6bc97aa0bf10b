#pragma once

#include <QByteArray>
#include <QString>
#include <QStringDecoder>

#include <cstdint>
#include <optional>
#include <string>

namespace playbench {

/// Reads lines from a file descriptor as they arrive, so that a pipe is answered line by line.
/// Takes LF, CRLF and CR, in UTF-8, or in UTF-16 with its byte-order mark.
class LineReader {
public:
    explicit LineReader(int descriptor) : m_descriptor(descriptor) {}

    /// Returns the next line as UTF-8, or nullopt at the end. Throws InputError for a line that is
    /// too long or in another encoding.
    std::optional<std::string> next();

    /// Returns the number of the line that next() last read or failed on, counting from 1.
    std::uint64_t lineNumber() const { return m_lineNumber; }

private:
    /// Waits for more input, and decodes it into m_text. Returns false at the end.
    bool fill();
    /// Returns the line as UTF-8. Throws InputError if part of it failed to decode.
    std::string checked(const QString& line) const;

    int m_descriptor;
    std::optional<QStringDecoder> m_decoder;
    QString m_text;
    qsizetype m_position = 0;
    bool m_afterCarriageReturn = false;
    std::uint64_t m_lineNumber = 0;
};

} // namespace playbench
