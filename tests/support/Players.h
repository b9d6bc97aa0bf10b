#pragma once

#include "models/engine/process/Tools.h"
#include "tests/support/Program.h"

#include <QDirIterator>

namespace playbench::test {

/// A Python player. `body` runs for each tower, with `piles` (top first), `top`, `asked` (from 1)
/// and `say(x)` at hand; unless it says `continue`, the whole pile is then taken.
inline QByteArray pythonPlayer(const QByteArray& body = "pass") {
    return "import os, sys, time\n"
           "def say(x): print(x, flush=True)\n"
           "for asked, line in enumerate(sys.stdin, 1):\n"
           "    piles = [int(word) for word in line.split()]\n"
           "    top = piles[0]\n"
           "    " +
           QByteArray(body).replace("\n", "\n    ") +
           "\n"
           "    say(top)\n";
}

/// The player that runs this script as a plain command, with none of a Python player's help.
inline QString pythonCommand(const QString& script) {
    return "cmd:" + QFileInfo(findPython()).fileName() + " \"" + QDir::toNativeSeparators(script) +
           '"';
}

/// The exercise's player. `body` starts on line 5, with `piles` and its popped `top` at hand;
/// unless it returns, the move is to whatever `piles` then holds.
inline QByteArray javaPlayer(const QByteArray& body = "", const QByteArray& members = "") {
    return "public class TowerNimPlayer extends Player<TowerNim> {\n"
           "  public TowerNim getMove(TowerNim position, int playerId) {\n"
           "    PureStack<Integer> piles = position.getPiles();\n"
           "    int top = piles.pop();\n"
           "    " +
           body +
           "\n"
           "    return new TowerNim(piles);\n"
           "  }\n" +
           members + "\n}\n";
}

/// How many processes have this text in their command line.
inline int processesMentioning(const QString& text) {
    int count = 0;
    for (const QString& process : QDir("/proc").entryList({"[0-9]*"}, QDir::Dirs)) {
        QFile commandLine("/proc/" + process + "/cmdline");
        count +=
            commandLine.open(QIODevice::ReadOnly) && commandLine.readAll().contains(text.toUtf8())
                ? 1
                : 0;
    }
    return count;
}

} // namespace playbench::test
