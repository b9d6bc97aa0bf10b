#pragma once

#include "models/engine/grading/export/Report.h"
#include "models/grading/GradebookModel.h"

#include <QMenu>

namespace playbench {

/// The menu that exports a graded class's marks, feedback, reports and sources. It writes in
/// the background, and waits for the result.
class ExportMenu : public QMenu {
    Q_OBJECT

public:
    ExportMenu(GradebookModel* gradebook, QWidget* parent);

    /// Writes the CSV to import into Canvas or Moodle. Asks before replacing a mark or an excusal
    /// that the site already has.
    void exportForSite(const QString& path);
    void exportFeedback(const QString& path);
    void exportMarks(const QString& path);
    void exportReports(const QString& folder, Audience audience);
    void exportSources(const QString& folder);

signals:
    void exported(const QString& summary, const QStringList& warnings);

private:
    using Export = std::function<void(const QString&)>;

    /// A copy of what the exports need, since the gradebook can change while they are written.
    struct Graded {
        explicit Graded(const GradebookModel& gradebook);

        /// Appends any advice on the order in which to upload the exports to the course site.
        QString withUploadOrder(const QString& summary) const;
        QString countOfTeams() const;

        std::vector<Submission> submissions;
        std::vector<Marks> marks;
        MarkingScheme marking;
        std::optional<StudentMatch> match;
        QStringList warnings;
    };

    /// Calls `write` unless `outputs` would overwrite an input, and emits exported(). `write`
    /// returns its summary, followed by any warnings. `onSuccess` runs on the GUI thread.
    void exportWith(
        const QList<FileRole>& outputs, const std::function<QStringList()>& write,
        const TaskQueue::Finish& onSuccess = [] {});
    QAction* addFileExport(const QString& title, const QString& name, const QString& filter,
                           const Export& act);
    QAction* addFolderExport(const QString& title, const Export& act);

    GradebookModel* m_gradebook;
};

} // namespace playbench
