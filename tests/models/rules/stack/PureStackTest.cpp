#include "rules/stack/PureStack.h"
#include "tests/support/Testing.h"

namespace playbench::test {

class PureStackTest : public QObject {
    Q_OBJECT

    static PureStack<std::string> stackOf(std::initializer_list<std::string> bottomFirst) {
        PureStack<std::string> stack;
        for (const std::string& element : bottomFirst) {
            stack.push(element);
        }
        return stack;
    }

private slots:
    void isLastInFirstOut() {
        auto stack = stackOf({"Hi", "yo"});
        QCOMPARE(stack.peek(), "yo");
        QCOMPARE(stack.pop(), "yo");
        QVERIFY(!stack.isEmpty());
        QCOMPARE(stack.pop(), "Hi");
        QVERIFY(stack.isEmpty());
    }

    void throwsWhenEmptyAndStaysUsable() {
        PureStack<int> stack;
        QVERIFY_THROWS_EXCEPTION(EmptyStackError, stack.pop());
        QVERIFY_THROWS_EXCEPTION(EmptyStackError, stack.peek());
        QVERIFY_THROWS_EXCEPTION(EmptyStackError, stack.view().pop());
        stack.push(1);
        QCOMPARE(stack.size(), 1U);
    }

    void replacesOnlyTheTop() {
        auto stack = stackOf({"Hi", "yo"});
        stack.replaceTop("ho");
        QVERIFY(stack == stackOf({"Hi", "ho"}));
        QVERIFY_THROWS_EXCEPTION(EmptyStackError, stackOf({}).replaceTop("ho"));
    }

    void printsTopFirst() {
        QCOMPARE(stackOf({"Hi", "yo", "Animal!"}).toString(),
                 "Top --> [Animal!, yo, Hi] <-- Bottom");
        QCOMPARE(stackOf({}).toString(), "Top --> [] <-- Bottom");
    }

    void comparesElementsAndNotText() {
        QVERIFY(stackOf({"a", "b"}) == stackOf({"a", "b"}));
        QVERIFY(stackOf({"a", "b"}) != stackOf({"b", "a"}));
        QCOMPARE(stackOf({"y", "x"}).toString(), stackOf({"x, y"}).toString());
        QVERIFY(stackOf({"y", "x"}) != stackOf({"x, y"}));
    }

    void holdsMoveOnlyTypesAndBools() {
        PureStack<std::unique_ptr<int>> pointers;
        pointers.push(std::make_unique<int>(4));
        QCOMPARE(*pointers.view().peek(), 4);
        QCOMPARE(*pointers.pop(), 4);
        PureStack<bool> flags;
        flags.push(true);
        QVERIFY(flags.peek() && flags.pop());
    }

    void aViewCopiesAndChangesNothing() {
        const auto stack = stackOf({"a", "b", "c"});
        auto view = stack.view();
        QCOMPARE(&view.pop(), &stack.peek());
        QCOMPARE(view.below(1).peek(), "a");
        QVERIFY_THROWS_EXCEPTION(EmptyStackError, view.below(3));
        QCOMPARE(stack.size(), 3U);
    }
};

PLAYBENCH_TEST(PureStackTest)

} // namespace playbench::test

#include "PureStackTest.moc"
