#include "app/window/MainWindow.h"
#include "app/window/SettingsMigration.h"
#include "app/window/TextSize.h"
#include "models/engine/exercises/nim/TowerNimExercise.h"
#include "models/engine/files/Cache.h"
#include "models/engine/grading/marks/MarkingJson.h"
#include "models/engine/grading/marks/MarkingScheme.h"
#include "models/engine/scores/GameStore.h"
#include "models/engine/town/Roster.h"
#include "models/engine/town/TownFile.h"
#include "models/grading/KnownMarkings.h"
#include "models/support/SettingsStore.h"
#include "rules/cards/Deck.h"
#include "tests/support/Program.h"
#include "tests/support/Towns.h"
#include "views/theme/Theme.h"
#include "views/town/TownPage.h"

#include <QComboBox>
#include <QMenu>
#include <QSettings>
#include <QTimeZone>

namespace playbench::test {

/// People have files and seeds like those in tests/kept. Add to them, and never change one.
class CompatibilityTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;

    /// Where `actual` first departs from `kept`, or nothing. It may have gained keys.
    static QString departure(const QJsonValue& kept, const QJsonValue& actual, const QString& at) {
        QString found;
        if (kept.isObject()) {
            for (const QString& key : kept.toObject().keys()) {
                found += departure(kept[key], actual[key], at + '.' + key);
            }
        } else if (kept.isArray() && kept.toArray().size() == actual.toArray().size()) {
            for (qsizetype i = 0; i < kept.toArray().size(); ++i) {
                found += departure(kept[i], actual[i], at + '.' + QString::number(i));
            }
        } else if (kept.isDouble() && actual.isDouble()
                       ? std::abs(kept.toDouble() - actual.toDouble()) > 1e-12
                       : kept != actual) {
            found = QString("%1 was %2 and is %3. ")
                        .arg(at, kept.toVariant().toString(), actual.toVariant().toString());
        }
        return found;
    }

private slots:
    void initTestCase() { QVERIFY(QDir::setCurrent(PLAYBENCH_SOURCE "/tests/kept")); }

    void aSeedGivesWhatItAlwaysHas_data() {
        QTest::addColumn<QJsonValue>("kept");
        const QJsonObject results = QJsonDocument::fromJson(readFile("results.json")).object();
        QVERIFY(!results.isEmpty());
        for (const QString& command : results.keys()) {
            QTest::newRow(qPrintable(command)) << results[command];
        }
    }

    void aSeedGivesWhatItAlwaysHas() {
        QFETCH(QJsonValue, kept);
        const Ran ran = runLine(QTest::currentDataTag() + QString(" --json"));
        QVERIFY2(ran.status == 0, qUtf8Printable(ran.err));
        QCOMPARE(departure(kept, ran.json(), ""), "");
    }

    void aRosterIsReadAndWrittenAsBefore() {
        const auto town = readTownFile("roster.csv").town;
        QCOMPARE(town->kidName(1), "Lee, \"Jr.\"");
        QCOMPARE(town->kidName(2), "=Ben");
        OutputFile file(m_folder.filePath("roster.csv"));
        writeRoster(file, *town, town->startingHoldings());
        file.commit();
        QCOMPARE(readFile(m_folder.filePath("roster.csv")), readFile("roster.csv"));
    }

    void aTownFileIsReadAndWrittenAsBefore() {
        OutputFile file(m_folder.filePath("town.json"));
        writeTownFile(file, readTownFile("town.json"));
        file.commit();
        QCOMPARE(readFile(m_folder.filePath("town.json")), readFile("town.json"));
    }

    void aMarkingFileKeepsAllThatItSaid() {
        const MarkingScheme marking = readMarking("marking.json", towerNimExercise());
        QCOMPARE(marking.settings.parameters["max_size"], 3U);
        QCOMPARE(marking.teams["Otter"].overrides["fields"].points, 4.5);
        writeMarking(m_folder.filePath("marking.json"), marking);
        const auto json = [](const QString& path) {
            return QJsonDocument::fromJson(readFile(path)).object();
        };
        QCOMPARE(departure(json("marking.json"), json(m_folder.filePath("marking.json")), ""), "");
    }

    void aMarkingFileKeepsItsRowsAndWhomItsDecisionsAreFor() {
        for (const char* file : {"marking-rows.json", "marking-decisions.json"}) {
            const QString copy = m_folder.filePath(file);
            writeMarking(copy, readMarking(file, towerNimExercise()));
            QCOMPARE(departure(QJsonDocument::fromJson(readFile(file)).object(),
                               QJsonDocument::fromJson(readFile(copy)).object(), ""),
                     "");
        }
    }

    void aScoreStoreOpens() {
        GameStore store(writeFile(m_folder.filePath("games.sqlite"), readFile("games.sqlite")));
        QCOMPARE(scoresCsv(store.scores<BalloonScore>()),
                 "finished,score,presses\r\n2024-10-31T12:00:00Z,40,42\r\n");
        const QDateTime noon({2024, 10, 31}, {12, 0}, QTimeZone::utc());
        QVERIFY(store.scores<MemoryScore>() == std::vector{(MemoryScore{noon, 6, 11, 2, 77})});
        UnfinishedGame game;
        QVERIFY(store.resume([&](const UnfinishedGame& found) { game = found; }));
        QCOMPARE(game.players, "sharp");
        QCOMPARE(game.cards.size(), 4U);
        QCOMPARE(game.flips, (std::vector<std::size_t>{0, 1}));
        QCOMPARE(store.takeNotice(), "");
    }

    void settingsStillApply() {
        writeFile(QSettings().fileName(), readFile("settings.conf"));
        const SettingsStore settings;
        const MainWindow window("halloween");
        QCOMPARE(theme::mode(), theme::Mode::Dark);
        const QList<QAction*> recent = window.currentPage()->actions().front()->menu()->actions();
        QCOMPARE(recent.size(), 2);
        QCOMPARE(recent[0]->text() + ' ' + recent[1]->text(), "/towns/a.json /towns/b.csv");
    }

    void theSettingsOfExperimentsBecomeAQuestion() {
        const SettingsStore settings(writeFile(m_folder.filePath("experiments.conf"),
                                               readFile("settings-experiments.conf")));
        migrateSettings();
        MainWindow window(MainWindow::rememberedPage());
        VERIFY_CONTAINS(window.currentPage()->command().remove('\''),
                        "sweep --vary apples --values 5,10 --by kids --by-values 4,8 --replicates "
                        "3 --mix more-fruit=20 --houses 2 --rounds 7 --seed 11");
        QCOMPARE(named<QComboBox>(window, "Measure").currentText(), "Change, for apples kids");
    }

    void theOpponentAndTheExerciseOfEarlierSettingsAreNamed() {
        const QString download = m_folder.filePath("class.zip");
        const QByteArray key = contentKey({download.toUtf8()}).toUtf8();
        for (const QByteArray nim : {"against=The computer", "opponent=take-one"}) {
            const SettingsStore settings(
                writeFile(m_folder.filePath(nim.left(7)),
                          "[nim]\n" + nim + "\n[markings]\n" + key + "=/marks.json\n"));
            migrateSettings();
            const MainWindow window("nim");
            QCOMPARE(named<QComboBox>(window, "Play against").currentText(), "Another player");
            QCOMPARE(lastExerciseOf(download), "tower-nim");
            QCOMPARE(markingPathFor(download, "tower-nim"), "/marks.json");
        }
    }

    void thePagesSettingsStillApply() {
        const SettingsStore settings(
            writeFile(m_folder.filePath("pages.conf"), readFile("settings-pages.conf")));
        MainWindow window(MainWindow::rememberedPage());
        QCOMPARE(textsize::chosen(), 125);
        VERIFY_CONTAINS(window.currentPage()->command(),
                        "--left noisy-10 --right random --piles 30");
        auto* town = static_cast<TownPage*>(window.showPage("halloween"));
        settle(town->model());
        VERIFY_CONTAINS(town->command(),
                        "--kids 30 --houses 3 --mix 'apples=40' --rounds 0 --seed 5");
    }

    void aSeedDealsTheCardsThatItAlwaysHas() {
        QStringList cards;
        for (const FlippingForneymonCard& card : dealDeck(6, 12)) {
            cards << QString::fromStdString(card.getType() + ' ' + card.getName());
        }
        QCOMPARE(cards.join(", "),
                 "Rockymon Bo, Rockymon Coco, Burnymon Ember, Zappymon Ember, Burnymon Ember, "
                 "Burnymon Dot, Zappymon Coco, Zappymon Ember, Rockymon Coco, Zappymon Coco, "
                 "Rockymon Bo, Burnymon Dot");
    }
};

PLAYBENCH_TEST(CompatibilityTest)

} // namespace playbench::test

#include "CompatibilityTest.moc"
