#include "tests/support/System.h"

#include <QDir>
#include <QRegularExpression>

#include <windows.h>

namespace playbench::test {

void prepareSystem() {
    // With its drive, since runInShell starts on another.
    const QString standIns = QFileInfo(PLAYBENCH_PROGRAM).absolutePath() + "/stand-ins";
    qputenv("PATH",
            (QDir::toNativeSeparators(standIns) + ';' + qEnvironmentVariable("PATH")).toUtf8());
    qputenv("QT_QPA_FONTDIR", PLAYBENCH_PROGRAM "/../fonts"); // for the offscreen platform
    // Then each program that we start has a console of its own, for interrupt().
    FreeConsole();
    qputenv("QT_FORCE_STDERR_LOGGING", "1"); // or QtTest, with no console, would print nothing
}

/// Wine has no PowerShell, so this splits the line by PowerShell's rule for single quotes.
Ran runInShell(const QString& line) {
    static const QRegularExpression word("'((?:[^']|'')*)'|\\S+");
    QStringList words;
    for (const QRegularExpressionMatch& match : word.globalMatch(line)) {
        words << (match.hasCaptured(1) ? match.captured(1).replace("''", "'") : match.captured());
    }
    QProcess program;
    program.setWorkingDirectory(QDir::rootPath());
    program.start(QFileInfo(PLAYBENCH_PROGRAM).absoluteFilePath(), words.mid(1));
    return finish(program);
}

void interrupt(const QProcess& process) {
    AttachConsole(process.processId());
    SetConsoleCtrlHandler([](DWORD) { return TRUE; }, TRUE);
    GenerateConsoleCtrlEvent(CTRL_C_EVENT, 0);
    FreeConsole();
}

DiskFault::DiskFault(Kind /*kind*/, qint64 /*room*/) {
    throw std::logic_error("Windows cannot limit a file's size. Skip this test there.");
}

} // namespace playbench::test
