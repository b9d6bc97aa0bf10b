#pragma once

#include "models/cards/DeckModel.h"
#include "models/code/StageCode.h"
#include "models/engine/code/stages/CardCalls.h"

namespace playbench {

/// Plays a game of Memory on the student's card classes. Each flip runs their code first, and the
/// game stops at the first wrong answer. When the student saves a file, that flip is tried again.
class MemoryOnStudentCode : public QObject {
    Q_OBJECT

public:
    MemoryOnStudentCode(DeckModel* deck, StageCode* code);

    /// Returns the call that gave a wrong answer, or else the one that decided the last flip.
    /// Returns nullopt before the first flip.
    const std::optional<CheckedCall>& lastCall() const { return m_lastCall; }

    /// Sets whether the game is showing. The student's code is run only while it is.
    void setInUse(bool inUse);

signals:
    void changed();

private:
    void startOver();
    /// Runs the waiting card flip on the student's code, and allows it if the answers are right.
    void tryFlip();

    DeckModel* m_deck;
    StageCode* m_code;
    bool m_isInUse = true;
    std::shared_ptr<CardCalls> m_cards; // null until they are dealt, at the next flip
    std::optional<CheckedCall> m_lastCall;
};

} // namespace playbench
