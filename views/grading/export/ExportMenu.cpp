#include "views/grading/export/ExportMenu.h"

#include "models/engine/grading/export/FeedbackZip.h"
#include "models/engine/grading/export/MarksCsv.h"
#include "models/engine/grading/export/TeamFiles.h"
#include "models/engine/text/Wording.h"
#include "views/grading/export/ExistingMarksDialog.h"
#include "views/page/SavePath.h"
#include "views/page/WaitForTasks.h"

#include <QFileDialog>

namespace playbench {
namespace {

void saveBytes(const QString& path, QByteArrayView bytes) {
    OutputFile file(path);
    file.write(bytes);
    file.commit();
}

} // namespace

ExportMenu::ExportMenu(GradebookModel* gradebook, QWidget* parent)
    : QMenu(parent), m_gradebook(gradebook) {
    QAction* site = addFileExport(tr("Marks for Canvas or Moodle…"), "import", "CSV (*.csv)",
                                  std::bind_front(&ExportMenu::exportForSite, this));
    addFileExport(tr("Feedback for Canvas or Moodle…"), "feedback", "Zip (*.zip)",
                  std::bind_front(&ExportMenu::exportFeedback, this));
    addSeparator();
    addFileExport(tr("A spreadsheet of every item…"), "marks", "CSV (*.csv)",
                  std::bind_front(&ExportMenu::exportMarks, this));
    addFolderExport(tr("A folder of reports…"),
                    [this](const QString& folder) { exportReports(folder, Audience::Team); });
    QAction* revealing = addFolderExport(
        tr("Reports that reveal the parameters and seed…"),
        [this](const QString& folder) { exportReports(folder, Audience::Revealed); });
    QAction* sources = addFolderExport(tr("Sources for JPlag or MOSS…"),
                                       std::bind_front(&ExportMenu::exportSources, this));
    connect(gradebook, &GradebookModel::changed, this, [=] {
        const bool isReady = gradebook->match() && !gradebook->studentList().column().isEmpty();
        site->setEnabled(isReady);
        if (isReady) {
            site->setText(tr("Marks for %1…").arg(gradebook->match()->list().siteName()));
        } else if (gradebook->match()) {
            site->setText(tr("Marks for Canvas (choose the assignment first)"));
        } else {
            site->setText(tr("Marks for Canvas or Moodle (open a class list first)"));
        }
        revealing->setVisible(!gradebook->marking().exercise->parameters.empty());
        sources->setEnabled(!gradebook->isSample()); // its code is nearly a solution
    });
}

void ExportMenu::exportForSite(const QString& path) {
    // The list may have been exported again since it was opened, with newer marks in it.
    StudentListFile& list = m_gradebook->studentList();
    waitForTasks(m_gradebook->file().tasks());
    list.chooseColumn(list.column());
    waitForTasks(m_gradebook->file().tasks());
    const Graded graded(*m_gradebook);
    try {
        if (const QString problem = m_gradebook->studentListProblem();
            !problem.isEmpty() || !graded.match || list.column().isEmpty()) {
            throw inputError(problem.isEmpty() ? tr("Choose the assignment first.") : problem);
        }
        SiteGradebook site(*graded.match, graded.marks, ExistingMarks::Keep);
        const auto answer = site.conflicts.isEmpty()
                                ? ExistingMarks::Keep
                                : askAboutExistingMarks(graded.match->list().siteName(),
                                                        site.conflicts, parentWidget());
        if (!answer) {
            emit exported(tr("Nothing was exported."), {});
            return;
        }
        constexpr qsizetype mostNamed = 4; // the table needs the room
        site = SiteGradebook(*graded.match, graded.marks, *answer, mostNamed);
        const auto write = [=] {
            saveBytes(path, site.csv);
            return QStringList{graded.withUploadOrder(site.summary), site.keptWarning,
                               site.maximumWarning} +
                   graded.warnings;
        };
        exportWith({{path, tr("the file for the site")}}, write, [=, this] {
            if (answer == ExistingMarks::Replace) {
                m_gradebook->setReplacingExport(QFileInfo(path).absoluteFilePath());
            }
        });
    } catch (const std::exception& error) {
        emit exported({}, {messageOf(error)});
    }
}

void ExportMenu::exportFeedback(const QString& path) {
    exportWith({{path, tr("the feedback"), {}, true}}, [path, graded = Graded(*m_gradebook)] {
        const FeedbackZip zip(graded.submissions, graded.marks, graded.marking, Audience::Team);
        saveBytes(path, zip.bytes);
        return QStringList{graded.withUploadOrder(zip.summary)} + zip.warnings;
    });
}

void ExportMenu::exportMarks(const QString& path) {
    exportWith({{path, tr("the spreadsheet")}}, [path, graded = Graded(*m_gradebook)] {
        OutputFile file(path);
        writeMarksCsv(file, graded.marks, graded.marking);
        file.commit();
        return QStringList{graded.countOfTeams()};
    });
}

void ExportMenu::exportReports(const QString& folder, Audience audience) {
    const Graded graded(*m_gradebook);
    exportWith(reportFiles(folder, graded.submissions), [=] {
        writeReports(folder, graded.submissions, graded.marks, graded.marking, audience);
        return QStringList{graded.countOfTeams()};
    });
}

void ExportMenu::exportSources(const QString& folder) {
    const Graded graded(*m_gradebook);
    exportWith(sourceFiles(folder, graded.submissions), [=] {
        return QStringList{graded.countOfTeams()} +
               writeSources(folder, graded.submissions, graded.marks);
    });
}

void ExportMenu::exportWith(const QList<FileRole>& outputs,
                            const std::function<QStringList()>& write,
                            const TaskQueue::Finish& onSuccess) {
    TaskQueue& tasks = m_gradebook->file().tasks();
    tasks.run([=, this, inputs = m_gradebook->inputs()](const JobControl&) -> TaskQueue::Finish {
        try {
            refuseOverwriting(outputs, inputs());
            QStringList said = write();
            said.removeAll({});
            return [=, this] {
                onSuccess();
                emit exported(said.front(), said.mid(1));
            };
        } catch (const std::exception& error) {
            return [this, problem = messageOf(error)] { emit exported({}, {problem}); };
        }
    });
    waitForTasks(tasks);
}

QAction* ExportMenu::addFileExport(const QString& title, const QString& name, const QString& filter,
                                   const Export& act) {
    return addAction(title, this, [=, this] {
        if (const QString path = askSavePath(parentWidget(), title.chopped(1), name, {filter});
            !path.isEmpty()) {
            act(path);
        }
    });
}

QAction* ExportMenu::addFolderExport(const QString& title, const Export& act) {
    return addAction(title, this, [=, this] {
        if (const QString folder =
                QFileDialog::getExistingDirectory(parentWidget(), title.chopped(1));
            !folder.isEmpty()) {
            act(folder);
        }
    });
}

ExportMenu::Graded::Graded(const GradebookModel& gradebook)
    : submissions(gradebook.submissions()), marks(gradebook.marks()), marking(gradebook.marking()),
      match(gradebook.match()), warnings(gradebook.warnings()) {}

QString ExportMenu::Graded::withUploadOrder(const QString& summary) const {
    return (summary + '\n' + uploadOrderAdvice(match, submissions)).trimmed();
}

QString ExportMenu::Graded::countOfTeams() const {
    return tr("Exported %1 of %2.")
        .arg(countText(marks.size()), countText(submissions.size(), "team"));
}

} // namespace playbench
