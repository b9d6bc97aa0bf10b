#pragma once

#include "models/engine/grading/intake/Download.h"
#include "models/engine/grading/marks/Grader.h"

namespace playbench {

/// Takes one download through reading and grading to marks, and writes no files. The Grade page and
/// `playbench grade` both call read(), poll(), setMarking(), arrange(), grade() and poll().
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

    /// Starts running `reader` in the background, and enters the Reading state.
    void read(const std::function<OpenedDownload(const JobControl&)>& reader,
              Goal goal = Goal::Rows);

    /// Uses a download that is already in memory, and enters the Read state.
    void take(OpenedDownload found);

    /// Groups people into gradebook rows according to the marking, and goes from Read to Ready.
    void arrange();

    /// Starts grading the rows in the background, and goes from Ready to Grading.
    void grade(unsigned threads = allCores());

    /// Collects the background job's progress, and changes state if it has ended. Returns whether
    /// anything changed.
    bool poll();

    /// Stops reading or grading, and enters the Stopped state. Finished teams keep their marks.
    void stop();

    /// Replaces the marking. If the rows or parameters change, drops the marks and returns to
    /// Ready.
    void setMarking(MarkingScheme marking);

    /// Applies `change` to the marking, and returns whether that dropped the marks. If `change`
    /// throws, the session is unchanged.
    bool edit(const std::function<void(MarkingScheme&)>& change);

    void setStudentList(std::shared_ptr<const StudentList> list);

    /// Returns whether the session has added fingerprints to the marking, which record who handed
    /// in what, and which code each decision is for.
    bool hasUnsavedFingerprints() const { return m_hasUnsavedFingerprints; }
    void forgetUnsavedFingerprints() { m_hasUnsavedFingerprints = false; }

    State state() const { return m_state; }
    bool isBusy() const { return m_state == State::Reading || m_state == State::Grading; }

    /// Returns the running job. The session must be busy.
    Runner& job() const;

    /// Returns the error message, in the Failed state.
    const QString& failure() const { return m_failure; }

    /// Returns the download that was read, with its exercise.
    const OpenedDownload& found() const { return m_found; }
    /// Returns the points, the settings and the instructor's decisions.
    const MarkingScheme& marking() const { return m_marking; }
    /// Returns the gradebook's rows: one submission for each team.
    const std::vector<Submission>& rows() const { return *m_rows; }

    /// Returns the marks of the teams graded so far, which are the first of rows().
    const std::vector<Marks>& marks() const { return m_marks; }

    /// Returns how the class list matches the rows. It is nullopt if there is no list, or if
    /// studentListProblem() says why the list does not fit.
    const std::optional<StudentMatch>& match() const { return m_match; }
    const QString& studentListProblem() const { return m_studentListProblem; }

    /// Returns warnings about mismatches between the exercise, marking, class list and download.
    QStringList warnings() const;

private:
    void dropMarks();
    /// Groups people into teams again, and drops the marks if the teams change.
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
