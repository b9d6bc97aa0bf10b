#include "models/engine/grading/export/MarksCsv.h"
#include "models/engine/grading/intake/Download.h"
#include "models/engine/grading/intake/Rows.h"
#include "models/engine/grading/marks/Examining.h"
#include "models/engine/grading/marks/Grader.h"
#include "models/engine/jobs/Job.h"
#include "tests/support/Classwork.h"

namespace playbench::test {

/// Grading knows no exercise, so one that is made up here gets all of it.
class ExerciseTest : public QObject {
    Q_OBJECT

    static Assessment examineCounter(const JavaBuild& build, const GradingSettings& /*settings*/,
                                     const JobControl& control) {
        while (build.className == "slow.Counter") {
            std::this_thread::sleep_for(std::chrono::milliseconds(5));
            heartbeatOf(control)();
        }
        Assessment found;
        found.checks["compiles"] =
            build.faults.empty() ? Outcome{Outcome::Cause::Passed}
                                 : Outcome{Outcome::Cause::CompileError, "It does not compile."};
        return found;
    }

    static QString gradebookOf(const Exercise& exercise, const Files& files) {
        const QTemporaryDir folder;
        const MarkingScheme marking(std::make_shared<const Exercise>(exercise));
        const QString download = writeFile(folder.filePath("class.zip"), zipOf(files));
        JavaCompiler compiler;
        std::vector<Marks> marks;
        for (const Submission& row :
             groupIntoRows(readDownload(download, exercise, {}).people, marking)) {
            marks.emplace_back(row, assess(row, marking, compiler, {}), marking);
        }
        OutputFile csv(folder.filePath("marks.csv"));
        writeMarksCsv(csv, marks, marking);
        csv.commit();
        return readFile(folder.filePath("marks.csv"));
    }

    const Exercise m_counter{
        .name = "counter",
        .title = "Counter",
        .uploadName = "Lab1",
        .kit = {{"Step.java", "public class Step { public static final int ONE = 1; }"}},
        .parts = {singleClassPart({"Counter", "next"}, {"compiles"}, examineCounter)},
        .items = {{"counts", "It counts.", {{"compiles", 4}}}}};

private slots:
    void anotherExerciseIsReadCompiledAndMarked() {
        const QString csv = gradebookOf(
            m_counter,
            {{"AntLab1/Counter.java", "class Counter { int next() { return Step.ONE; } }"},
             {"BeeLab1/Counter.java", "class Counter { int next() { return Step.TWO; } }"}});
        VERIFY_CONTAINS(csv,
                        "team,members,students,ids,late,total,counts,problems,extra_credit,late_"
                        "penalty,excused,adjustments,reasons,comment,partners\r\nAnt,Ant,,,no,"
                        "4,4,,0,0,no,0,,,\r\nBee,Bee,,,no,0,0,");
        VERIFY_CONTAINS(csv, "variable TWO");
    }

    void aPartThatNeverEndsIsLeftToAPerson() {
        Exercise exercise = m_counter;
        exercise.timeCap = [](const GradingSettings&) { return std::chrono::seconds(1); };
        const QString csv =
            gradebookOf(exercise, {{"AntLab1/Counter.java", "package slow; class Counter {}"}});
        VERIFY_CONTAINS(csv,
                        "no,,,\"counts: It could not be tested. It was stopped after 1 second.");
    }
};

PLAYBENCH_TEST(ExerciseTest)

} // namespace playbench::test

#include "ExerciseTest.moc"
