#include "models/engine/exercises/nim/TowerNimExercise.h"
#include "models/engine/grading/export/MarksCsv.h"
#include "models/engine/grading/export/TeamFiles.h"
#include "models/engine/grading/marks/MarkingJson.h"
#include "models/engine/nim/players/Starter.h"
#include "models/engine/town/Roster.h"
#include "models/engine/town/TownFile.h"
#include "models/support/SettingsStore.h"
#include "tests/support/Program.h"
#include "tests/support/ScoreMenu.h"
#include "tests/support/System.h"
#include "views/balloons/BalloonsPage.h"
#include "views/nim/analyse/HeatMapPanel.h"
#include "views/plots/ThemedPlot.h"

#include <QTimeZone>

#include <csignal>

namespace playbench::test {
namespace {

class EmptyPlot : public ThemedPlot {
public:
    EmptyPlot() : ThemedPlot("Plot", "Across", "Up") {}

private:
    void populate() override {}
    QString describe(QPointF /*point*/) const override { return {}; }
};

/// Saves to the path, and throws if it cannot.
using Saver = std::function<void(const QString& path)>;

/// By the name of the file that each writes.
const std::map<QString, Saver>& savers() {
    const auto throughFile = [](const std::function<void(OutputFile&)>& write) {
        return [write](const QString& path) {
            OutputFile file(path);
            write(file);
            file.commit();
        };
    };
    const auto plot = [](const QString& path) { EmptyPlot().save(path); };
    const auto map = [](const QString& path) {
        RateGridModel grid;
        HeatMapPanel(&grid).save(path);
    };
    static const auto town = std::make_shared<const Town>(generateTown(2000, 10, 1));
    static MarkingScheme marking(towerNimExercise());
    marking.settings.parameters["seed"] = 0; // another process must write the same bytes
    static const std::vector<Marks> marks{Marks({.team = "Otter"}, {}, marking)};
    static const std::map<QString, Saver> all{
        {"roster.csv",
         throughFile([](OutputFile& file) { writeRoster(file, *town, town->startingHoldings()); })},
        {"town.json", throughFile([](OutputFile& file) { writeTownFile(file, {town}); })},
        {"marks.csv", throughFile([](OutputFile& file) { writeMarksCsv(file, marks, marking); })},
        {"marking.json", [](const QString& path) { writeMarking(path, marking); }},
        {"Otter.html",
         [](const QString& path) {
             writeReports(QFileInfo(path).path(), {marks[0].submission}, marks, marking,
                          Audience::Team);
         }},
        {"plot.png", plot},
        {"plot.svg", plot},
        {"map.png", map},
        {"map.svg", map}};
    return all;
}

} // namespace

class SavingTest : public QObject {
    Q_OBJECT

    static constexpr auto victimFolder = "PLAYBENCH_VICTIM_FOLDER";

    /// Empty, except in a copy of this test that was started to be killed while saving there.
    const QString m_killedIn = qEnvironmentVariable(victimFolder);

    /// Runs the current test again as such a copy, and returns whether it was killed.
    static bool killedWhileSaving(const QTemporaryDir& folder) {
        const QTemporaryDir litter;
        const QString row = QTest::currentDataTag();
        QProcessEnvironment variables = QProcessEnvironment::systemEnvironment();
        variables.insert(victimFolder, folder.path());
        variables.insert("TMPDIR", litter.path());
        QProcess victim;
        victim.setProcessEnvironment(variables);
        victim.start(
            QCoreApplication::applicationFilePath(),
            {"SavingTest", QTest::currentTestFunction() + (row.isEmpty() ? "" : ":" + row)});
        return victim.waitForFinished(-1) && victim.exitStatus() == QProcess::CrashExit &&
               victim.exitCode() == SIGKILL;
    }

    /// Empty if the save seemed to succeed.
    static QString complaintOnFullDisk(qint64 room, const std::function<void()>& save) {
        try {
            const DiskFault mishap(DiskFault::Kind::FullDisk, room);
            save();
        } catch (const std::runtime_error& error) {
            return error.what();
        }
        return {};
    }

    static QStringList namesIn(const QTemporaryDir& folder) {
        return QDir(folder.path()).entryList(QDir::Files | QDir::Hidden);
    }

private slots:
    void theOldFileOutlastsAMishap_data() {
        QTest::addColumn<QString>("name");
        for (const auto& [name, save] : savers()) {
            QTest::newRow(qPrintable(name)) << name;
        }
    }

    void theOldFileOutlastsAMishap() {
        QFETCH(QString, name);
        const Saver& save = savers().at(name);
        if (!m_killedIn.isEmpty()) {
            const DiskFault mishap(DiskFault::Kind::Kill, 50);
            return save(m_killedIn + '/' + name);
        }
        const QTemporaryDir folder;
        const QString path = folder.filePath(name);
        save(path);
        const auto size = QFileInfo(path).size();
        writeFile(path, "old");
        for (const qint64 room : {qint64{0}, size / 2, size - 1}) {
            VERIFY_CONTAINS(complaintOnFullDisk(room, [&] { save(path); }), name);
            QCOMPARE(readFile(path), "old");
            QCOMPARE(namesIn(folder), {name});
        }
        QVERIFY(killedWhileSaving(folder));
        QCOMPARE(readFile(path), "old");
    }

    void aCommandsCsvOutlastsAFullDisk_data() {
        QTest::addColumn<QString>("command");
        for (const char* command : {"gauntlet --games 50", "halloween", "sweep --replicates 1",
                                    "tournament perfect random --games 10"}) {
            QTest::newRow(command) << command;
        }
    }

    void aCommandsCsvOutlastsAFullDisk() {
        QFETCH(QString, command);
        const QTemporaryDir folder;
        const QString path = writeFile(folder.filePath("out.csv"), "old");
        const auto process = [&] {
            const DiskFault inherited(DiskFault::Kind::FullDisk, 20);
            return startPlaybench(command.split(' ') << "--csv" << path);
        }();
        const Ran ran = finish(*process);
        QCOMPARE(ran.status, 1);
        VERIFY_CONTAINS(ran.err, "out.csv");
        QCOMPARE(readFile(path), "old");
        QCOMPARE(namesIn(folder), {"out.csv"});
    }

    void theSettingsOutlastAFullDisk() {
        const QTemporaryDir folder;
        const QByteArray old = "[view]\ndark=true\npage=" + QByteArray(500, 'x') + "\n";
        const QString file = writeFile(folder.filePath("playbench.conf"), old);
        const SettingsStore settings(file);
        SettingsStore::setValue("view/dark", "false");
        complaintOnFullDisk(300, &SettingsStore::sync);
        QCOMPARE(readFile(file), old);
        QCOMPARE(namesIn(folder), {"playbench.conf"});
        QCOMPARE(SettingsStore::value("view/dark"), "false");
        SettingsStore::forget("view/page");
        SettingsStore::sync();
        QCOMPARE(readFile(file), "[view]\ndark=false\n");
    }

    void anExportOfScoresIsNeverLeftHalfWritten() {
        TemporaryStore kept;
        BalloonsPage page(steadyClock, kept.store);
        present(page);
        // The dialog would ask before it replaced a file, so what must last here is its absence.
        if (!m_killedIn.isEmpty()) {
            const DiskFault mishap(DiskFault::Kind::Kill, 10);
            exportScores(page, m_killedIn + "/scores.csv");
            return;
        }
        const QTemporaryDir folder;
        complaintOnFullDisk(10, [&] { exportScores(page, folder.filePath("scores.csv")); });
        VERIFY_CONTAINS(shownText(page), "Cannot write");
        QVERIFY(killedWhileSaving(folder));
        QVERIFY(!QFile::exists(folder.filePath("scores.csv")));
    }

    void theScoreStoreOutlastsAKill_data() {
        QTest::addColumn<int>("room");
        // The journal is written first and is the smaller, so the last falls in the store itself.
        QTest::newRow("in the journal's header") << 100;
        QTest::newRow("in the journal") << 6000;
        QTest::newRow("in the store") << 11'000;
    }

    void theScoreStoreOutlastsAKill() {
        QFETCH(int, room);
        const MemoryScore score{QDateTime::fromSecsSinceEpoch(0, QTimeZone::utc()), 6, 11, 2, 77};
        if (!m_killedIn.isEmpty()) {
            const DiskFault mishap(DiskFault::Kind::Kill, room);
            return GameStore(m_killedIn + "/games.sqlite").add(score);
        }
        TemporaryStore kept;
        kept.store.add(score);
        const QByteArray before = readFile(kept.path);
        QVERIFY(killedWhileSaving(kept.folder));
        GameStore reopened(kept.path);
        QVERIFY(reopened.scores<MemoryScore>() == std::vector{score});
        QCOMPARE(reopened.takeNotice(), "");
        QCOMPARE(readFile(kept.path), before);
    }

    void aNewPlayerCanBeAskedForAgainAfterAMishap() {
        // Room for the README, which is written first, and not for the longer player.
        const QTemporaryDir whole;
        const QByteArray player = readFile(writeStarter("python", whole.path()));
        const qint64 room = player.size() - 1;
        if (!m_killedIn.isEmpty()) {
            const DiskFault mishap(DiskFault::Kind::Kill, room);
            writeStarter("python", m_killedIn);
            return;
        }
        const QTemporaryDir folder;
        VERIFY_CONTAINS(complaintOnFullDisk(room, [&] { writeStarter("python", folder.path()); }),
                        "player.py");
        QVERIFY(killedWhileSaving(folder));
        QCOMPARE(readFile(writeStarter("python", folder.path())), player);
    }
};

PLAYBENCH_TEST(SavingTest)

} // namespace playbench::test

#include "SavingTest.moc"
