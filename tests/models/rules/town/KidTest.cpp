#include "rules/baskets/BasketText.h"
#include "rules/town/Preferences.h"
#include "tests/support/Testing.h"

namespace playbench::test {

class KidTest : public QObject {
    Q_OBJECT

    static Kid kidWhoFinds(Verdict verdict, const char* name, int oranges) {
        return makeKid(
            name, [verdict](const Basket&, const Basket&) { return verdict; },
            makeOrangeBasket(oranges));
    }

private slots:
    void aKidKeepsItsValuation() {
        const Kid kid = makeKid("Ada", preferApples, makeOrangeBasket(1));
        QCOMPARE(getValuation(kid)(makeAppleBasket(1, "red"), makeOrangeBasket(9)),
                 Verdict::Better);
    }

    void whatCouldNotBeSavedAndReadAgainIsRefused() {
        const std::string_view withNull("re\0d", 4);
        VERIFY_CONTAINS(refusal([&] { makeAppleBasket(1, withNull); }), "A colour is one word");
        VERIFY_CONTAINS(refusal([&] { scriptedPreference(withNull, "0"); }), "40 bytes");
    }
    void aVisitFollowsTheVerdictAndThenTheCoin() {
        using enum Verdict;
        for (const auto& [verdict, halves] :
             {std::pair{Better, 2}, {Equal, 2}, {Incomparable, 1}, {Worse, 0}}) {
            int swapCount = 0;
            for (const Coin coin : {Coin::Keep, Coin::Swap}) {
                const auto [kid, leftOver] =
                    visitHouse(kidWhoFinds(verdict, "Ada", 1), makeOrangeBasket(2), coin);
                QCOMPARE(getBasket(kid).count() + leftOver.count(), 3);
                swapCount += getBasket(kid).count() - 1;
            }
            QCOMPARE(swapCount, halves);
        }
    }

    void aMeetingHasOneCoinForBoth() {
        using enum Verdict;
        for (const auto& [a, b, halves] : {std::tuple{Better, Equal, 2},
                                           {Better, Incomparable, 1},
                                           {Incomparable, Equal, 1},
                                           {Incomparable, Incomparable, 1},
                                           {Better, Worse, 0},
                                           {Worse, Incomparable, 0}}) {
            int swapCount = 0;
            for (const Coin coin : {Coin::Keep, Coin::Swap}) {
                const auto [ada, ben] =
                    meetFriend(kidWhoFinds(a, "Ada", 1), kidWhoFinds(b, "Ben", 2), coin);
                QCOMPARE(getName(ada) + getName(ben), "AdaBen");
                QCOMPARE(getBasket(ada).count() + getBasket(ben).count(), 3);
                swapCount += getBasket(ada).count() - 1;
            }
            QCOMPARE(swapCount, halves);
        }
    }

    void preferencesJudgeAsDescribed() {
        using enum Verdict;
        for (const auto& [preference, line, verdict, reason] :
             {std::tuple{0, "9 oranges =? 1 red apple", Incomparable, "cannot be compared"},
              {1, "9 oranges =? 1 red apple", Better, "9 is more than 1"},
              {2, "1 red apple =? 9 oranges", Better, "any apples"},
              {2, "2 red apples =? 3 green apples", Worse, "2 is fewer than 3"},
              {2, "0 red apples =? 1 orange", Worse, "0 is fewer than 1"},
              {2, "0 red apples =? 0 oranges", Equal, "both have 0"},
              {3, "1 golden apple =? 7 oranges", Better, "golden apples beat"},
              {3, "1 golden apple =? 7 golden apples", Equal, "equally good"},
              {3, "0 golden apples =? 2 oranges", Worse, "2 is prime, and 0 is not"},
              {3, "5 oranges =? 5 oranges", Incomparable, "two prime"},
              {3, "1 orange =? 20 red apples", Equal, "neither"}}) {
            const auto [offered, held] = parseComparison(line);
            QCOMPARE(builtInPreferences().at(preference).valuation(offered, held), verdict);
            VERIFY_CONTAINS(
                QString::fromStdString(builtInPreferences().at(preference).reason(offered, held)),
                reason);
        }
    }

    void primesAgreeWithTrialDivision() {
        const auto byDivision = [](std::int64_t number) {
            std::int64_t divisor = 2;
            while (divisor * divisor <= number && number % divisor != 0) {
                ++divisor;
            }
            return number >= 2 && divisor * divisor > number;
        };
        for (std::int32_t i = 0; i < 5000; ++i) {
            QCOMPARE(isPrime(i), byDivision(i));
            QCOMPARE(isPrime(2'147'483'647 - i), byDivision(2'147'483'647 - i));
        }
        QVERIFY(!isPrime(25'326'001)); // passes for a prime to the bases 2, 3 and 5
    }
};

PLAYBENCH_TEST(KidTest)

} // namespace playbench::test

#include "KidTest.moc"
