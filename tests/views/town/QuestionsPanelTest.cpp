#include "app/window/MainWindow.h"
#include "app/window/Presenter.h"
#include "models/support/SettingsStore.h"
#include "models/town/questions/Questions.h"
#include "tests/support/System.h"
#include "tests/support/Towns.h"
#include "views/plots/BarPlot.h"
#include "views/plots/HeatPlot.h"
#include "views/plots/LinePlot.h"
#include "views/town/TownPage.h"

#include <QClipboard>
#include <QComboBox>
#include <QListView>
#include <QXmlStreamReader>

namespace playbench::test {

class QuestionsPanelTest : public QObject {
    Q_OBJECT

    std::unique_ptr<TownPage> m_page;
    QTemporaryDir m_folder;

    QString answer() const {
        while (m_page->sweep().isRunning()) {
            QTest::qWait(5);
        }
        return shownText(*m_page);
    }

    void ask(int question) const {
        const bool areSettingsOpen =
            named<QAbstractButton>(*m_page, "Change the settings").isChecked();
        const auto toggle = [&] {
            areSettingsOpen ? click(*m_page, "Change the settings") : void();
        };
        toggle();
        QCoreApplication::processEvents();
        clickRow(named<QAbstractItemView>(*m_page, "Questions"), question);
        toggle();
    }

    void openSettings(const QString& replicates) const {
        clickTab(*m_page, "Questions");
        click(*m_page, "Change the settings");
        enter(*m_page, "Runs of each", replicates);
        enter(*m_page, "Seed", "154382423");
    }

    void edit(const TownDocument::Edit& change) const {
        m_page->document().edit(change);
        settle(m_page->model());
    }

private slots:
    void init() {
        m_page = std::make_unique<TownPage>();
        present(*m_page);
    }

    void cleanup() { m_page.reset(); }

    void eachQuestionIsAnsweredInTwoClicks() {
        const QStringList answers{"do best: ", "% prefer apples, then falls to",
                                  "Yes: the share of kids better off rises",
                                  "stopped swapping after 100 rounds; the share",
                                  "an organiser could make"};
        const std::vector<Question> questions = readyQuestions();
        for (int row = 0; const Question& question : std::span(questions).first(5)) {
            clickTab(*m_page, "Questions");
            ask(row);
            VERIFY_CONTAINS(answer(), question.title + '\n');
            VERIFY_CONTAINS(answer(), answers.at(row++));
            VERIFY_CONTAINS(answer(), "Means of 500 runs");
            VERIFY_CONTAINS(answer(), "(±");
            clickTab(*m_page, "Village");
        }
    }

    void theBarsAndTheSentenceComeFromTheSameRuns() {
        openSettings("60");
        enter(*m_page, "Fixed shares, %", "apples=50");
        const QString text = answer();
        const auto& rows = named<BarPlot>(*m_page, "Bars").rows();
        QCOMPARE(rows.size(), 4U);
        VERIFY_CONTAINS(text, rows.front().bars[0].text.section(' ', 0, 0) + " of the " +
                                  rows.front().name + " kids end better off");
        double kids = 0;
        for (const BarPlot::Row& row : rows) {
            kids += row.bars[0].value * (row.name == "apples" ? 12 : 4) / 24 / 100;
        }
        VERIFY_NEAR(kids,
                    runInShell(m_page->command() + " --json")
                        .json()["points"][0]["better_off"]["mean"]
                        .toDouble(),
                    1e-9);
    }

    void itExportsWhatItsCommandWrites() {
        const QAbstractItemModelTester tester(&m_page->sweep());
        openSettings("4");
        ask(4);
        choose(*m_page, "Vary", "Preference more-fruit, % of kids");
        enter(*m_page, "Values", "0 40 100");
        choose(*m_page, "Vary", "Preference apples, % of kids"); // which keeps the percentages
        VERIFY_CONTAINS(answer(), "12 runs");
        const LinePlot::Line line = named<LinePlot>(*m_page, "Lines").content().lines.at(1);
        QCOMPARE(line.x, (QList<double>{0, 40, 100}));
        QVERIFY(line.low[1] < line.y[1] && line.y[1] < line.high[1]);

        click(*m_page, "The runs");
        answerWith(m_folder.filePath("runs.csv"));
        click(*m_page, "Export CSV");
        click(*m_page, "Copy as command");
        QCOMPARE(runInShell(QApplication::clipboard()->text() + " --csv -").out.toUtf8(),
                 readFile(m_folder.filePath("runs.csv")));
    }

    void aLongSweepShowsEveryPointEarlyAndStoppingKeepsIt() {
        openSettings("16000");
        enter(*m_page, "Rounds", "20000");
        ask(2);
        WAIT_UNTIL(shownText(*m_page).contains("with 24 houses"));
        QTest::keyClick(m_page.get(), Qt::Key_F5, Qt::ShiftModifier);
        VERIFY_CONTAINS(answer(), "Stopped at ");
        VERIFY_CONTAINS(answer(), "with 24 houses");
    }

    void itRemembersItsSettings() {
        const SettingsStore settings(m_folder.filePath("settings.ini"));
        init();
        openSettings("2");
        ask(3);
        enter(*m_page, "Houses", "5");
        const QString command = m_page->command();
        init();
        clickTab(*m_page, "Questions");
        QCOMPARE(m_page->command(), command);
        VERIFY_CONTAINS(answer(), "How soon does it settle?\n");
        m_page.reset();
    }

    void onesOwnQuestionOutlivesTheFocusAndANewTown() {
        openSettings("2");
        choose(*m_page, "Vary", "Preference more-fruit, % of kids");
        enter(*m_page, "Values", "7 9");
        answer();
        const QString command = m_page->command();
        named<QAbstractItemView>(*m_page, "Questions").setFocus(Qt::TabFocusReason);
        edit([](TownDraft& draft) { draft.kids[0].name = "Zora"; });
        QCOMPARE(m_page->command(), command);
    }

    void twoSettingsMakeAMapAndBadValuesGetANote() {
        openSettings("20");
        ask(2);
        enter(*m_page, "Values", "3..1");
        VERIFY_CONTAINS(answer(), "The end of a range");
        VERIFY_CONTAINS(answer(), "No answer");
        enter(*m_page, "Values", "0 2");
        choose(*m_page, "And also", "Houses");
        VERIFY_CONTAINS(answer(), "Both axes vary 'houses'");
        choose(*m_page, "And also", "Kids");
        enter(*m_page, "Its values", "2 3 4");
        choose(*m_page, "Measure", "Share of towns that settled");
        VERIFY_CONTAINS(answer(), "120 runs");
        const QJsonObject json = runInShell(m_page->command() + " --json").json();
        const auto& cells = named<HeatPlot>(*m_page, "Map").content().cells;
        QCOMPARE(cells.size(), 6U);
        for (int point = 0; point < 6; ++point) {
            QCOMPARE(cells.at(point).value,
                     100 * json["points"][point]["settled"]["mean"].toDouble());
        }
    }

    void theVillageLendsItsScriptsOrIsAskedAboutItself() {
        m_page->open(identifyFile(PLAYBENCH_SOURCE "/resources/towns/rock-paper-scissors.json"));
        settle(m_page->model());
        openSettings("3");
        choose(*m_page, "Vary", "Preference colour-wheel, % of kids");
        VERIFY_CONTAINS(answer(), "% prefer colour-wheel");
        VERIFY_CONTAINS(m_page->command(), "--preferences");
        choose(*m_page, "Ask about", "The town in the village");
        VERIFY_CONTAINS(answer(), "% prefer colour-wheel");
        ask(3);
        VERIFY_CONTAINS(answer(), "The town 'rock-paper-scissors.json'");
        VERIFY_CONTAINS(m_page->command().remove('\''), ".json --vary rounds");
    }

    void noQuestionChangesAnEditedTown() {
        edit([](TownDraft& draft) { draft.kids[0].name = "Zora"; });
        const TownModel::Run edited = m_page->model().run();
        openSettings("3");
        for (int question = 0; question < 5; ++question) {
            choose(*m_page, "Ask about", "The town in the village");
            ask(question);
            VERIFY_CONTAINS(answer(),
                            question == 2 ? "Generated towns, " : "The town 'Generated, edited'");
            QVERIFY(m_page->model().run() == edited);
        }
    }

    void myChangesAreComparedWithTheTownAsItWas() {
        m_page->document().openSample(sampleTowns().front());
        settle(m_page->model());
        openSettings("30");
        QVERIFY(named<QListView>(*m_page, "Questions").isRowHidden(5));
        edit([](TownDraft& draft) { draft.houses.push_back({"Mill", makeOrangeBasket(9)}); });
        ask(5);
        VERIFY_CONTAINS(answer(),
                        "Yes: the share of kids better off rises from 0% before my changes");
    }

    void anEditAfterPlayingIsComparedWithThatMoment() {
        m_page->openRun({.kids = 24, .rounds = 200, .seed = 7});
        edit([](TownDraft& draft) { draft.kids[0].name = "Zora"; });
        edit([](TownDraft& draft) { draft.kids[1].name = "Yan"; });
        const Town& before = m_page->document().beforeChanges()->town();
        QVERIFY(before.kidName(0) == "Ada" && before.baskets() == m_page->model().town().baskets());
        QVERIFY(before.startingHoldings() == m_page->model().town().startingHoldings());
    }

    void anyRunOpensInTheVillage() {
        for (const char* towns : {"Generated towns", "The town in the village"}) {
            init();
            edit([](TownDraft& draft) { draft.kids[0].name = "Zora"; });
            openSettings("9");
            choose(*m_page, "Ask about", towns);
            ask(1);
            answer();
            click(*m_page, "The runs");
            auto& table = named<QTableView>(*m_page, "Runs");
            clickRow(table, 23);
            const bool isGenerated = !m_page->sweep().settings().town.own;
            if (isGenerated) {
                answerWith(QMessageBox::Discard);
            }
            click(*m_page, "Open in the village");
            settle(m_page->model());
            VERIFY_CONTAINS(shownText(*m_page),
                            "100 rounds, " + cell(*table.model(), 23, SweepModel::Swaps) + " swap");
            QCOMPARE(m_page->model().town().kidName(0), isGenerated ? "Ada" : "Zora");
        }
    }

    void aFigureSavesWithItsWordsAndNoButtons() {
        openSettings("20");
        const QString sentence = answer().split('\n').filter("(±").value(0);
        answerWith(m_folder.filePath("figure"));
        click(*m_page, "Save figure");
        const QImage image(m_folder.filePath("figure.png"));
        VERIFY_NEAR(1.0 * image.width() / image.height(), 16.0 / 9, 0.15);

        m_page->savePicture(m_folder.filePath("figure.svg"));
        QXmlStreamReader svg(readFile(m_folder.filePath("figure.svg")));
        QVERIFY(svg.readNextStartElement() && svg.name() == u"svg");
        const QString words =
            svg.readElementText(QXmlStreamReader::IncludeChildElements).simplified();
        for (const QString& part :
             QStringList{"Which preference does best?", sentence, "golden-primes", "% of kids",
                         "% worse off", "Seed 154382423"}) {
            VERIFY_CONTAINS(QString(words).remove(' '), QString(part).remove(' ')); // lines wrap
        }
        QVERIFY(!sentence.isEmpty() && !svg.hasError() && !words.contains("Save figure"));
    }

    void aLecturerAsksTheNextQuestionWithoutLeavingPresent() {
        m_page.reset();
        MainWindow window("experiments");
        present(window);
        QTest::keyClick(window.windowHandle(), Qt::Key_F11);
        QTRY_VERIFY(window.findChild<Presenter*>()->page() != nullptr);
        QTest::keyClick(window.windowHandle(), Qt::Key_PageDown);
        const Page& page = *window.currentPage();
        WAIT_UNTIL(shownText(page).contains("% prefer apples"));
        click(page, "Change the settings");
        enter(page, "Kids", "10");
        WAIT_UNTIL(shownText(page).contains("Generated towns, 10 kids"));
        QVERIFY(!page.runBarWidget()->geometry().intersects(page.mainAreaWidget()->geometry()));
    }
};

PLAYBENCH_TEST(QuestionsPanelTest)

} // namespace playbench::test

#include "QuestionsPanelTest.moc"
