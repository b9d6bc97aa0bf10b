#include "views/grading/export/ExportMenu.h"

#include "models/engine/grading/export/FeedbackZip.h"
#include "models/engine/grading/export/MarksCsv.h"
#include "models/engine/grading/export/TeamFiles.h"
#include "models/engine/text/Wording.h"
#include "views/grading/export/ExistingMarksDialog.h"
#include "views/page/SavePath.h"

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
    exportWith({{path, tr("the file for the site")}}, [&] {
        // The list may have been exported again since it was opened, with newer marks in it.
        StudentListFile& list = m_gradebook->studentList();
        list.chooseColumn(list.column());
        if (const QString problem = m_gradebook->studentListProblem();
            !problem.isEmpty() || !m_gradebook->match() || list.column().isEmpty()) {
            throw inputError(problem.isEmpty() ? tr("Choose the assignment first.") : problem);
        }
        // Copy these, because the gradebook can change while the dialog is open.
        const std::optional<StudentMatch> match = m_gradebook->match();
        const std::vector<Marks> marks = m_gradebook->marks();
        SiteGradebook site(*match, marks, ExistingMarks::Keep);
        const auto answer =
            site.conflicts.isEmpty()
                ? ExistingMarks::Keep
                : askAboutExistingMarks(match->list().siteName(), site.conflicts, parentWidget());
        if (!answer) {
            return QStringList{tr("Nothing was exported.")};
        }
        constexpr qsizetype mostNamed = 4; // the table needs the room
        site = SiteGradebook(*match, marks, *answer, mostNamed);
        saveBytes(path, site.csv);
        if (answer == ExistingMarks::Replace) {
            m_gradebook->setReplacingExport(QFileInfo(path).absoluteFilePath());
        }
        return QStringList{withUploadOrder(site.summary), site.keptWarning, site.maximumWarning} +
               m_gradebook->warnings();
    });
}

void ExportMenu::exportFeedback(const QString& path) {
    exportWith({{path, tr("the feedback"), {}, true}}, [&] {
        const FeedbackZip zip(m_gradebook->submissions(), m_gradebook->marks(),
                              m_gradebook->marking(), Audience::Team);
        saveBytes(path, zip.bytes);
        return QStringList{withUploadOrder(zip.summary)} + zip.warnings;
    });
}

void ExportMenu::exportMarks(const QString& path) {
    exportWith({{path, tr("the spreadsheet")}}, [&] {
        OutputFile file(path);
        writeMarksCsv(file, m_gradebook->marks(), m_gradebook->marking());
        file.commit();
        return QStringList{countOfTeams()};
    });
}

void ExportMenu::exportReports(const QString& folder, Audience audience) {
    exportWith(reportFiles(folder, m_gradebook->submissions()), [&] {
        writeReports(folder, m_gradebook->submissions(), m_gradebook->marks(),
                     m_gradebook->marking(), audience);
        return QStringList{countOfTeams()};
    });
}

void ExportMenu::exportSources(const QString& folder) {
    exportWith(sourceFiles(folder, m_gradebook->submissions()), [&] {
        return QStringList{countOfTeams()} +
               writeSources(folder, m_gradebook->submissions(), m_gradebook->marks());
    });
}

void ExportMenu::exportWith(const QList<FileRole>& outputs,
                            const std::function<QStringList()>& write) {
    try {
        m_gradebook->refuseToOverwrite(outputs);
        QStringList said = write();
        said.removeAll({});
        emit exported(said.front(), said.mid(1));
    } catch (const std::exception& error) {
        emit exported({}, {messageOf(error)});
    }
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

QString ExportMenu::withUploadOrder(const QString& summary) const {
    return (summary + '\n' + uploadOrderAdvice(m_gradebook->match(), m_gradebook->submissions()))
        .trimmed();
}

QString ExportMenu::countOfTeams() const {
    return tr("Exported %1 of %2.")
        .arg(countText(m_gradebook->marks().size()),
             countText(m_gradebook->submissions().size(), "team"));
}

} // namespace playbench
