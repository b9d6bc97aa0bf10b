#include "models/engine/town/BestTrades.h"
#include "rules/town/analysis/Outcomes.h"
#include "tests/support/Program.h"

#include <set>

namespace playbench::test {

class BestTradesTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;

    /// Half of these towns have preferences whose verdicts are random, as a script's may be.
    static Verdicts randomTown(Seed seed, std::uint32_t kids, std::uint32_t houses,
                               std::uint32_t mostFruit) {
        Random random(seed);
        auto town = std::make_shared<Town>();
        for (const Seed extra : {seed * 2, seed * 2 + 1}) {
            town->addPreference({"random-" + std::to_string(extra),
                                 "",
                                 [extra](const Basket& offered, const Basket& held) {
                                     Random verdicts(extra, Stream::TownTrial,
                                                     std::uint64_t{10'000} * offered.count() +
                                                         held.count());
                                     return verdicts.below(offered.count() + 1) > 4
                                                ? Verdict::Worse
                                                : static_cast<Verdict>(verdicts.below(4));
                                 },
                                 {}});
        }
        const auto basket = [&] {
            const std::uint32_t count = random.below(mostFruit);
            return random.heads() ? makeOrangeBasket(count)
                                  : makeAppleBasket(count, random.heads() ? "red" : "golden");
        };
        for (; kids > 0; --kids) {
            const auto builtIns = static_cast<std::uint32_t>(builtInPreferences().size());
            const std::uint32_t preference =
                seed % 2 == 0 ? random.below(builtIns) : builtIns + random.below(2);
            town->addKid("Kid", static_cast<PreferenceId>(preference), basket());
        }
        for (; houses > 0; --houses) {
            town->addHouse("House", basket());
        }
        return Verdicts(town);
    }

    static std::vector<BasketId> allOf(const Holdings& holdings) {
        std::vector<BasketId> all = holdings.kids;
        all.insert(all.end(), holdings.houses.begin(), holdings.houses.end());
        return all;
    }

    /// 1 for a kid that is better off, 0 for one that agrees, and far less for one that does not.
    static int gainOf(const Town& town, std::size_t resident, BasketId basket) {
        if (resident >= town.kidCount() || basket == town.startingHoldings().kids[resident]) {
            return 0;
        }
        const Verdict verdict = town.preferenceOf(resident).valuation(
            town.basket(basket), town.basket(town.startingHoldings().kids[resident]));
        return isBetter(verdict) ? 1 : isEqual(verdict) ? 0 : -10'000;
    }

    static int gainOf(const Town& town, const std::vector<BasketId>& deal) {
        int gain = 0;
        for (std::size_t kid = 0; kid < town.kidCount(); ++kid) {
            gain += gainOf(town, kid, deal[kid]);
        }
        return gain;
    }

    /// Fails unless the rings share nobody, and each has a kid in it.
    static std::vector<BasketId> dealByRings(const Town& town, const BestTrades& best) {
        Holdings holdings = town.startingHoldings();
        std::set<std::pair<bool, std::uint32_t>> seen;
        for (const TradeRing& ring : ringsOf(town, best)) {
            const bool isNew = std::ranges::all_of(
                ring, [&](Resident who) { return seen.emplace(who.isKid(), who.index).second; });
            if (!isNew || ring.size() < 2 || std::ranges::none_of(ring, &Resident::isKid)) {
                throw std::logic_error("A ring is not sound.");
            }
            passBaskets(holdings, ring);
        }
        return allOf(holdings);
    }

    QJsonObject bestOfRoster(const QByteArray& rows) const {
        const QString path =
            writeFile(m_folder.filePath("town.csv"), "name,basket,preference\n" + rows);
        return runPlaybench({"halloween", path, "--rounds", "1", "--best", "--json"}).json();
    }

private slots:
    void smallTownsAgreeWithBruteForce() {
        std::set<int> answers;
        for (Seed seed = 0; seed < 1200; ++seed) {
            const Verdicts verdicts = randomTown(seed, 1 + seed / 2 % 5, seed / 10 % 3, 6);
            const Town& town = verdicts.town();
            std::vector<BasketId> deal = allOf(town.startingHoldings());
            std::ranges::sort(deal);
            int most = 0;
            do {
                most = std::max(most, gainOf(town, deal));
            } while (std::ranges::next_permutation(deal).found);
            const BestTrades best = findBestTrades(verdicts, neverStop);
            QCOMPARE(best.betterOff, static_cast<std::uint64_t>(most));
            QCOMPARE(gainOf(town, dealByRings(town, best)), most);
            QVERIFY(most > 0 || best.moves.empty());
            answers.insert(most);
        }
        QVERIFY(answers.size() >= 5);
    }

    /// These need several batches of arcs. A deal is the best when no ring of further trades gains,
    /// and then Bellman-Ford comes to rest.
    void inALargeTownNoFurtherRingGains() {
        for (const Seed seed : {1, 2, 3, 4}) {
            const Verdicts verdicts = randomTown(seed, 320, 30, 400);
            const Town& town = verdicts.town();
            const BestTrades best = findBestTrades(verdicts, neverStop);
            const std::vector<BasketId> deal = dealByRings(town, best);
            QCOMPARE(best.betterOff, static_cast<std::uint64_t>(gainOf(town, deal)));
            std::vector<int> gains;
            for (std::size_t taker = 0; taker < deal.size(); ++taker) {
                for (const BasketId basket : deal) {
                    gains.push_back(gainOf(town, taker, basket) - gainOf(town, taker, deal[taker]));
                }
            }
            std::vector<int> longest(deal.size());
            std::vector<int> before;
            for (std::size_t pass = 0; std::exchange(before, longest) != longest; ++pass) {
                QVERIFY(pass <= deal.size());
                for (std::size_t arc = 0; arc < gains.size(); ++arc) {
                    int& reached = longest[arc % deal.size()];
                    reached = std::max(reached, longest[arc / deal.size()] + gains[arc]);
                }
            }
        }
    }

    void theCommandAddsTheBestAndChangesNothingElse() {
        const QString stuck = "halloween " PLAYBENCH_SOURCE "/resources/towns/stuck.json --seed 1";
        QJsonObject json = runLine(stuck + " --best --json").json();
        QCOMPARE(json.take("best_better_off"), 3);
        QVERIFY(json.take("best_unknown").isNull());
        QCOMPARE(json, runLine(stuck + " --json").json());
        VERIFY_CONTAINS(runLine(stuck + " --best").out, "would leave 3 kids better off");
    }

    void pastTheLimitItSaysWhy() {
        QByteArray rows;
        for (int count = 1; count <= 1000; ++count) {
            rows += "Kid," + QByteArray::number(count) + " oranges,more-fruit\n";
        }
        QCOMPARE(bestOfRoster(rows)["best_better_off"], 0);
        const QJsonObject json = bestOfRoster(rows + "Kid,1 red apple,apples\n");
        QVERIFY(json["best_better_off"].isNull());
        VERIFY_CONTAINS(json["best_unknown"].toString(), "over 1,000 different baskets");

        auto town = std::make_shared<Town>();
        for (const char* name : {"a", "b"}) {
            town->addPreference({name, "", preferMoreFruit, {}});
        }
        for (std::uint32_t pair = 0; pair <= maxKidGroups; ++pair) {
            town->addKid("Kid", static_cast<PreferenceId>(pair / 1000),
                         makeOrangeBasket(pair % 1000));
        }
        VERIFY_CONTAINS(findBestTrades(Verdicts(town), neverStop).whyUnknown,
                        "over 5,000 different pairs");
    }

    void aSweepMeasuresItAsAShare() {
        const QStringList rows =
            runLine("sweep --values 3 --kids 10 --replicates 1 --seed 2 --best --csv -")
                .out.split("\r\n");
        const auto cellOf = [&](const QString& column) {
            return rows[1].split(',').at(rows[0].split(',').indexOf(column));
        };
        const QJsonObject run =
            runLine("halloween --kids 10 --houses 3 --best --json --seed " + cellOf("seed")).json();
        QCOMPARE(cellOf("best_better_off").toDouble(), run["best_better_off"].toDouble() / 10);
    }
};

PLAYBENCH_TEST(BestTradesTest)

} // namespace playbench::test

#include "BestTradesTest.moc"
