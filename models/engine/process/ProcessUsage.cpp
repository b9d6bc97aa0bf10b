#include "models/engine/process/ProcessUsage.h"

#include <QDir>

#include <unistd.h>

namespace playbench {
namespace {

/// Places in a stat file, counting from the word after the program's name; see proc(5).
enum StatField { State = 0, UserTicks = 11, ChildrenSystemTicks = 14, ResidentPages = 21 };

/// Nothing for a process that has just ended.
QByteArrayList wordsIn(const QString& path) {
    QFile file(path);
    const QByteArray text = file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
    const QByteArray words = text.sliced(text.lastIndexOf(')') + 1).trimmed();
    return words.isEmpty() ? QByteArrayList() : words.split(' ');
}

void addProcess(const QString& process, bool counts, ProcessUsage& usage) {
    const QByteArrayList stat = counts ? wordsIn(process + "/stat") : QByteArrayList();
    for (int field = UserTicks; field <= ChildrenSystemTicks; ++field) {
        usage.processorTime +=
            std::chrono::milliseconds(1000 * stat.value(field).toLongLong() / sysconf(_SC_CLK_TCK));
    }
    usage.memory += stat.value(ResidentPages).toULongLong() * getpagesize();
    for (const QString& number :
         QDir(process + "/task")
             .entryList(QDir::AllEntries | QDir::NoDotAndDotDot, QDir::Unsorted)) {
        const QString thread = process + "/task/" + number;
        if (counts && !usage.isAwake) {
            const QByteArray state = wordsIn(thread + "/stat").value(State);
            usage.isAwake = state == "R" || state == "D";
        }
        for (const QByteArray& child : wordsIn(thread + "/children")) {
            addProcess("/proc/" + child, true, usage);
        }
    }
}

} // namespace

ProcessUsage usageBelow(pid_t parent) {
    ProcessUsage usage;
    addProcess("/proc/" + QString::number(parent), false, usage);
    return usage;
}

} // namespace playbench
