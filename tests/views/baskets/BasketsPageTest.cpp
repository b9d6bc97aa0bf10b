#include "views/baskets/BasketsPage.h"
#include "tests/support/Driving.h"
#include "tests/support/Program.h"
#include "tests/support/System.h"

namespace playbench::test {

class BasketsPageTest : public QObject {
    Q_OBJECT

private slots:
    void judgesAsYouType() {
        const QString field = "Two baskets, with =? between them";
        BasketsPage page;
        present(page);
        const auto lines = [&] { return shownText(page).split('\n'); };
        QVERIFY(lines().contains("Incomparable"));
        typeIn(page, field, "9 Rosé apples =? 1 red apple");
        QVERIFY(lines().contains("Better"));
        QCOMPARE(named<QWidget>(page, "Balance").accessibleDescription(),
                 "9 rosé apples against 1 red apple");
        click(page, "Swap sides");
        QVERIFY(lines().contains("Worse"));
        typeIn(page, field, "5 apples =? 3 oranges");
        VERIFY_CONTAINS(shownText(page), "Apples need a colour");
        QVERIFY(!lines().contains("Worse"));
        QCOMPARE(page.command(), "");
    }

    void itsCommandGivesItsVerdict() {
        BasketsPage page;
        present(page);
        for (const char* line : {"1 Rosé apple=?  9 o'clock apples", "0 oranges =? 0 red apples"}) {
            typeIn(page, "Two baskets, with =? between them", line);
            const Ran ran = runInShell(page.command());
            QCOMPARE(ran.status, 0);
            VERIFY_CONTAINS(shownText(page), '\n' + ran.out);
        }
    }
};

PLAYBENCH_TEST(BasketsPageTest)

} // namespace playbench::test

#include "BasketsPageTest.moc"
