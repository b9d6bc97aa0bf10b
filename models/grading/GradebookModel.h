#pragma once

#include "models/engine/exercises/ExerciseList.h"
#include "models/engine/grading/Grader.h"
#include "models/engine/grading/Marks.h"
#include "models/grading/MarkingFile.h"
#include "models/support/JobWatcher.h"
#include "models/support/SandboxChoice.h"
#include "models/support/TableModel.h"

namespace playbench {

/// A class being graded, a row for each team. Marks fill in as the work finishes.
class GradebookModel : public TableModel {
    Q_OBJECT

public:
    enum Columns { Team, Students, Ids, Late, WinRate, Total };
    static constexpr int sortRole = Qt::UserRole;

    explicit GradebookModel(std::shared_ptr<const Exercise> exercise, SandboxChoice sandbox = {});

    QVariant data(const QModelIndex& index, int role = Qt::DisplayRole) const override;
    QVariant headerData(int section, Qt::Orientation orientation,
                        int role = Qt::DisplayRole) const override;

    /// Reads the download in the background, with the exercise and the marking last used for it. A
    /// new one's exercise is recognised. It runs none of the students' code.
    void open(const QString& path);

    /// The exercise's sample class, which exists only in memory.
    void openSample();

    /// Reads the class again for another exercise, which has a marking of its own.
    void chooseExercise(const ExerciseChoice& choice);

    /// These three report a failure through notice(). A marking file is read again when another
    /// program changes it, and is never saved over before that.
    void openMarking(const QString& path);
    void saveMarkingAs(const QString& path, const GradingSettings& settings);
    void decide(const QString& team, const Decisions& decisions);

    /// Makes a row of each list of Submission::people, which splits or joins teams, and grades.
    void setRows(const QList<QStringList>& rows);

    /// Throws InputError when one of these would replace the download or the marking file.
    void refuseToOverwrite(const QList<FileRole>& outputs) const;

    /// Reads the download again, and grades whatever has changed.
    void grade(const GradingSettings& settings);
    void stop();

    /// The command line that gives the marks that grade() would. Throws as arguments() does.
    QString gradeCommand(const GradingSettings& settings);

    /// The download and its marking file, which is saved, as arguments for a command.
    /// Throws InputError for the sample class, and when the marking cannot be saved.
    QStringList arguments();

    bool isBusy() const { return m_reading.isWatching() || m_grading.isWatching(); }
    bool isSample() const { return m_path.isEmpty(); }
    const ExerciseChoice& choice() const { return m_choice; }
    const QString& path() const { return m_path; }
    const MarkingScheme& marking() const { return m_marking; }
    const std::vector<Submission>& submissions() const { return *m_submissions; }
    const QStringList& passedOver() const { return m_download.passedOver; }

    /// Of the teams that are finished, which are the first rows.
    const std::vector<Marks>& marks() const { return m_marks; }

    /// "Sample class", or the download's name.
    QString title() const;

    /// Where the marking and the class do not fit together.
    QStringList warnings() const;

    /// What last went wrong; usually empty.
    const QString& notice() const { return m_notice; }

signals:
    void changed();
    void markingLoaded();

private:
    std::size_t rows() const override { return m_submissions->size(); }
    QString text(std::size_t row, int column) const override;
    void begin(const QString& path);
    void read();
    void finishReading();
    void attachMarking();
    bool loadMarking(const QString& path);
    void adopt(Download download);
    void showRows(std::vector<Submission> rows);
    void pollGrading();
    void computeMarks();
    void replaceMarking(MarkingScheme marking);
    void edit(const MarkingFile::Edit& change);
    void saveMarking(const QString& newPath = {});
    bool attempt(const std::function<void()>& act);

    QString m_path; // empty for the sample
    SandboxChoice m_sandbox;
    MarkingFile m_file;
    ExerciseChoice m_choice;
    QString m_namedMarking;    // opened by the user, and waiting for its exercise or its class
    bool m_isAttached = false; // m_marking is for the chosen exercise
    QStringList m_warnings;
    MarkingScheme m_marking;
    std::shared_ptr<const std::vector<Submission>> m_submissions =
        std::make_shared<std::vector<Submission>>();
    Download m_download;
    Assessments m_assessments;
    std::vector<Marks> m_marks;
    QString m_notice;
    bool m_gradeWhenRead = false;
    WatchedJob<ReadClass> m_reading;
    WatchedJob<Assessments> m_grading;
};

} // namespace playbench
