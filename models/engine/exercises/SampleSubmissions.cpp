#include "models/engine/exercises/SampleSubmissions.h"

#include "models/engine/exercises/ExerciseList.h"
#include "models/engine/exercises/nim/TowerNimExercise.h"
#include "models/engine/files/FileWalk.h"
#include "models/engine/grading/marks/MarkingScheme.h"
#include "models/engine/process/ScratchFolder.h"

namespace playbench {
namespace {

using Edits = QList<std::pair<QByteArray, QByteArray>>;

/// An invented team. Its files are the model solution with each search-and-replace edit applied.
struct SampleTeam {
    QString team;
    Edits edits = {};
    bool late = false;
};

/// Makes a Tower Nim team whose player takes `take` sticks, which is a Java expression.
SampleTeam nimTeam(const QString& team, const QByteArray& playerName, const QByteArray& take,
                   const Edits& stackEdits = {}, bool late = false) {
    return {team,
            stackEdits +
                Edits{{"int take = 1;", "int take = " + take + ';'}, {"One at a time", playerName}},
            late};
}

std::vector<SampleTeam> towerNimTeams() {
    const QByteArray leaveOne = "top == 1 || piles.isEmpty() ? top : top - 1";
    const QByteArray byPattern =
        R"(top > 1 && piles.toString().matches(".*\\[(1, 1, )*(1\\]|[2-9]|1\\d).*") ? top - 1 : top)";
    return {
        nimTeam("BadgerAndFinch", "Look Before You Leap", byPattern),
        nimTeam("Heron", "Greedy Guts", "top",
                {{"equals(Object other)", "equals(PureStack<E> other)"},
                 {"NoSuchElementException(\"peek", "IllegalStateException(\"peek"}}),
        nimTeam("Ibex", "Last One Standing", leaveOne,
                {{"return items.get(", "return items.remove("}}, true),
        nimTeam("LynxAndMole", "Lucky Dip", "1 + (int) (Math.random() * top)"),
        nimTeam("Newt", "Nibbler", "1", {{"items.add(item)", "items.add(0, item)"}}),
        nimTeam("OtterAndWren", "Polite Otter", leaveOne),
        nimTeam("Puffin", "Deep Diver", "top == 1 || piles.peek() == 1 ? top : top - 1",
                {{"List<E> items = new ArrayList<>()",
                  "java.util.Stack<E> items = new java.util.Stack<>()"}}),
        nimTeam("StoatAndVole", "Half Measures", "(top + 1) / 2",
                {{"items.equals(((PureStack<?>) other).items)",
                  "items.toString().equals(((PureStack<?>) other).items.toString())"}}),
    };
}

std::vector<SampleTeam> forneymonTeams() {
    const std::pair<QByteArray, QByteArray> bothDown{"faceDown || other", "faceDown && other"};
    return {
        {"BadgerAndFinch"},
        {"Heron",
         {{"forneymon.equals(((ForneymonCard) other).forneymon)",
           "forneymon == ((ForneymonCard) other).forneymon"}}},
        {"Ibex", {{"getSimpleName()", "getName()"}}, true},
        {"LynxAndMole", {bothDown}},
        {"Newt",
         {{"faceDown = !faceDown;\n        return faceDown;",
           "throw new UnsupportedOperationException();"}}},
        {"OtterAndWren", {{"private boolean faceDown", "public boolean faceDown"}, bothDown}},
        {"Puffin", {{"return forneymon.hashCode();", "return forneymon.hashcode();"}}},
        {"StoatAndVole", {{"IllegalArgumentException", "NullPointerException"}}},
    };
}

std::vector<SampleTeam> basketsTeams() {
    const std::pair<QByteArray, QByteArray> twoCoins{
        "(!undecided || COIN.nextBoolean())", "(!isIncomparable(viewOfA) || COIN.nextBoolean()) && "
                                              "(!isIncomparable(viewOfB) || COIN.nextBoolean())"};
    return {
        {"Badger"},
        {"Heron", {twoCoins}},
        {"Ibex", {{"a.count > b.count", "a.count >= b.count"}}, true},
        {"Lynx", {{"view != Result.Worse", "view == Result.Better"}, twoCoins}},
        {"Newt", {{"Integer.parseInt(words[0])", "words[0].charAt(0) - '0'"}}},
        {"Otter", {{"holding(a, b.basket), holding(b, a.basket)", "b, a"}}},
        {"Puffin", {{"System.out.println(", "System.out.printline("}}},
        {"Stoat", {{"COIN.nextBoolean() :", "new Random(1).nextBoolean() :"}}},
    };
}

std::vector<SampleTeam> balloonsTeams() {
    return {
        {"Badger"},
        {"Heron", {{"RandomNumber(0, 801), 520", "RandomNumber(0, 801), 460"}}},
        {"Ibex", {{"Max(world.best(), world.score())", "world.score()"}}, true},
        {"Lynx", {{"!= MouseEventKind.LEFT_BUTTON_DOWN", "== MouseEventKind.LEFT_BUTTON_UP"}}},
        {"Newt",
         {{"RED), balloon.x(), balloon.y())", "RED), balloon.x() - 15, balloon.y() - 20)"}}},
        {"Otter", {{"(600 - world.steps()) / 30.0", "world.steps() / 30.0"}}},
        {"Puffin", {{"steps() % 5 == 0", "steps() % 15 == 0"}}},
        {"Stoat", {{"RandomNumber(0, 801)", "RandomNumber(0, 1000)"}}},
    };
}

/// Returns the Balloons teams with extra mistakes, some of which break Functional Java's rules.
std::vector<SampleTeam> assignmentTeams() {
    std::vector<SampleTeam> teams = balloonsTeams();
    teams[2].edits.emplace_back("a.count() > b.count()", "a.count() >= b.count()");
    teams[3].edits.emplace_back("RandomNumber(2) == 0", "Math.random() < 0.5");
    teams[5].edits.emplace_back(
        "int pops = Length(world.balloons()) - Length(missed);",
        "int pops = -Length(missed);\n        for (Balloon balloon : world.balloons()) {\n"
        "            pops++;\n        }");
    teams[6].edits.emplace_back("RandomNumber(2) == 0", "RandomNumber(1) == 0");
    return teams;
}

FileContents solutionFilesOf(const QString& exercise) {
    if (exercise == "u1") {
        return {{"Baskets.java", readWholeFile(builtInFolder(exercise) + "/sample/Baskets.java")},
                {"Balloons.java",
                 readWholeFile(builtInFolder("balloons") + "/solution/Balloons.java")}};
    }
    return exercise == towerNimName
               ? FileContents{{"PureStack.java",
                               readWholeFile(builtInFolder(exercise) + "/sample/PureStack.java")},
                              {"TowerNimPlayer.java",
                               readWholeFile(":/starters/java/TowerNimPlayer.java")}}
               : readFolder(builtInFolder(exercise) + "/solution", "*.java");
}

} // namespace

Download sampleSubmissions(const QString& exercise) {
    const QMap<QString, std::vector<SampleTeam> (*)()> teamsByExercise{
        {towerNimName, towerNimTeams},
        {"forneymon", forneymonTeams},
        {"baskets", basketsTeams},
        {"balloons", balloonsTeams},
        {"u1", assignmentTeams}};
    if (!teamsByExercise.contains(exercise)) {
        return {};
    }
    const FileContents right = solutionFilesOf(exercise);
    Download download;
    for (const SampleTeam& sample : teamsByExercise[exercise]()) {
        Upload upload{sample.team};
        for (const QString& name : right.keys()) {
            QByteArray text = right[name];
            for (const auto& [before, after] : sample.edits) {
                text.replace(before, after);
            }
            upload.sources.emplace_back(name, text);
        }
        Submission& submission = download.people.emplace_back(Submission{sample.team});
        submission.students = submission.members();
        submission.people = submission.userIds = {QString::number(100 + download.people.size())};
        submission.late = sample.late;
        submission.takeFilesFrom(upload);
        submission.extraFiles = {"notebook.yml", "soo.txt"};
        if (sample.late) {
            submission.lateFiles = {right.keyBegin(), right.keyEnd()};
        }
    }
    return download;
}

NumberedLines sampleExcerpt(const QString& text, int line) {
    const QString bodyIndent(8, ' ');
    const NumberedLines all = numberLines(text);
    NumberedLines shown;
    for (auto next = all.begin(); next != all.end();) {
        const auto end = std::find_if(next, all.end(), [&](const NumberedLine& each) {
            return !each.text.startsWith(bodyIndent);
        });
        if (end == next) {
            shown << *next++;
        } else if (line >= next->number - 1 && line <= std::prev(end)->number) {
            std::copy(std::exchange(next, end), end, std::back_inserter(shown));
        } else {
            shown.append({0, bodyIndent + "// hidden in the sample class"});
            next = end;
        }
    }
    return shown;
}

} // namespace playbench
