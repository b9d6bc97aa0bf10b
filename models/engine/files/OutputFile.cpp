#include "models/engine/files/OutputFile.h"

#include "models/engine/text/RulesText.h"

#include <QFile>
#include <QFileInfo>
#include <QSaveFile>

namespace playbench {

OutputFile::OutputFile(QString path) : m_path(std::move(path)) {
    if (m_path == "-") {
        m_file = std::make_unique<QFile>();
        require(static_cast<QFile&>(*m_file).open(stdout, QIODevice::WriteOnly));
        return;
    }
    // Saving atomically means renaming, which would replace a device or a pipe with a plain file.
    if (const QFileInfo target(m_path); target.exists() && !target.isFile()) {
        m_file = std::make_unique<QFile>(m_path);
    } else {
        m_file = std::make_unique<QSaveFile>(m_path);
    }
    require(m_file->open(QIODevice::WriteOnly));
}

void OutputFile::write(QByteArrayView bytes) {
    require(m_file->write(bytes.data(), bytes.size()) == bytes.size());
}

void OutputFile::commit() {
    // QSaveFile::commit alone overlooks an error in flushing the last buffer.
    require(m_file->flush());
    if (auto* saveFile = qobject_cast<QSaveFile*>(m_file.get())) {
        require(saveFile->commit());
    }
}

void OutputFile::require(bool succeeded) const {
    if (!succeeded) {
        const QString place = m_path == "-" ? "standard output" : "'" + m_path + "'";
        throw runtimeError("Cannot write " + place + ": " + m_file->errorString() + ".");
    }
}

} // namespace playbench
