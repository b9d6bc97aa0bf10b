#pragma once

#include "models/engine/grading/intake/Download.h"
#include "models/engine/grading/marks/Grader.h"

namespace playbench {

/// One class on its way from a download to marks. The Grade page and `playbench grade` both drive
/// it: read(), poll(), setMarking(), arrange(), grade(), poll(). It writes no files.
class GradingSession {
public:
    enum class State {
        Empty,
        Reading, ///< an earlier download's rows stay until this ends
        Read,    ///< the exercise is known, and the session waits for its marking
        Ready,   ///< there are rows, and none of their code has run
        Grading,
        Graded,
        Stopped,
        Failed,
    };

    /// Whether arrange() goes straight on to grade().
    enum class Goal { Rows, Marks };

    explicit GradingSession(MarkingScheme marking) : m_marking(std::move(marking)) {}

    /// To Reading.
    void read(const std::function<OpenedDownload(const JobControl&)>& reader, Goal goal = Goal::Rows);

    /// To Read, with a class that is in memory already.
    void take(OpenedDownload found);

    /// From Read to Ready: puts people into rows, by the marking.
    void arrange();

    /// From Ready to Grading.
    void grade(unsigned threads = allCores());

    /// Takes in what the job has done, and moves on when it has ended. Returns whether anything
    /// changed.
    bool poll();

    /// From Reading or Grading to Stopped. The teams that are finished keep their marks.
    void stop();

    /// Drops the marks, and goes back to Ready, if they were found for other rows or parameters.
    void setMarking(MarkingScheme marking);

    /// Changes what the instructor has decided. Returns whether that dropped the marks. Whatever
    /// `change` throws leaves all as it was.
    bool edit(const std::function<void(MarkingScheme&)>& change);

    void setStudentList(std::shared_ptr<const StudentList> list);

    /// Whether the session has added to the marking: who handed in what, or which code a decision
    /// is for.
    bool hasUnsavedFingerprints() const { return m_hasUnsavedFingerprints; }
    void forgetUnsavedFingerprints() { m_hasUnsavedFingerprints = false; }

    State state() const { return m_state; }
    bool isBusy() const { return m_state == State::Reading || m_state == State::Grading; }

    /// What is running. The session must be busy.
    Runner& job() const;

    /// Why it is Failed.
    const QString& failure() const { return m_failure; }

    const OpenedDownload& found() const { return m_found; }
    const MarkingScheme& marking() const { return m_marking; }
    const std::vector<Submission>& rows() const { return *m_rows; }

    /// Of the teams that are finished, which are the first rows.
    const std::vector<Marks>& marks() const { return m_marks; }

    /// Nothing without a class list, or when studentListProblem() says why it does not fit.
    const std::optional<StudentMatch>& match() const { return m_match; }
    const QString& studentListProblem() const { return m_studentListProblem; }

    /// Where the exercise, the marking, the class list and the download do not fit together.
    QStringList warnings() const;

private:
    void dropMarks();
    void regroup();
    void finishGrading(State state);
    void computeMarks();

    State m_state = State::Empty;
    Goal m_goal = Goal::Rows;
    QString m_failure;
    OpenedDownload m_found;
    MarkingScheme m_marking;
    bool m_hasUnsavedFingerprints = false;
    std::shared_ptr<const StudentList> m_studentList;
    QString m_studentListProblem;
    std::shared_ptr<const std::vector<Submission>> m_rows =
        std::make_shared<std::vector<Submission>>();
    std::optional<StudentMatch> m_match;
    Assessments m_assessments;
    std::vector<Marks> m_marks;
    std::unique_ptr<Job<OpenedDownload>> m_reading;
    std::unique_ptr<Job<Assessments>> m_grading;
};

} // namespace playbench
