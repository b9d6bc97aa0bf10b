#pragma once

#include "models/grading/FailureTableModel.h"
#include "models/grading/TeamSelection.h"
#include "views/grading/ExerciseChooser.h"
#include "views/grading/Section.h"
#include "views/grading/export/ExportMenu.h"
#include "views/grading/setup/MarkingOptions.h"
#include "views/grading/setup/TowerNimFields.h"

namespace playbench {

/// The Grade page's Class tab: the marking options, the table of teams, the most failed items and
/// the exports.
class GradeSection : public Section {
    Q_OBJECT

public:
    GradeSection(GradebookModel* graded, TeamSelection* chosen, QWidget* page);

    /// Returns the equivalent `grade` command line, or an empty string if a field is invalid.
    QString command();

    /// Saves the marking to `path`, with the settings that are typed in the fields.
    void saveMarkingAs(const QString& path);

    /// Holds back the user's input until the marking file and the class list are read and written,
    /// so that no decision is made for a class that is about to close.
    void waitForFiles();

    ExerciseChooser& exercise() { return *m_exercise; }
    MarkingOptions& options() { return *m_options; }
    ExportMenu& exports() { return *m_exports; }
    void setDownloadMenu(QMenu* menu) { m_choose->setMenu(menu); }

signals:
    /// Emitted when the user clicks or activates a team's row in the table.
    void teamOpened();

    /// Emitted when "Next to decide" is pressed.
    void nextWanted();

private:
    void buildMainArea();
    void buildPanel();
    void buildRunBar();
    void grade();
    void showNotes(const QString& news, const QString& problem);
    QString advice() const;
    void showState();

    GradebookModel* m_gradebook;
    TeamSelection* m_selection;
    FailureTableModel m_failures{m_gradebook};
    QTableView* m_table = nullptr;
    QWidget* m_overview = new QWidget;
    MarkingOptions* m_options = new MarkingOptions(m_gradebook);
    ExerciseChooser* m_exercise = new ExerciseChooser("class");
    TowerNimFields* m_nim = new TowerNimFields(m_gradebook);
    QPushButton* m_sample = makeButton("class", tr("Grade a sample class"));
    QPushButton* m_main = makeButton("class", tr("Grade"), Emphasis::Primary);
    QPushButton* m_next = makeButton("next", tr("Next to decide"));
    QPushButton* m_choose = makeButton("folder", tr("Open a download"));
    QPushButton* m_export = makeButton("save", tr("Export"));
    ExportMenu* m_exports = new ExportMenu(m_gradebook, m_export);
    QLabel* m_status = makeLabel({}, theme::Type::Body, Tone::Muted);
    QLabel* m_news = makeLabel({}, theme::Type::Body, Tone::Accent);
    QLabel* m_notice = makeLabel({}, theme::Type::Body, Tone::Danger);
};

} // namespace playbench
