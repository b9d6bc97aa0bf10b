#pragma once

#include <QFileDevice>
#include <QString>

#include <memory>
#include <string_view>

namespace playbench {

/// Writes a file atomically: it appears whole or not at all. The path "-" is standard output.
/// Every failure throws std::runtime_error, naming the file and the cause.
class OutputFile {
public:
    /// Opens the file at once, so that a bad path is found before long work and not after it.
    explicit OutputFile(QString path);

    void write(QByteArrayView bytes);

    /// Finishes the file. Until this is called, an existing file is unchanged.
    void commit();

private:
    void require(bool succeeded) const;

    QString m_path;
    std::unique_ptr<QFileDevice> m_file;
};

} // namespace playbench
