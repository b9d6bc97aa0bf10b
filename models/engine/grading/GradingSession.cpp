#include "models/engine/grading/GradingSession.h"

#include "models/engine/grading/intake/Lateness.h"
#include "models/engine/grading/intake/Rows.h"
#include "models/engine/text/Wording.h"
#include "rules/text/InputError.h"

namespace playbench {

void GradingSession::read(const std::function<OpenedDownload(const JobControl&)>& reader,
                          Goal goal) {
    stop();
    m_goal = goal;
    m_reading = startTask<OpenedDownload>(reader);
    m_state = State::Reading;
}

void GradingSession::take(OpenedDownload found) {
    discardJob(std::move(m_reading));
    dropMarks();
    m_found = std::move(found);
    m_rows = std::make_shared<const std::vector<Submission>>();
    m_state = State::Read;
    computeMarks();
}

void GradingSession::arrange() {
    m_state = State::Ready;
    regroup();
    if (std::exchange(m_goal, Goal::Rows) == Goal::Marks) {
        grade();
    }
}

void GradingSession::grade(unsigned threads) {
    m_grading = startGrading(m_rows, m_marking, threads);
    m_state = State::Grading;
}

Runner& GradingSession::job() const {
    return m_reading ? static_cast<Runner&>(*m_reading) : *m_grading;
}

bool GradingSession::poll() {
    if (!isBusy()) {
        return false;
    }
    if (!job().isFinished()) {
        if (m_state == State::Reading || m_grading->done() == m_assessments.size()) {
            return false;
        }
        m_assessments = m_grading->snapshot();
        computeMarks();
        return true;
    }
    const std::exception_ptr failure = job().failure();
    if (m_state == State::Reading) {
        take(m_reading->snapshot());
    } else {
        finishGrading(State::Graded);
    }
    if (failure) {
        m_failure = messageOf(failure);
        m_goal = Goal::Rows;
        m_state = State::Failed;
    }
    return true;
}

void GradingSession::stop() {
    if (m_state == State::Grading) {
        finishGrading(State::Stopped);
    } else if (m_state == State::Reading) {
        discardJob(std::move(m_reading));
        m_state = State::Stopped;
    }
    m_goal = Goal::Rows;
}

void GradingSession::finishGrading(State state) {
    m_grading->stop();
    m_assessments = m_grading->snapshot();
    discardJob(std::move(m_grading));
    m_state = state;
    computeMarks();
    // Record which code the decisions typed into the marking file are for.
    m_hasUnsavedFingerprints |= stampDecisions(m_marking, m_marks);
}

void GradingSession::setMarking(MarkingScheme marking) {
    if (!sameGradingInputs(marking, m_marking)) {
        dropMarks();
    }
    m_marking = std::move(marking);
    if (m_state != State::Read) {
        regroup();
    }
}

bool GradingSession::edit(const std::function<void(MarkingScheme&)>& change) {
    MarkingScheme edited = m_marking;
    change(edited);
    stampDecisions(edited, m_marks);
    if (edited.rows != m_marking.rows || !sameGradingInputs(edited, m_marking)) {
        dropMarks();
        setMarking(std::move(edited));
        return true;
    }
    m_marking = std::move(edited);
    computeMarks();
    return false;
}

void GradingSession::setStudentList(std::shared_ptr<const StudentList> list) {
    m_studentList = std::move(list);
    computeMarks();
}

QStringList GradingSession::warnings() const {
    if (m_found.isSample || rows().empty()) {
        return m_found.warnings;
    }
    return m_found.warnings + (m_match ? m_match->warnings() : QStringList()) +
           latePenaltyWarnings(m_marking.latePenalty, rows(), m_match) +
           strayTeamWarnings(m_marking, rows());
}

void GradingSession::dropMarks() {
    discardJob(std::move(m_grading));
    m_assessments.clear();
    if (m_state == State::Grading || m_state == State::Graded) {
        m_state = State::Ready;
    }
}

void GradingSession::regroup() {
    const std::vector<Submission>& people = m_found.download.people;
    m_hasUnsavedFingerprints |= !m_found.isSample && m_marking.seen.record(people);
    const auto isSameRow = [](const Submission& a, const Submission& b) {
        return a.team == b.team && a.people == b.people && a.doubts == b.doubts;
    };
    if (auto grouped = groupIntoRows(people, m_marking);
        !std::ranges::equal(grouped, rows(), isSameRow)) {
        dropMarks();
        m_rows = std::make_shared<const std::vector<Submission>>(std::move(grouped));
    }
    computeMarks();
}

void GradingSession::computeMarks() {
    m_match.reset();
    m_studentListProblem.clear();
    try {
        if (m_studentList && !m_found.isSample && !rows().empty()) {
            m_match.emplace(m_studentList, rows(), m_marking);
        }
    } catch (const InputError& error) {
        m_studentListProblem = messageOf(error);
    }
    m_marks.clear();
    m_marks.reserve(m_assessments.size());
    for (std::size_t row = 0; row < m_assessments.size(); ++row) {
        Submission team = rows().at(row);
        team.markLate(m_match ? m_match->row(row).lateUploads : QStringList());
        m_marks.emplace_back(team, *m_assessments[row], m_marking);
    }
    if (m_match) {
        m_match->addTo(m_marks);
    }
}

} // namespace playbench
