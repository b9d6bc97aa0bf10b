#include "models/cards/MemoryOnStudentCode.h"

#include "models/engine/text/Wording.h"

namespace playbench {
namespace {

QString variableFor(std::size_t place) {
    return "card" + QString::number(place + 1);
}

/// Makes the calls for one flip on the student's cards, and stops at the first wrong answer.
class FlipTrial {
public:
    FlipTrial(CardCalls& cards, const JobControl& control) : m_cards(cards), m_control(control) {}

    void deal(const MemoryGame& game) {
        for (std::size_t place = 0; place < game.cardCount() && !m_shown.isWrong; ++place) {
            const FlippingForneymonCard& card = game.card(place);
            m_shown = m_cards.make(
                variableFor(place),
                {qString(card.getType()), qString(card.getName()), card.isFaceDown()}, m_control);
        }
    }

    /// Runs a flip and returns the call to show. A mismatch is turned back at once, so that a wrong
    /// answer to that is reported while both cards are still showing.
    CheckedCall flip(const MemoryGame& game, std::size_t place) {
        call(place, "toString");
        call(place, "flip", true);
        call(place, "toString");
        if (!game.showing().empty()) {
            const std::size_t first = game.showing().front();
            call(first, "match", true, variableFor(place));
            if (game.card(first) != game.card(place)) {
                call(first, "flip");
                call(place, "flip");
            }
        }
        return m_shown;
    }

private:
    void call(std::size_t place, const QString& method, bool isShown = false,
              const QString& other = {}) {
        if (!m_shown.isWrong) {
            const CheckedCall made = m_cards.call(variableFor(place), method, other, m_control);
            if (made.isWrong || isShown) {
                m_shown = made;
            }
        }
    }

    CardCalls& m_cards;
    const JobControl& m_control;
    CheckedCall m_shown;
};

} // namespace

MemoryOnStudentCode::MemoryOnStudentCode(DeckModel* deck, StageCode* code)
    : m_deck(deck), m_code(code) {
    connect(code, &StageCode::stateChanged, this, &MemoryOnStudentCode::startOver);
    connect(deck, &DeckModel::modelReset, this, &MemoryOnStudentCode::startOver);
    connect(deck, &DeckModel::flipWanted, this, &MemoryOnStudentCode::tryFlip);
}

void MemoryOnStudentCode::setInUse(bool inUse) {
    m_isInUse = inUse;
    startOver();
}

void MemoryOnStudentCode::startOver() {
    m_cards.reset();
    m_lastCall.reset();
    m_deck->setFlipsNeedApproval(m_code->isOn());
    emit changed();
    tryFlip();
}

void MemoryOnStudentCode::tryFlip() {
    if (!m_isInUse || !m_code->session() || !m_deck->wantedFlip()) {
        return;
    }
    const bool isDealt = m_cards != nullptr;
    if (!isDealt) {
        m_cards = std::make_shared<CardCalls>(m_code->session());
    }
    m_code->tasks().replace([this, isDealt, cards = m_cards, game = m_deck->game(),
                             place = *m_deck->wantedFlip()](const JobControl& control) {
        FlipTrial trial(*cards, control);
        if (!isDealt) {
            trial.deal(game);
        }
        return [this, cards, call = trial.flip(game, place)] {
            if (cards == m_cards) {
                m_lastCall = call;
                if (call.isWrong) {
                    m_deck->stopAtFlip();
                } else {
                    m_deck->allowFlip();
                }
                emit changed();
            }
        };
    });
}

} // namespace playbench
