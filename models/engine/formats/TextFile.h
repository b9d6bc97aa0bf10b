#pragma once

#include "models/engine/files/OutputFile.h"

#include <QByteArray>
#include <QStringDecoder>

#include <optional>

namespace playbench {

inline constexpr qint64 largestTextFile = qint64{256} << 20;

/// Returns a decoder for UTF-8, or for the encoding of the bytes' byte-order mark. It never
/// guesses. Bytes that do not decode become U+FFFD. Pass Flag::Default to decode a stream in
/// pieces.
QStringDecoder decoderFor(QByteArrayView bytes,
                          QStringConverter::Flags flags = QStringConverter::Flag::Stateless);

/// Returns the index of the first character of `text` that failed to decode, or nullopt.
std::optional<qsizetype> findUndecoded(QStringView text, const QStringDecoder& decoder);

/// Converts a file's bytes to UTF-8 with no byte-order mark. Throws InputError, with the line and
/// advice, if they are not text in an encoding that decoderFor accepts.
QByteArray decodeText(const QByteArray& bytes);

/// Reads a whole text file as UTF-8. Throws InputError, to which the caller adds the file's name.
QByteArray readTextFile(const QString& path);

/// Writes to an OutputFile, but throws if the file would be too large for readTextFile.
class BoundedWriter {
public:
    explicit BoundedWriter(OutputFile& file) : m_file(file) {}

    void write(std::string_view bytes);

private:
    OutputFile& m_file;
    qint64 m_written = 0;
};

} // namespace playbench
