#include "models/grading/GradebookModel.h"
#include "models/engine/exercises/nim/TowerNimExercise.h"
#include "models/engine/grading/marks/MarkingJson.h"
#include "models/support/SettingsStore.h"
#include "models/tournament/Lineup.h"
#include "tests/support/Classwork.h"
#include "tests/support/Gradebook.h"
#include "tests/support/Program.h"

#include <QDir>

namespace playbench::test {

/// The class and its marking file. Nothing here is graded.
class GradebookModelTest : public QObject {
    Q_OBJECT

    std::optional<QTemporaryDir> m_folder;
    std::optional<SettingsStore> m_settings;

    QString marking(const QByteArray& keys) const {
        return writeFile(m_folder->filePath("marking.json"),
                         "{\"format\": \"playbench-marking\", \"version\": 1, " + keys + "}");
    }

    QString download(const QString& name = "class") const {
        writeFile(m_folder->filePath(name + "/a_1_1_AProject3.zip"), "");
        writeFile(m_folder->filePath(name + "/b_2_2_BProject3.zip"), "");
        return m_folder->filePath(name);
    }

private slots:
    void init() {
        m_folder.emplace();
        m_settings.emplace();
    }
    void cleanup() { m_settings.reset(); }

    void aMarkingServesOnlyTheClassThatItWasOpenedFor() {
        GradebookModel model(towerNimExercise());
        model.openSample();
        finishFiles(model);
        model.openMarking(marking("\"points\": {\"push\": 3}, \"parameters\": {\"move_time\": 50}, "
                                  "\"thresholds\": [{\"win_rate\": 0.5, \"points\": 1}]"));
        finishFiles(model);
        model.open(download("first"));
        finishFiles(model);
        QCOMPARE(model.marking().points["push"], 3.0);
        model.open(download("second"));
        finishFiles(model);
        QCOMPARE(model.marking().points["push"], 15.0);
        QCOMPARE(model.marking().settings.thresholds.size(), towerNimExercise()->thresholds.size());
        QCOMPARE(model.marking().settings.parameters["move_time"], 1000U);

        model.openSample();
        finishFiles(model);
        model.decide("Heron", {{{"push", {1.5, {}}}}, {}});
        finishFiles(model);
        model.saveMarkingAs(m_folder->filePath("sample.json"), settingsWith({{"piles", 40}}));
        finishFiles(model);
        QCOMPARE(readMarking(m_folder->filePath("sample.json"), towerNimExercise())
                     .settings.parameters["piles"],
                 40U);
        model.open(download("second"));
        finishFiles(model);
        QVERIFY(model.marking().teams.isEmpty());
    }

    void anEditInAnotherProgramIsTakenUpAndNeverSavedOver() {
        GradebookModel model(towerNimExercise());
        model.open(download());
        finishFiles(model);
        const QString path = marking("\"points\": {\"push\": 3}");
        model.openMarking(path);
        finishFiles(model);

        const QByteArray halfTyped = readFile(marking("\"points\": {\"push\": "));
        model.decide("A", {{{"pop", {1, {}}}}, {}});
        finishFiles(model);
        VERIFY_CONTAINS(model.notice(), "was not saved over");
        QCOMPARE(readFile(path), halfTyped);

        marking("\"points\": {\"push\": 20}");
        WAIT_UNTIL(model.marking().points["push"] == 20);
        finishFiles(model);
        QCOMPARE(readMarking(path, towerNimExercise()).points["push"], 20.0);
        QCOMPARE(readMarking(path, towerNimExercise()).teams.keys(), {"A"});
    }

    void onlyTheSameClassIsOfferedAnEarlierMarking() {
        const auto offerFor = [](GradebookModel& model, const QString& path) {
            model.open(path);
            settle(model);
            return model.offer().get().value_or(EarlierMarking()).path;
        };
        // As a release wrote it, with no record of whom it has seen.
        const QString earlier =
            marking("\"teams\": {\"A\": {\"overrides\": {\"pop\": {\"points\": 1}}}}");
        rememberMarking(download("first"), towerNimName, earlier);
        GradebookModel model(towerNimExercise());
        writeFile(m_folder->filePath("other/y_8_8_YProject3.zip"), "");
        writeFile(m_folder->filePath("other/z_9_9_ZProject3.zip"), "");
        QCOMPARE(offerFor(model, m_folder->filePath("other")), "");
        QCOMPARE(offerFor(model, download("second")), earlier);
        model.offer().answer(false);
        finishFiles(model);
        QCOMPARE(offerFor(model, download("second")), "");
        QCOMPARE(offerFor(model, download("third")), earlier);
        model.edit([](MarkingScheme& scheme) { scheme.latePenalty.amount = 5; });
        QVERIFY2(model.offer().get(), "A first decision does not answer the offer.");
        model.offer().answer(true);
        finishFiles(model);
        QCOMPARE(model.marking().teams["A"].overrides["pop"].points, 1.0);
        QCOMPARE(offerFor(model, download("third")), "");
        QCOMPARE(model.marking().decisionCount(), 1);
    }

    void aMarkingFileThatHasGoneOrBrokenIsPointedOut() {
        GradebookModel model(towerNimExercise());
        const auto openAndDecide = [&] {
            model.open(download());
            settle(model);
            model.decide("A", {{{"pop", {1, {}}}}, {}});
            settle(model);
        };
        openAndDecide();
        QVERIFY(!model.warnings().join(' ').contains("left out"));
        const QString path = model.file().path();
        const QString moved = m_folder->filePath("moved.json");
        QVERIFY(QFile::rename(path, moved));
        openAndDecide();
        VERIFY_CONTAINS(model.warnings().front(), path + "' is gone");

        model.openSample();
        settle(model);
        writeFile(path, "{\n,");
        openAndDecide();
        VERIFY_CONTAINS(model.notice(), "changes are not saved");
        VERIFY_CONTAINS(model.notice(), QFileInfo(path).fileName());

        model.openMarking(moved);
        settle(model);
        QVERIFY(!(model.notice() + model.warnings().join(' ')).contains("left out"));
    }

    void gradingClearsTheNoticeOfABrokenMarking() {
        GradebookModel model(towerNimExercise());
        model.openSample();
        model.openMarking(marking("\"points\": "));
        finishFiles(model);
        VERIFY_CONTAINS(model.notice(), "marking.json");
        model.grade(model.marking().settings);
        QCOMPARE(model.notice(), "");
    }

    void aMarkingInAnotherEncodingIsRefused() {
        const QString path = marking("\"teams\": {\"A\": {\"overrides\": {\"pop\": {\"points\": 1, "
                                     "\"comment\": \"caf\xE9\"}}}}");
        VERIFY_CONTAINS(refusal([&] { readMarking(path, towerNimExercise()); }), "not UTF-8");
    }

    void aDecisionForATeamThatIsNotThereIsPointedOut() {
        GradebookModel model(towerNimExercise());
        model.open(download());
        settle(model);
        model.openMarking(marking("\"teams\": {\"A\": {}, \"Z\": {}}"));
        finishFiles(model);
        QCOMPARE(model.warnings().size(), 2);
        VERIFY_CONTAINS(model.warnings().front(), "Nobody handed in PureStack.java");
        VERIFY_CONTAINS(model.warnings().back(), "'Z'");
    }

    void aClassThatCouldNotBeReadHasNoMarkingToLose() {
        GradebookModel model(towerNimExercise());
        model.open(download());
        finishFiles(model);
        model.chooseExercise({"no-such-exercise"});
        settle(model);
        VERIFY_CONTAINS(model.notice(), "There is no exercise");
        model.edit([](MarkingScheme& scheme) { scheme.latePenalty.amount = 5; });
        model.chooseExercise({towerNimName});
        settle(model);
        QCOMPARE(model.submissions().size(), 2U);
    }

    void aClassIsNotTakenForOnePlayer() {
        const Lineup lineup{nullptr, {"perfect", download()}};
        QCOMPARE(lineup.reader()({}).labels, (QStringList{"perfect", {}, {}}));
    }

    void aFolderThatCannotBeReadIsNamed() {
        const QString locked = download() + "/locked";
        QVERIFY(QDir().mkdir(locked, {}));
        if (QDir(locked).isReadable()) {
            QSKIP("Root can read any folder.");
        }
        VERIFY_CONTAINS(
            refusal([&] { readDownload(download(), *towerNimExercise(), JobControl()); }),
            "'locked/'");
    }
};

PLAYBENCH_TEST(GradebookModelTest)

} // namespace playbench::test

#include "GradebookModelTest.moc"
