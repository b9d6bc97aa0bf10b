#include "models/grading/MarkingOffer.h"

#include <QFile>

namespace playbench {

void MarkingOffer::search(bool isFileChosen) {
    m_file.tasks().add([this, isFileChosen]() -> TaskQueue::Work {
        if (m_offer || m_file.download().isEmpty() || m_session.rows().empty()) {
            return {};
        }
        return [this, download = m_file.download(), own = m_file.path(),
                ownCopy = m_file.recoveryPath(),
                isBlank = !isFileChosen && m_session.marking().teams.isEmpty(),
                people = m_session.found().download.people,
                exercise = m_session.marking().exercise](const JobControl&) {
            std::optional<EarlierMarking> offer = findRecoveryCopy(download, ownCopy, exercise);
            if (!offer && isBlank) {
                offer = findEarlierMarking(download, own, people, exercise);
            }
            return [this, offer] {
                if (offer) {
                    m_offer = offer;
                    emit changed();
                }
            };
        };
    });
}

void MarkingOffer::answer(bool isAccepted) {
    m_file.retrySaving();
    m_file.afterSaving([this, isAccepted]() -> TaskQueue::Work {
        const std::shared_ptr<const Exercise> exercise = m_session.marking().exercise;
        if (m_offer && isAccepted) {
            return [this, offer = *m_offer, exercise](const JobControl&) {
                return [this, offer, read = LoadedMarking(offer.path, exercise)] {
                    clear();
                    emit accepted(offer, read);
                };
            };
        }
        if (m_offer && m_offer->isRecovery) {
            QFile::remove(m_offer->path);
        } else if (m_offer) {
            declineEarlierMarkings(m_file.download(), exercise->argument());
        }
        clear();
        emit changed();
        return {};
    });
}

} // namespace playbench
