#include "views/stack/StackPage.h"
#include "tests/support/Driving.h"

namespace playbench::test {

class StackPageTest : public QObject {
    Q_OBJECT

private slots:
    void showsTextEqualityAndTheException() {
        StackPage page;
        present(page);
        VERIFY_CONTAINS(shownText(page), "Top --> [Animal!, yo, Hi] <-- Bottom");
        VERIFY_CONTAINS(shownText(page), "a.equals(b) gives false");
        enter(page, "Text to push on b", "Animal!");
        click(page, "a.equals(b)");
        VERIFY_CONTAINS(shownText(page), "a.equals(b) gives true");
        click(page, "a.peek");
        VERIFY_CONTAINS(shownText(page), "a.peek() gives \"Animal!\"");
        for (int i = 0; i < 4; ++i) {
            click(page, "a.pop");
        }
        VERIFY_CONTAINS(shownText(page), "a.pop() throws NoSuchElementException");
        click(page, "a.isEmpty");
        VERIFY_CONTAINS(shownText(page), "a.isEmpty() gives true");

        click(page, "Copy a to b");
        enter(page, "Text to push on a", "x, y");
        enter(page, "Text to push on b", "y");
        typeIn(page, "Text to push on b", "x");
        click(page, "b.push");
        click(page, "a.equals(b)");
        VERIFY_CONTAINS(shownText(page), "They print alike");
    }
};

PLAYBENCH_TEST(StackPageTest)

} // namespace playbench::test

#include "StackPageTest.moc"
