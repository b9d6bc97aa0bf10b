#pragma once

#include <QFileDevice>
#include <QString>

#include <memory>
#include <string_view>

namespace playbench {

/// A file that appears whole or not at all. The path "-" is standard output.
/// Every failure throws std::runtime_error, naming the file and the cause.
class OutputFile {
public:
    /// Opens at once, so that a bad path is found before long work and not after it.
    explicit OutputFile(QString path);

    void write(QByteArrayView bytes);

    /// Until this is called, an existing file stays as it was.
    void commit();

private:
    void require(bool succeeded) const;

    QString m_path;
    std::unique_ptr<QFileDevice> m_file;
};

} // namespace playbench
