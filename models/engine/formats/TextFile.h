#pragma once

#include "models/engine/files/OutputFile.h"

#include <QByteArray>
#include <QStringDecoder>

#include <optional>

namespace playbench {

inline constexpr qint64 largestTextFile = qint64{256} << 20;

/// UTF-8, unless the bytes begin with the byte-order mark of UTF-16. Nothing is guessed. Bytes that
/// do not decode become U+FFFD. Give Flag::Default to decode a stream in pieces.
QStringDecoder decoderFor(QByteArrayView bytes,
                          QStringConverter::Flags flags = QStringConverter::Flag::Stateless);

/// Where `text` first shows that its bytes were not in the decoder's encoding, if it does.
std::optional<qsizetype> findUndecoded(QStringView text, const QStringDecoder& decoder);

/// The text as UTF-8 with no byte-order mark. Throws InputError, with the line and the cure, for
/// what is not text in an encoding that decoderFor takes.
QByteArray decodeText(const QByteArray& bytes);

/// A whole file, decoded. Throws InputError; the caller adds the file's name.
QByteArray readTextFile(const QString& path);

/// Writes to a file, but throws sooner than let it grow past what readTextFile takes.
class BoundedWriter {
public:
    explicit BoundedWriter(OutputFile& file) : m_file(file) {}

    void write(std::string_view bytes);

private:
    OutputFile& m_file;
    qint64 m_written = 0;
};

} // namespace playbench
