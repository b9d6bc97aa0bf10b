#pragma once

#include "models/cards/DeckModel.h"
#include "models/code/StageCode.h"
#include "models/engine/code/stages/CardCalls.h"

namespace playbench {

/// Plays a game of memory on the student's cards. Each flip is made on theirs first, and the game
/// stops at the first wrong answer. After a save, that flip is tried again.
class MemoryOnCode : public QObject {
    Q_OBJECT

public:
    MemoryOnCode(DeckModel* deck, StageCode* code);

    /// The wrong one, or else the one that decided the last flip.
    const std::optional<CheckedCall>& lastCall() const { return m_lastCall; }

    /// The student's code is asked only while the game is in use.
    void setInUse(bool inUse);

signals:
    void changed();

private:
    void startOver();
    void tryFlip();

    DeckModel* m_deck;
    StageCode* m_code;
    bool m_isInUse = true;
    std::shared_ptr<CardCalls> m_cards; // null until they are dealt, at the next flip
    std::optional<CheckedCall> m_lastCall;
};

} // namespace playbench
