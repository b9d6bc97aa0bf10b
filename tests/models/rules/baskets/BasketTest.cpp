#include "rules/baskets/BasketText.h"
#include "tests/support/Testing.h"

#include <rapidcheck.h>

namespace playbench::test {

class BasketTest : public QObject {
    Q_OBJECT

    static Verdict verdictOn(const char* line) {
        const auto [a, b] = parseComparison(line);
        return compare(a, b);
    }

private slots:
    void comparesWithinOneKindOfFruit() {
        QVERIFY(isBetter(verdictOn("5 oranges =? 4 oranges")));
        QVERIFY(isWorse(verdictOn("2 red apples =? 7 green apples")));
        QVERIFY(isEqual(verdictOn("3 red apples =? 3 golden apples")));
        QVERIFY(isIncomparable(verdictOn("5 oranges =? 7 green apples")));
        QVERIFY(isIncomparable(verdictOn("0 red apples =? 0 oranges")));
    }

    void readsWhatPeopleType() {
        QVERIFY(parseBasket("1 Orange") == makeOrangeBasket(1));
        QVERIFY(parseBasket("\uFEFF  1   ROSÉ Apple \r\n") == makeAppleBasket(1, "rosé"));
        QVERIFY(isAppleBasket(parseBasket("2 orange apples")));
        QCOMPARE(numberOfFruit(parseBasket("2147483647 oranges")), 2'147'483'647);
        QVERIFY(isEqual(verdictOn("1 orange=?1 oranges")));
    }

    void namesTheCauseOfAnError() {
        for (const auto& [line, cause] :
             {std::pair{"5 apples =? 3 oranges", "'5 apples': Apples need a colour"},
              {"-1 oranges =? 1 orange", "not '-1'"},
              {"2147483648 oranges =? 1 orange", "2,147,483,647"},
              {"1 red orange =? 1 orange", "Oranges have no colour"},
              {"1 dark red apple =? 1 orange", "not 'dark red'"},
              {"1 ornage =? 1 orange", "Did you mean 'oranges'"},
              {"1 =? 1 orange", "The fruit is missing"},
              {"1 orange =?", "A basket is missing"},
              {"1 orange = 1 orange", "one =? between"}}) {
            VERIFY_CONTAINS(refusal([text = line] { parseComparison(text); }), cause);
        }
        VERIFY_CONTAINS(refusal([] { makeOrangeBasket(-1); }), "not -1");
    }

    void textSurvivesARoundTrip() {
        QVERIFY(rc::check([](std::uint32_t count, bool oranges) {
            const auto colour =
                *rc::gen::nonEmpty(rc::gen::container<std::string>(rc::gen::inRange('!', '~')));
            const Basket basket =
                oranges ? makeOrangeBasket(count / 2) : makeAppleBasket(count / 2, colour);
            return parseBasket(basket.toString()) == basket &&
                   parseBasket(basket.describe()) == basket;
        }));
    }
};

PLAYBENCH_TEST(BasketTest)

} // namespace playbench::test

#include "BasketTest.moc"
