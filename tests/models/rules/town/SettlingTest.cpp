#include "rules/town/analysis/Settling.h"
#include "tests/support/Testing.h"

namespace playbench::test {

class SettlingTest : public QObject {
    Q_OBJECT

    /// Tries every kid at every door and with every other kid, with both sides of the coin.
    static bool canChange(const Town& town, const Holdings& holdings) {
        const auto stance = [&](std::size_t kid, BasketId offered) {
            return stanceOf(town.preferenceOf(kid).valuation(town.basket(offered),
                                                             town.basket(holdings.kids[kid])));
        };
        bool can = false;
        for (const Coin coin : {Coin::Keep, Coin::Swap}) {
            for (std::size_t kid = 0; kid < town.kidCount(); ++kid) {
                const BasketId held = holdings.kids[kid];
                for (const BasketId offered : holdings.houses) {
                    can = can ||
                          (offered != held && swaps(stance(kid, offered), Stance::Wants, coin));
                }
                for (std::size_t other = 0; other < kid; ++other) {
                    const BasketId offered = holdings.kids[other];
                    can = can || (offered != held &&
                                  swaps(stance(kid, offered), stance(other, held), coin));
                }
            }
        }
        return can;
    }

    static std::shared_ptr<const Town> smallTown(Random& random) {
        const auto basket = [&] {
            const std::int64_t count = 1 + random.below(9);
            return random.below(4) > 0 ? makeOrangeBasket(count) : makeAppleBasket(count, "golden");
        };
        auto town = std::make_shared<Town>();
        for (std::uint32_t kid = random.below(6); kid < 6; ++kid) {
            town->addKid("Kid", static_cast<PreferenceId>(random.below(4)), basket());
        }
        for (std::uint32_t house = random.below(31); house < 30; ++house) {
            town->addHouse("House", basket());
        }
        return town;
    }

private slots:
    void theRoundIsThatOfBruteForce() {
        std::array<int, 4> seen{}; // never, from the start, early, late
        for (Seed seed = 0; seed < 1500; ++seed) {
            Random random(seed);
            const auto town = smallTown(random);
            const std::uint64_t rounds = random.below(150);
            Simulation plain(town, seed);
            std::optional<std::uint64_t> expected;
            for (; !expected && plain.counts().rounds <= rounds; plain.finishRound()) {
                expected = canChange(*town, plain.holdings()) ? expected : plain.counts().rounds;
            }

            Simulation watched(town, seed);
            SettlingWatch watch(watched);
            watch.playTo(watched, rounds, neverStop);
            QCOMPARE(watch.round(), expected);
            ++seen.at(!expected ? 0 : *expected == 0 ? 1 : *expected <= 32 ? 2 : 3);
        }
        QVERIFY(std::ranges::min(seen) >= 10);
    }

    void sharesGiveEachPreferenceItsKidsAndLeaveTheBaskets() {
        Random random(2);
        for (int round = 0; round < 300; ++round) {
            std::vector<PreferenceMix> shares;
            std::uint32_t left = 100;
            for (std::uint32_t first = random.below(4), count = random.below(4);
                 shares.size() < count;) {
                shares.push_back({static_cast<PreferenceId>((first + shares.size()) % 4),
                                  random.below(left + 1)});
                left -= static_cast<std::uint32_t>(shares.back().percent);
            }
            const std::uint64_t kids = 1 + random.below(300);
            const Town town = generateMixedTown(kids, 3, 9, shares, {});
            for (const auto [preference, percent] : shares) {
                VERIFY_NEAR(static_cast<double>(town.kidsWith(preference)),
                            static_cast<double>(kids * percent) / 100, 1.5);
            }
            QVERIFY(town.startingHoldings() == generateTown(kids, 3, 9).startingHoldings());
        }
    }
};

PLAYBENCH_TEST(SettlingTest)

} // namespace playbench::test

#include "SettlingTest.moc"
