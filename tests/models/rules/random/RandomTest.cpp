#include "rules/random/Random.h"
#include "tests/support/Testing.h"

#include <set>

namespace playbench::test {

class RandomTest : public QObject {
    Q_OBJECT

private slots:
    void isSplitMix64() {
        Random random(0);
        QCOMPARE(random.next(), 0xe220a8397b1dcdafULL);
        QCOMPARE(random.next(), 0x6e789e6aa1b965f4ULL);
    }

    void skippingDrawsIsLikeMakingThem() {
        const Random start(7, Stream::TownRound);
        Random drawn = start;
        for (std::uint64_t draws = 0; draws < 100; ++draws) {
            QVERIFY(start.after(draws) == drawn);
            drawn.below(6);
        }
    }

    void neighbouringStreamsDiffer() {
        std::set<std::uint64_t> firstDraws;
        for (Seed seed = 0; seed < 30; ++seed) {
            for (std::uint64_t index = 0; index < 30; ++index) {
                firstDraws.insert(Random(seed, Stream::NimGame, index).next());
                firstDraws.insert(Random(seed, Stream::TownRound, index).next());
            }
        }
        QCOMPARE(firstDraws.size(), 1800U);
    }

    void everyOrderOfAShuffleIsEquallyLikely() {
        Random random(7);
        std::map<std::array<int, 3>, int> counts;
        for (int i = 0; i < 60'000; ++i) {
            std::array items{1, 2, 3};
            random.shuffle<int>(items);
            ++counts[items];
        }
        QCOMPARE(counts.size(), 6U);
        for (const auto& [order, count] : counts) {
            VERIFY_NEAR(count, 10'000, 400);
        }
    }
};

PLAYBENCH_TEST(RandomTest)

} // namespace playbench::test

#include "RandomTest.moc"
