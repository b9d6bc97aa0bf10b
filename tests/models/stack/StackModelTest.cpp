#include "models/stack/StackModel.h"
#include "models/stack/StackCallsModel.h"
#include "tests/support/Testing.h"

namespace playbench::test {

class StackModelTest : public QObject {
    Q_OBJECT

private slots:
    void rowZeroIsTheTop() {
        StackModel stack;
        const QAbstractItemModelTester tester(&stack);
        stack.push("Hi");
        stack.push("yo");
        QCOMPARE(cell(stack, 0) + cell(stack, 1), "yoHi");
        stack.pop();
        stack.peek();
        QCOMPARE(stack.toString(), "Top --> [Hi] <-- Bottom");
    }

    void anEmptyStackReportsItsException() {
        StageCode code(Stage::Stack, std::make_shared<MyWork>());
        StackCallsModel calls(&code);
        const QAbstractItemModelTester stackTester(calls.stack("a"));
        const QAbstractItemModelTester listTester(calls.list());
        const QSignalSpy removing(calls.stack("a"), &StackModel::rowsAboutToBeRemoved);
        for (const char* method : {"pop", "peek"}) {
            calls.call({"a", method});
            QCOMPARE(calls.currentCall()->expected, "throws NoSuchElementException");
        }
        QVERIFY(removing.isEmpty());
    }

    void aCallAfterGoingBackReplacesThoseThatFollowed() {
        StageCode code(Stage::Stack, std::make_shared<MyWork>());
        StackCallsModel calls(&code);
        calls.call({"a", "push", "typed", "Hi"});
        calls.call({"a", "push", "typed", "yo"});
        calls.call({"a", "pop"});
        QCOMPARE(calls.currentCall()->expected, "\"yo\"");
        calls.step(-2);
        calls.call({"a", "push", "typed", "Boo"});
        QCOMPARE(calls.list()->rowCount(), 3);
        QCOMPARE(calls.stack("a")->toString(), "Top --> [Boo, Hi] <-- Bottom");
    }
};

PLAYBENCH_TEST(StackModelTest)

} // namespace playbench::test

#include "StackModelTest.moc"
