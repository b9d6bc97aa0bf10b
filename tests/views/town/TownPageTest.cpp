#include "views/town/TownPage.h"
#include "models/engine/text/Wording.h"
#include "tests/support/Program.h"
#include "tests/support/Towns.h"
#include "views/town/edit/ScriptEditor.h"
#include "views/town/village/CrowdView.h"
#include "views/town/village/VillageView.h"

#include <QClipboard>
#include <QComboBox>
#include <QHeaderView>
#include <QSlider>
#include <QStyledItemDelegate>

namespace playbench::test {

class TownPageTest : public QObject {
    Q_OBJECT

    std::unique_ptr<TownPage> m_page;
    QTemporaryDir m_folder;

    const Simulation& now() const {
        settle(m_page->model());
        return m_page->model().simulation();
    }

    QString shown() const {
        settle(m_page->model());
        return shownText(*m_page);
    }

    QString heldBy(std::size_t kid) const {
        return QString::fromStdString(
            now().town().basket(now().holdings().kids.at(kid)).describe());
    }

    void chooseSample(const QString& title) const {
        auto& box = named<QComboBox>(*m_page, "Town");
        box.showPopup();
        box.view()->setCurrentIndex(box.model()->index(box.findText(title), 0));
        QTest::keyClick(box.view(), Qt::Key_Return);
        settle(m_page->model());
        m_page->activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(m_page.get()));
    }

    void editCell(int row, int column, const QString& text) const {
        auto& table = named<QTableView>(*m_page, "Table of kids");
        clickRow(table, row, column);
        QTest::keyClick(&table, Qt::Key_F2);
        auto* editor = qobject_cast<QLineEdit*>(QApplication::focusWidget());
        QVERIFY(editor != nullptr);
        QTest::keyClicks(editor, text);
        QTest::keyClick(editor, Qt::Key_Return);
        QCoreApplication::processEvents();
        settle(m_page->model());
    }

    void writeScript(const QString& script) const {
        auto& editor = named<ScriptEditor>(*m_page, "Script");
        QTest::keySequence(&editor, QKeySequence::SelectAll);
        QTest::keyClicks(&editor, script);
    }

private slots:
    void init() {
        m_page = std::make_unique<TownPage>();
        present(*m_page);
    }

    void cleanup() { m_page.reset(); }

    void givesTheCommandsResultAndGoesBack() {
        setTown(*m_page, "Seed", "42");
        QCOMPARE(now().seed(), 42U);
        setTown(*m_page, "Kids", "40");
        click(*m_page, "Step");
        for (int round = 0; round < 4; ++round) {
            trigger(*m_page, "Next round");
        }
        VERIFY_CONTAINS(shown(), "4 rounds");
        QTest::keyClick(&named<QSlider>(*m_page, "Timeline"), Qt::Key_Left);
        const QJsonObject json = runLine("halloween --kids 40 --rounds 3 --seed 42 --json").json();
        VERIFY_CONTAINS(shown(), QString("3 rounds, %1 swaps").arg(json["swaps"].toInt()));
        VERIFY_CONTAINS(shown(),
                        QString("After round 3: %1 better off").arg(json["better_off"].toInt()));
    }

    void runsUntilPausedAndResets() {
        chooseSample("New is shiny"); // which never settles
        trigger(*m_page, "Flat out");
        click(*m_page, "Run");
        WAIT_UNTIL(now().counts().rounds > 1000);
        click(*m_page, "Pause");
        QCOMPARE(std::ssize(m_page->model().run()->latest()), 100);
        trigger(*m_page, "Reset");
        QCOMPARE(now().counts().rounds, 0U);
        QCOMPARE(std::ssize(m_page->model().run()->latest()), 0);
    }

    void aBadSizeGetsANoteAndKeepsTheTown() {
        clickTab(*m_page, "Edit");
        enter(*m_page, "Kids", "1000001");
        VERIFY_CONTAINS(shown(), "from 1 to 1,000,000");
        QCOMPARE(now().town().kidCount(), 8U);
    }

    void tablesAreEditedPastedIntoAndUndone() {
        startEditing(*m_page, "Kids");
        editCell(1, 1, "3 pears");
        VERIFY_CONTAINS(shown(), "Ben: '3 pears': A basket holds oranges or apples");
        editCell(1, 1, "33 oranges");
        QCOMPARE(heldBy(1), "33 oranges");
        QApplication::clipboard()->setText("<b>Io</b>\t2 blue apples\tApples\r\n");
        click(*m_page, "Paste kids");
        QCOMPARE(now().town().kidName(8), "<b>Io</b>");
        click(*m_page, "Remove kids");
        QCOMPARE(now().town().kidCount(), 8U);
        click(*m_page, "Undo");
        QCOMPARE(heldBy(8), "2 blue apples");

        auto& table = named<QTableView>(*m_page, "Table of kids");
        clickRow(table, 8);
        QTest::keySequence(&table, QKeySequence::Copy);
        clickRow(table, 0);
        QTest::keySequence(&table, QKeySequence::Paste);
        QCOMPARE(heldBy(0), "2 blue apples");
        QTest::keyClick(&table, Qt::Key_Delete);
        QCOMPARE(qString(now().town().kidName(0)), "Ben");
    }

    void changesAreNotLostWithoutAsking() {
        startEditing(*m_page, "Houses");
        click(*m_page, "Add house");
        answerWith(QMessageBox::Cancel);
        enter(*m_page, "Kids", "5");
        QCOMPARE(now().town().kidCount(), 8U);

        answerWith(QMessageBox::Save);
        answerWith(m_folder.filePath("mine"));
        QVERIFY(m_page->mayClose());
        const QString path = m_folder.filePath("mine.json");
        const QJsonObject json = runPlaybench({"halloween", path, "--json"}).json();
        QCOMPARE(json["houses"], 3);
        QCOMPARE(json["seed"].toInteger(), static_cast<qint64>(now().seed()));
        const QMenu* recent = m_page->actions().front()->menu();
        WAIT_UNTIL(!recent->isEmpty());
        QCOMPARE(recent->actions().front()->text(), path);
    }

    void theTableOfKidsFitsTheSmallestWindow() {
        startEditing(*m_page, "Kids");
        auto& table = named<QTableView>(*m_page, "Table of kids");
        editCell(0, 0, QString(300, 'w'));
        QCOMPARE(table.horizontalHeader()->length(), table.viewport()->width());
        QVERIFY(table.columnWidth(5) >= table.horizontalHeader()->sectionSizeHint(5));
    }

    void aCellStillBeingTypedInIsNotLostOnClosing() {
        startEditing(*m_page, "Kids");
        auto& table = named<QTableView>(*m_page, "Table of kids");
        clickRow(table, 0);
        QTest::keyClick(&table, Qt::Key_Z);
        answerWith(QMessageBox::Cancel);
        QVERIFY(!m_page->mayClose());
        QTRY_COMPARE(cell(*table.model(), 0), "z");
    }

    void aBadFileIsNamedAndTheTownStays() {
        m_page->open(identifyFile(
            writeFile(m_folder.filePath("bad.csv"), "name,basket,preference\nA,1 orange,x")));
        VERIFY_CONTAINS(shown(), "bad.csv: Line 2: There is no preference 'x'");
        QCOMPARE(now().town().kidCount(), 8U);
    }

    void sharesKeepAnEditedTownsKidsAndBaskets() {
        startEditing(*m_page, "Kids");
        editCell(1, 1, "33 oranges");
        enter(*m_page, "Shares, %", "apples=100");
        QCOMPARE(now().town().kidsWith(2), 8U);
        QCOMPARE(heldBy(1), "33 oranges");
        enter(*m_page, "Shares, %", "apples=60,more-fruit=60");
        VERIFY_CONTAINS(shown(), "The shares add up to 120%");
        click(*m_page, "Undo");
        QCOMPARE(now().town().kidsWith(2), 2U);
    }

    void atRestThereAreFewControls() {
        QStringList names;
        for (const QAbstractButton* button : m_page->findChildren<QAbstractButton*>()) {
            if (button->isVisible()) {
                names << (button->text().isEmpty() ? button->accessibleName() : button->text());
            }
        }
        names.sort();
        QCOMPARE(names.join(", "), "Copy as command, My code, Present, Rules, Run, Skip to the "
                                   "end, Speed and more, Step, Step back");
        QCOMPARE(m_page->findChildren<QTabBar*>().size(), 1);
        QCOMPARE(m_page->findChild<QTabBar*>()->count(), 3);
    }

    void theMenusKeysWorkWhileItIsShut() {
        QTest::keyClick(m_page.get(), Qt::Key_F7);
        QCOMPARE(now().counts().rounds, 1U);
        QVERIFY(std::ranges::any_of(m_page->keys(),
                                    [](const KeyHelp& help) { return help.keys == "F7"; }));
    }

    void clickingAKidTellsItsHistory() {
        chooseSample("Stuck");
        auto& village = named<VillageView>(*m_page, "Village");
        const FigureItem* ada = village.village().actor({TownRole::Kid, 0}).figure;
        QTest::mouseClick(village.viewport(), Qt::LeftButton, {},
                          village.mapFromScene(ada->mapToScene(ada->body().center())));
        for (int round = 0; round < 40; ++round) {
            trigger(*m_page, "Next round");
        }
        settle(m_page->model());
        const auto tells = [this](const QString& sentence) {
            const QAbstractItemModel* steps = named<QAbstractItemView>(*m_page, "History").model();
            return !steps
                        ->match(steps->index(0, 0), Qt::DisplayRole, sentence, 1, Qt::MatchContains)
                        .isEmpty();
        };
        WAIT_UNTIL(tells("Ada kept 4 red apples"));
        VERIFY_CONTAINS(shown(), "Ada (more-fruit): More is better, whatever the fruit.");
        enter(*m_page, "Who", "cleo");
        choose(*m_page, "Follow", "Basket");
        WAIT_UNTIL(shown().contains("Cleo has 5 oranges. 0 swaps so far."));
    }

    void aLargeTownIsAnOverviewThatZooms() {
        setTown(*m_page, "Kids", "100000");
        QCOMPARE(now().town().houseCount(), 25'000U);
        auto& overview = named<CrowdView>(*m_page, "Overview");
        QVERIFY(overview.isVisible());
        trigger(*m_page, "Zoom in");
        QTest::keyClick(&overview, Qt::Key_Plus);
        QCOMPARE(overview.zoom(), 3.0);
        const QPointF before = overview.mapToScene(0, 0);
        QTest::keyClick(&overview, Qt::Key_Right);
        QVERIFY(overview.mapToScene(0, 0).x() > before.x());
        QTest::mouseClick(overview.viewport(), Qt::LeftButton);
        WAIT_UNTIL(shown().contains("0 encounters so far"));
    }

    void aLargeTownsTableMeasuresOnlyAFewRows() {
        struct CountingDelegate : QStyledItemDelegate {
            QSize sizeHint(const QStyleOptionViewItem& /*option*/,
                           const QModelIndex& /*index*/) const override {
                ++measured;
                return {80, 28};
            }
            mutable int measured = 0;
        } delegate;
        auto& table = named<QTableView>(*m_page, "Table of kids");
        table.setItemDelegate(&delegate);
        setTown(*m_page, "Kids", "100000");
        trigger(*m_page, "Next round");
        VERIFY_CONTAINS(shown(), "1 round");
        table.resizeColumnsToContents();
        QVERIFY(delegate.measured > 0 && delegate.measured < 20'000);
        m_page.reset();
    }

    void aScriptIsCheckedAsItIsTypedAndThenKept() {
        startEditing(*m_page, "Preferences");
        WAIT_UNTIL(shown().contains("its verdicts agree with each other"));
        writeScript("(a, b) => nonsense");
        WAIT_UNTIL(shown().contains("Line 1 of 'my-same-fruit', offered"));
        QVERIFY(!named<QPushButton>(*m_page, "Keep in town").isEnabled());
        writeScript("(a, b) => 'Worse'");
        WAIT_UNTIL(shown().contains("is Worse than itself"));
        answerWith(QMessageBox::Cancel);
        QVERIFY(!m_page->mayClose());
        QString warning;
        whenAsked<QMessageBox>([&](QMessageBox& box) {
            warning = box.text();
            box.reject();
        });
        m_page->actions().at(1)->trigger();
        VERIFY_CONTAINS(warning, "will not be in the file");

        typeIn(*m_page, "Name", "Apples");
        click(*m_page, "Keep in town");
        VERIFY_CONTAINS(shown(), "There is a preference 'apples' already");
        typeIn(*m_page, "Name", "Never Swap");
        choose(*m_page, "Give it to", "Every kid");
        click(*m_page, "Keep in town");
        trigger(*m_page, "Next round");
        QCOMPARE(now().town().preferenceOf(7).name, "never-swap");
        VERIFY_CONTAINS(shown(), "1 round, 0 swaps");
        click(*m_page, "Remove");
        VERIFY_CONTAINS(shown(), "is the preference of 8 kids");
    }
};

PLAYBENCH_TEST(TownPageTest)

} // namespace playbench::test

#include "TownPageTest.moc"
