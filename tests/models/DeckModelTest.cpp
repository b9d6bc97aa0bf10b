#include "models/cards/DeckModel.h"
#include "tests/support/Cards.h"

namespace playbench::test {

class DeckModelTest : public QObject {
    Q_OBJECT

private slots:
    void aFaceDownCardGivesNothingAway() {
        DeckModel one;
        DeckModel other;
        const QAbstractItemModelTester tester(&one);
        one.deal({.seed = 1});
        other.deal({.seed = 2});
        for (int row = 0; row < one.rowCount(); ++row) {
            for (int role = 0; role <= DeckModel::TakenRole; ++role) {
                QCOMPARE(one.index(row).data(role), other.index(row).data(role));
            }
        }
        one.flip(3);
        QCOMPARE(cell(one, 3).toStdString(), one.game().card(3).ForneymonCard::toString());
    }

    void aMismatchTurnsBackAfterAWhileOrAtAThirdFlip() {
        DeckModel deck;
        const QAbstractItemModelTester tester(&deck);
        deck.setLookingTime(std::chrono::milliseconds(20));
        deck.deal({.players = MemorySettings::Players::TwoPeople});
        deck.flip(0);
        deck.flip(strangerTo(deck.game(), 0));
        VERIFY_CONTAINS(deck.commentary(), "No match");
        QTRY_COMPARE(deck.status(), "Player 2's turn");

        deck.flip(0);
        deck.flip(strangerTo(deck.game(), 0));
        deck.flip(partnerOf(deck.game(), 0));
        QCOMPARE(deck.game().showing().size(), 1U);
        QCOMPARE(deck.status(), "Player 1's turn");
    }

    void theComputerTakesItsTurns() {
        DeckModel deck;
        deck.setLookingTime({});
        deck.deal({.players = MemorySettings::Players::PerfectComputer});
        while (!deck.game().isOver()) {
            int first = 0;
            while (deck.game().takenBy(first)) {
                ++first;
            }
            const int miss = strangerTo(deck.game(), first);
            deck.flip(first);
            deck.flip(miss >= 0 ? miss : partnerOf(deck.game(), first));
            QTRY_VERIFY(deck.game().isOver() ||
                        (deck.game().mover() == 0 && deck.game().showing().empty()));
        }
        QCOMPARE(deck.status(), "Computer wins!");
    }
};

PLAYBENCH_TEST(DeckModelTest)

} // namespace playbench::test

#include "DeckModelTest.moc"
