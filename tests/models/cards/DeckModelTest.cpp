#include "models/cards/DeckModel.h"
#include "models/cards/GameSaver.h"
#include "tests/support/Cards.h"
#include "tests/support/Stores.h"

namespace playbench::test {

using namespace std::chrono_literals;

class DeckModelTest : public QObject {
    Q_OBJECT

    using Players = MemorySettings::Players;

    std::chrono::milliseconds m_now{0};
    GameClock m_clock = [this] { return m_now; };

    void pass(DeckModel& deck, std::chrono::milliseconds time) {
        m_now += time;
        deck.advance();
    }

    static void miss(DeckModel& deck) {
        const int first = firstLeft(deck.game());
        const int stranger = strangerTo(deck.game(), first);
        deck.flip(first);
        deck.flip(stranger >= 0 ? stranger : partnerOf(deck.game(), first));
    }

    void loseToTheComputer(DeckModel& deck, std::size_t untilFlips = 1000) {
        while (!deck.game().isOver() && deck.game().flips().size() < untilFlips) {
            if (deck.game().mover() == 0 && deck.game().showing().empty()) {
                miss(deck);
            }
            pass(deck, 2s);
        }
    }

private slots:
    void aFaceDownCardGivesNothingAway() {
        DeckModel deck(m_clock);
        const QAbstractItemModelTester tester(&deck);
        deck.deal({.seed = 1});
        miss(deck); // nor does one that has been seen
        pass(deck, 2s);
        deck.flip(11);
        for (int row = 0; row < 11; ++row) {
            for (int role = 0; role <= DeckModel::TakenRole; ++role) {
                const QVariant expected = role == Qt::AccessibleTextRole
                                              ? QString("Card %1, face-down").arg(row + 1)
                                              : deck.index(0).data(role);
                QCOMPARE(deck.index(row).data(role), expected);
                QVERIFY(!expected.toString().contains("mon"));
            }
        }
        QCOMPARE(cell(deck, 11).toStdString(), deck.game().card(11).ForneymonCard::toString());
    }

    void aScreenReaderHearsOfTheTurnWhenItPasses() {
        DeckModel deck(m_clock);
        deck.deal({.players = Players::TwoPeople, .seed = 1});
        const QSignalSpy passed(&deck, &DeckModel::turnedBack);
        const auto heard = [&] {
            return deck.index(0).data(Qt::AccessibleDescriptionRole).toString();
        };
        miss(deck);
        QVERIFY2(!heard().contains(deck.nameOf(0)), qUtf8Printable(heard()));
        pass(deck, 2s);
        QCOMPARE(passed.size(), 1);
        VERIFY_CONTAINS(heard(), deck.nameOf(1));
    }

    void aMismatchShowsForASecondAndAHalf() {
        DeckModel deck(m_clock);
        deck.deal({.players = Players::TwoPeople});
        miss(deck);
        pass(deck, 1499ms);
        QVERIFY(deck.index(0).data(DeckModel::MismatchRole).toBool());
        pass(deck, 1ms);
        QCOMPARE(deck.status(), "Player 2's turn");
    }

    void itsOwnTimerLooksAtTheClock() {
        DeckModel deck(m_clock);
        deck.deal({});
        miss(deck);
        m_now += 2s;
        WAIT_UNTIL(deck.game().showing().empty());
    }

    void aMismatchSaysWhy() {
        DeckModel deck(m_clock);
        const std::vector<Forneymon> cards{Burnymon("Bo"), Burnymon("Dot"), Dampymon("Bo"),
                                           Burnymon("Bo"), Burnymon("Dot"), Dampymon("Bo")};
        const auto said = [&](int first, int second) {
            deck.resume({"alone", 0, cards, {}});
            deck.flip(first);
            deck.flip(second);
            return deck.commentary();
        };
        QCOMPARE(said(0, 1), "No match: both are Burnymon, but one is Bo and the other Dot.");
        QCOMPARE(said(0, 2),
                 "No match: both are called Bo, but one is a Burnymon and the other a Dampymon.");
        QCOMPARE(said(1, 2), "No match: another species, and another name.");
        QCOMPARE(said(0, 3), "A pair: Bo the Burnymon, twice.");
    }

    void aCardOfAMismatchCanBeTheNextFirstCardUnlessTheClickBounced() {
        DeckModel deck(m_clock);
        deck.deal({});
        miss(deck);
        const std::size_t second = deck.game().showing().back();
        deck.flip(static_cast<int>(second));
        QVERIFY(deck.game().showsMismatch());
        pass(deck, 600ms);
        deck.flip(static_cast<int>(second));
        QCOMPARE(deck.game().showing(), std::vector{second});
    }

    void nobodyFlipsForTheComputer() {
        DeckModel deck(m_clock);
        deck.deal({.players = Players::SharpComputer});
        miss(deck);
        deck.flip(partnerOf(deck.game(), 0));
        QCOMPARE(deck.status(), "Computer's turn");
        QVERIFY(deck.game().showing().empty());
    }

    void aResumedGameGoesOnAsItWouldHave() {
        for (const Players players : {Players::ForgetfulComputer, Players::PerfectComputer}) {
            DeckModel unbroken(m_clock);
            unbroken.deal({12, players, 3});
            loseToTheComputer(unbroken, 15);
            DeckModel resumed(m_clock);
            const QAbstractItemModelTester tester(&resumed);
            resumed.resume(unbroken.saved());
            QVERIFY(resumed.settings() == unbroken.settings());
            loseToTheComputer(unbroken, 60);
            loseToTheComputer(resumed, 60);
            QCOMPARE(resumed.game().flips(), unbroken.game().flips());
        }
    }

    void anImpossibleGameIsRefusedAndChangesNothing() {
        DeckModel deck(m_clock);
        deck.deal({.seed = 9});
        const UnfinishedGame before = deck.saved();
        const Forneymon a = Burnymon("Bo");
        const Forneymon b = Dampymon("Bo");
        const auto why = [&](const UnfinishedGame& game) {
            return refusal([&] { deck.resume(game); });
        };
        VERIFY_CONTAINS(why({"crowd", 0, {a, a, b, b}, {}}), "crowd");
        VERIFY_CONTAINS(why({"alone", 0, {a, a}, {}}), "The number of pairs");
        VERIFY_CONTAINS(why({"alone", 0, {a, a, a, b}, {}}), "every card twice");
        VERIFY_CONTAINS(why({"alone", 0, {a, a, b, b}, {4}}), "card 5");
        VERIFY_CONTAINS(why({"alone", 0, {a, a, b, b}, {0, 0}}), "card 1");
        VERIFY_CONTAINS(why({"alone", 0, {a, a, b, b}, {0, 1, 2, 3}}), "over already");
        QVERIFY(deck.saved() == before);
    }

    void onlyGamesAloneAreRankedAndEachSizeApart() {
        TemporaryStore kept;
        DeckModel deck(m_clock);
        GameSaver keeper(&deck, kept.store);
        BestScoresModel& best = *keeper.best();
        const QAbstractItemModelTester tester(&best);
        const auto play = [&](const MemorySettings& settings, int misses) {
            deck.deal(settings);
            for (; misses > 0; --misses) {
                miss(deck);
                pass(deck, 2s);
            }
            while (!deck.game().isOver()) {
                const int first = firstLeft(deck.game());
                deck.flip(first);
                deck.flip(partnerOf(deck.game(), first));
            }
        };
        play({3, Players::Alone}, 0);
        play({2, Players::TwoPeople}, 0);
        QCOMPARE(best.rowCount(), 0);
        play({2, Players::Alone}, 1);
        play({2, Players::Alone}, 3);
        QCOMPARE(best.rowCount(), 2);
        QCOMPARE(cell(best, 0, 1), "3");
        QCOMPARE(best.latestRow(), 1);
    }
};

PLAYBENCH_TEST(DeckModelTest)

} // namespace playbench::test

#include "DeckModelTest.moc"
