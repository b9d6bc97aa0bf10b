#pragma once

#include "models/engine/files/OutputFile.h"

#include <QByteArray>
#include <QString>

namespace playbench {

inline constexpr qint64 largestTextFile = qint64{256} << 20;

/// Latin-1, but for the punctuation and letters that Windows keeps from 0x80 to 0x9F.
QString fromWindows1252(const QByteArray& bytes);

/// The text as UTF-8 with no byte-order mark, from UTF-8, UTF-16, UTF-32 or Windows-1252.
/// Throws InputError for what is not text, or is damaged.
QByteArray decodeText(QByteArray bytes);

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
