#include "views/widgets/Controls.h"
#include "tests/support/Driving.h"
#include "views/page/NoticeBar.h"
#include "views/theme/FocusRing.h"
#include "views/town/edit/ScriptEditor.h"
#include "views/widgets/Field.h"

#include <QShortcut>
#include <QWheelEvent>

namespace playbench::test {

/// The parts that pages share.
class ControlsTest : public QObject {
    Q_OBJECT

private slots:
    void onlyANewChoiceIsAChange() {
        ChoiceField field("Players", {"Alone", "Two", "Computer"});
        present(field);
        const QSignalSpy changes(&field, &Field::committed);
        field.box()->showPopup();
        QTest::keyClick(field.box()->view(), Qt::Key_Return);
        QWheelEvent wheel({5, 5}, {5, 5}, {}, {0, -120}, {}, {}, Qt::NoScrollPhase, false);
        QCoreApplication::sendEvent(field.box(), &wheel);
        QCOMPARE(changes.size(), 0);

        field.box()->showPopup();
        QTest::keyClick(field.box()->view(), Qt::Key_Down);
        QTest::keyClick(field.box()->view(), Qt::Key_Return);
        QTest::keyClick(field.box(), Qt::Key_Down);
        QCOMPARE(changes.size(), 2);
    }

    void aShortcutCommitsAFieldAndLeavesItTheFocus() {
        TextField field("Line", {});
        QPushButton* button = makeButton({}, "Go", Emphasis::Primary);
        field.layout()->addWidget(button);
        addShortcut(button, Qt::Key_F5);
        present(field);
        const QSignalSpy changes(&field, &Field::committed);
        typeIn(field, "Line", "half");
        QTest::keyClick(field.lineEdit(), Qt::Key_F5);
        QCOMPARE(changes.size(), 1);
        QVERIFY(field.lineEdit()->hasFocus());
        QVERIFY(!button->findChild<QShortcut*>()->autoRepeat());
    }

    void enterPressesAnyButtonOnce() {
        SeedField field;
        present(field);
        const QSignalSpy changes(&field, &Field::committed);
        for (const bool held : {false, true}) {
            QKeyEvent press(QEvent::KeyPress, Qt::Key_Return, {}, {}, held);
            QCoreApplication::sendEvent(&named<QToolButton>(field, "Draw a new seed"), &press);
        }
        QCOMPARE(changes.size(), 1);
    }

    void tabRingsAText() {
        TextField field("Line", {});
        auto* editor = new ScriptEditor("Script");
        field.layout()->addWidget(editor);
        present(field);
        field.lineEdit()->setFocus();
        QTest::keyClick(field.lineEdit(), Qt::Key_Tab);
        QVERIFY(editor->findChild<FocusRing*>()->isVisible());
        QTest::keyClick(editor, Qt::Key_Tab);
        QVERIFY(!editor->findChild<FocusRing*>()->isVisible());
    }

    void goodNewsDoesNotPushAWarningOut() {
        NoticeBar bar;
        bar.warn("The disk is full.");
        bar.confirm("Exported.");
        QCOMPARE(shownText(bar), "The disk is full. Exported.");
    }
};

PLAYBENCH_TEST(ControlsTest)

} // namespace playbench::test

#include "ControlsTest.moc"
