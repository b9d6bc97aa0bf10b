#include "models/stack/StackModel.h"
#include "tests/support/Testing.h"

namespace playbench::test {

class StackModelTest : public QObject {
    Q_OBJECT

private slots:
    void rowZeroIsTheTop() {
        StackModel stack;
        const QAbstractItemModelTester tester(&stack);
        const QSignalSpy returned(&stack, &StackModel::returned);
        stack.push("Hi");
        stack.push("yo");
        QCOMPARE(cell(stack, 0) + cell(stack, 1), "yoHi");
        stack.pop();
        QCOMPARE(returned.last(), (QVariantList{"pop()", "\"yo\""}));
        stack.peek();
        QCOMPARE(stack.toString(), "Top --> [Hi] <-- Bottom");
    }

    void anEmptyStackReportsItsException() {
        StackModel stack;
        const QAbstractItemModelTester tester(&stack);
        const QSignalSpy threw(&stack, &StackModel::threw);
        const QSignalSpy removing(&stack, &StackModel::rowsAboutToBeRemoved);
        stack.pop();
        stack.peek();
        QCOMPARE(threw.size(), 2);
        QCOMPARE(threw.first().last(), "EmptyStackError: Cannot pop: the stack is empty.");
        QVERIFY(removing.isEmpty());
    }
};

PLAYBENCH_TEST(StackModelTest)

} // namespace playbench::test

#include "StackModelTest.moc"
