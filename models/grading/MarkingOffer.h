#pragma once

#include "models/grading/KnownMarkings.h"
#include "models/grading/MarkingFile.h"

namespace playbench {

/// Finds a marking to offer the instructor, and takes their answer. It is a recovery copy, or else
/// the marking of an earlier download from the same students if this one has no decisions.
class MarkingOffer : public QObject {
    Q_OBJECT

public:
    MarkingOffer(MarkingFile& file, const GradingSession& session)
        : m_file(file), m_session(session) {}

    /// Returns the marking on offer, or nullopt.
    const std::optional<EarlierMarking>& get() const { return m_offer; }

    /// Looks in the background, unless a marking is on offer already. Only a recovery copy is
    /// offered if the instructor has chosen the marking file.
    void search(bool isFileChosen);

    /// Reads the marking on offer and emits accepted(), or else declines it for good.
    void answer(bool isAccepted);
    void clear() { m_offer.reset(); }

signals:
    void changed();
    void accepted(const playbench::EarlierMarking& offer, const playbench::LoadedMarking& read);

private:
    MarkingFile& m_file;
    const GradingSession& m_session;
    std::optional<EarlierMarking> m_offer;
};

} // namespace playbench
