#pragma once

#include "models/engine/files/OutputFile.h"

#include <QByteArray>
#include <QStringDecoder>

namespace playbench {

inline constexpr qint64 largestTextFile = qint64{256} << 20;

/// The one place that tells the encodings apart: UTF-8, UTF-16, UTF-32 and Windows-1252.
QStringDecoder decoderFor(QByteArrayView bytes);

/// The text as UTF-8 with no byte-order mark.
/// Throws InputError for what is not text, or is damaged.
QByteArray decodeText(const QByteArray& bytes);

/// A whole file, decoded. Throws InputError; the caller adds the file's name.
QByteArray readTextFile(const QString& path);

/// The line that a byte of `text` is on, counting from 1.
std::uint64_t lineAt(QByteArrayView text, qsizetype offset);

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
