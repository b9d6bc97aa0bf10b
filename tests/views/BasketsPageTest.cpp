#include "views/baskets/BasketsPage.h"
#include "tests/support/Driving.h"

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
    }
};

PLAYBENCH_TEST(BasketsPageTest)

} // namespace playbench::test

#include "BasketsPageTest.moc"
