#include "models/engine/exercises/SampleClass.h"

#include "models/engine/files/FileWalk.h"

namespace playbench {
namespace {

struct SampleTeam {
    QString team;
    QByteArray playerName;
    QByteArray take; ///< the player's choice, as a Java expression
    QList<std::pair<QByteArray, QByteArray>> stackEdits = {};
    bool late = false;
};

std::vector<SampleTeam> sampleTeams() {
    const QByteArray leaveOne = "top == 1 || piles.isEmpty() ? top : top - 1";
    const QByteArray byPattern =
        R"(top > 1 && piles.toString().matches(".*\\[(1, 1, )*(1\\]|[2-9]|1\\d).*") ? top - 1 : top)";
    return {
        {"BadgerAndFinch", "Look Before You Leap", byPattern},
        {"Heron",
         "Greedy Guts",
         "top",
         {{"equals(Object other)", "equals(PureStack<E> other)"},
          {"NoSuchElementException(\"peek", "IllegalStateException(\"peek"}}},
        {"Ibex",
         "Last One Standing",
         leaveOne,
         {{"return items.get(", "return items.remove("}},
         true},
        {"LynxAndMole", "Lucky Dip", "1 + (int) (Math.random() * top)"},
        {"Newt", "Nibbler", "1", {{"items.add(item)", "items.add(0, item)"}}},
        {"OtterAndWren", "Polite Otter", leaveOne},
        {"Puffin",
         "Deep Diver",
         "top == 1 || piles.peek() == 1 ? top : top - 1",
         {{"List<E> items = new ArrayList<>()",
           "java.util.Stack<E> items = new java.util.Stack<>()"}}},
        {"StoatAndVole",
         "Half Measures",
         "(top + 1) / 2",
         {{"items.equals(((PureStack<?>) other).items)",
           "items.toString().equals(((PureStack<?>) other).items.toString())"}}},
    };
}

} // namespace

Download sampleClass() {
    Download download;
    for (const SampleTeam& sample : sampleTeams()) {
        QByteArray stack = readWholeFile(":/exercises/tower-nim/sample/PureStack.java");
        for (const auto& [before, after] : sample.stackEdits) {
            stack.replace(before, after);
        }
        const QByteArray player = readWholeFile(":/starters/java/TowerNimPlayer.java")
                                      .replace("int take = 1;", "int take = " + sample.take + ';')
                                      .replace("One at a time", sample.playerName);
        Upload upload{sample.team, {{"PureStack.java", stack}, {"TowerNimPlayer.java", player}}};
        Submission& submission = download.people.emplace_back(Submission{sample.team});
        submission.students = submission.members();
        submission.people = submission.userIds = {QString::number(100 + download.people.size())};
        submission.late = sample.late;
        submission.absorb(upload);
        if (sample.late) {
            submission.lateFiles = {"PureStack.java", "TowerNimPlayer.java"};
        }
    }
    return download;
}

} // namespace playbench
