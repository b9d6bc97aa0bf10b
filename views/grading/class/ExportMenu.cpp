#include "views/grading/class/ExportMenu.h"

#include "models/engine/grading/export/FeedbackZip.h"
#include "models/engine/grading/export/MarksCsv.h"
#include "models/engine/grading/export/TeamFiles.h"
#include "models/engine/text/Wording.h"
#include "views/widgets/SavePath.h"

#include <QFileDialog>
#include <QMessageBox>
#include <QPushButton>

namespace playbench {
namespace {

void saveBytes(const QString& path, std::string_view bytes) {
    OutputFile file(path);
    file.write(bytes);
    file.commit();
}

bool wantsCap(const QString& warning, QWidget* parent) {
    QMessageBox box(
        QMessageBox::NoIcon, QObject::tr("Marks above the maximum"),
        warning + "\n\n" +
            QObject::tr("Write the maximum for them? If not, raise the maximum in Moodle "
                        "before you import."),
        QMessageBox::Yes | QMessageBox::No, parent);
    box.setTextFormat(Qt::PlainText);
    box.button(QMessageBox::Yes)->setText(QObject::tr("Cap them"));
    box.button(QMessageBox::No)->setText(QObject::tr("Keep the marks"));
    return box.exec() == QMessageBox::Yes;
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
        const bool isReady = gradebook->match() && !gradebook->classList().column().isEmpty();
        site->setEnabled(isReady);
        site->setText(isReady ? tr("Marks for %1…").arg(gradebook->match()->list().siteName())
                      : gradebook->match()
                          ? tr("Marks for Canvas (choose the assignment first)")
                          : tr("Marks for Canvas or Moodle (open a class list first)"));
        revealing->setVisible(!gradebook->marking().exercise->parameters.empty());
        sources->setEnabled(!gradebook->isSample()); // its code is nearly a solution
    });
}

void ExportMenu::exportForSite(const QString& path) {
    exportWith({{path, tr("the file for the site")}}, [&] {
        // The question takes time, in which the class could change.
        const ClassMatch match = m_gradebook->match().value();
        const std::vector<Marks> marks = m_gradebook->marks();
        SiteGradebook site(match, marks, false);
        if (!site.warning.isEmpty() && wantsCap(site.warning, parentWidget())) {
            site = SiteGradebook(match, marks, true);
        }
        saveBytes(path, site.csv);
        return QStringList{site.summary, site.warning} + match.warnings();
    });
}

void ExportMenu::exportFeedback(const QString& path) {
    exportWith({{path, tr("the feedback"), {}, true}}, [&] {
        const FeedbackZip zip(m_gradebook->submissions(), m_gradebook->marks(),
                              m_gradebook->marking(), Audience::Team);
        saveBytes(path, zip.bytes.toStdString());
        return QStringList{zip.summary} + zip.warnings;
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
        emit exported({}, {qString(error.what())});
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

QString ExportMenu::countOfTeams() const {
    return tr("Exported %1 of %2.")
        .arg(countText(m_gradebook->marks().size()),
             countText(m_gradebook->submissions().size(), "team"));
}

} // namespace playbench
