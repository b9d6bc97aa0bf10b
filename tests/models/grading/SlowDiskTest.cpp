#include "models/engine/grading/marks/MarkingJson.h"
#include "models/support/SettingsStore.h"
#include "rules/random/Random.h"
#include "tests/support/Classwork.h"
#include "tests/support/Gradebook.h"
#include "tests/support/Program.h"

#include <QSemaphore>

namespace playbench::test {

/// The instructor goes on working while the marking file is still being read or written.
class SlowDiskTest : public QObject {
    Q_OBJECT

    std::optional<QTemporaryDir> m_folder;
    std::optional<SettingsStore> m_settings;

    /// Holds up the gradebook's reads and writes for as long as it exists.
    class Stall {
    public:
        explicit Stall(GradebookModel& model) {
            model.file().tasks().run([gate = m_gate](const JobControl&) {
                gate->acquire();
                return [] {};
            });
        }
        Stall(const Stall&) = delete;
        Stall& operator=(const Stall&) = delete;
        ~Stall() { m_gate->release(); }

    private:
        std::shared_ptr<QSemaphore> m_gate = std::make_shared<QSemaphore>();
    };

    QString download(const QString& name) const {
        writeFile(m_folder->filePath(name + '/' + name + "_1_1_AProject3.zip"), "");
        return m_folder->filePath(name);
    }

    static void comment(GradebookModel& model, const QString& team) {
        model.edit([team](MarkingScheme& marking) { marking.teams[team].comment = "Good"; });
    }

    static QStringList savedTeams(const QString& download) {
        const QString path = markingPathFor(download, towerNimName);
        return QFile::exists(path) ? readMarking(path, towerNimExercise()).teams.keys()
                                   : QStringList();
    }

private slots:
    void init() {
        m_folder.emplace();
        m_settings.emplace();
    }
    void cleanup() { m_settings.reset(); }

    void aDecisionShowsBeforeItIsSavedAndStaysWithItsClass() {
        GradebookModel model(towerNimExercise());
        model.open(download("first"));
        settle(model);
        {
            const Stall stall(model);
            model.open(download("second"));
            comment(model, "A");
            QCOMPARE(model.marking().teams.keys(), {"A"});
            QVERIFY(savedTeams(download("first")).isEmpty());
        }
        settle(model);
        QCOMPARE(model.path(), download("second"));
        QVERIFY(model.marking().teams.isEmpty());
        QCOMPARE(savedTeams(download("first")), {"A"});
    }

    void aDecisionMadeBeforeTheMarkingIsReadJoinsIt() {
        GradebookModel model(towerNimExercise());
        model.open(download("first"));
        settle(model);
        comment(model, "A");
        model.openSample();
        settle(model);
        const auto decideAndUndo = [&] {
            comment(model, "B");
            model.undo();
        };
        connect(&model, &GradebookModel::changed, &model, decideAndUndo, Qt::SingleShotConnection);
        model.open(download("first"));
        settle(model);
        QCOMPARE(savedTeams(download("first")), (QStringList{"A", "B"}));
    }

    void saveAsWritesTheClassThatWasShown() {
        GradebookModel model(towerNimExercise());
        model.open(download("first"));
        settle(model);
        comment(model, "A");
        const QString copy = m_folder->filePath("copy.json");
        {
            const Stall stall(model);
            model.open(download("second"));
            model.saveMarkingAs(copy, model.marking().settings);
        }
        settle(model);
        QCOMPARE(markingPathFor(download("first"), towerNimName), copy);
        QCOMPARE(savedTeams(download("first")), {"A"});
        QVERIFY(model.file().path() != copy);
    }

    void aMarkingOpenedStraightAfterItsDownloadIsKept() {
        GradebookModel model(towerNimExercise());
        const QString named = m_folder->filePath("named.json");
        writeMarking(named, model.marking());
        {
            const Stall stall(model);
            model.open(download("first"));
            model.openMarking(named);
        }
        settle(model);
        QCOMPARE(model.file().path(), named);
    }

    void aSaveDoesNotHideWhyReadingFailed() {
        GradebookModel model(towerNimExercise());
        model.open(download("first"));
        settle(model);
        QVERIFY(QDir(download("first")).removeRecursively());
        {
            const Stall stall(model);
            model.grade(model.marking().settings);
            WAIT_UNTIL(!model.isBusy());
        }
        settle(model);
        VERIFY_CONTAINS(model.notice(), "first");
    }

    void everyDecisionEndsInTheFileOfTheClassThatWasShown() {
        for (Seed seed = 1; seed <= 30; ++seed) {
            Random random(seed);
            const QStringList downloads{download(QString("x%1").arg(seed)),
                                        download(QString("y%1").arg(seed))};
            QMap<QString, QStringList> expected;
            {
                GradebookModel model(towerNimExercise());
                std::optional<Stall> stall;
                for (int step = 100; step < 160; ++step) {
                    switch (random.below(10)) {
                    case 0:
                    case 1:
                        model.open(downloads.at(static_cast<qsizetype>(random.below(2))));
                        break;
                    case 2:
                        model.openSample();
                        break;
                    case 3:
                        stall.emplace(model);
                        break;
                    case 4:
                        stall.reset();
                        break;
                    case 5:
                        QTest::qWait(20);
                        break;
                    case 6:
                        model.stop();
                        break;
                    default:
                        expected[model.path()] << QString::number(step);
                        comment(model, QString::number(step));
                    }
                }
            }
            for (const QString& path : downloads) {
                QVERIFY2(savedTeams(path) == expected[path], qPrintable(path));
            }
        }
    }
};

PLAYBENCH_TEST(SlowDiskTest)

} // namespace playbench::test

#include "SlowDiskTest.moc"
