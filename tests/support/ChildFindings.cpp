#include "tests/support/ChildFindings.h"

#include "tests/support/Program.h"

#include <iostream>

namespace playbench::test {

ChildFindings::ChildFindings() {
    // This process has read its options already, so only its children see these.
    for (const char* options : {"ASAN_OPTIONS", "UBSAN_OPTIONS"}) {
        qputenv(options,
                qgetenv(options) + ":log_path='" + m_folder.filePath("log").toUtf8() + "'");
    }
}

int ChildFindings::print() const {
    int findings = 0;
    for (const QFileInfo& file : QDir(m_folder.path()).entryInfoList(QDir::Files)) {
        const QByteArray log = readFile(file.filePath());
        if (log.contains("Sanitizer: ") || log.contains("runtime error: ")) {
            std::cerr << "FAIL!  : in a child process:\n" << log.toStdString();
            ++findings;
        }
    }
    return findings;
}

} // namespace playbench::test
