#pragma once

#include "models/grading/GradebookModel.h"
#include "views/grading/ExerciseChooser.h"
#include "views/grading/MarksView.h"
#include "views/grading/Section.h"
#include "views/grading/TowerNimFields.h"

#include <QSortFilterProxyModel>

namespace playbench {

/// Grading a class: the table of teams, each team's report, and the histogram.
class GradeSection : public Section {
    Q_OBJECT

public:
    GradeSection(GradebookModel* graded, QWidget* page);

    QString command() override;

    /// With the settings as the fields have them.
    void saveMarkingAs(const QString& path);

    /// Both tell of success in the run bar, and of failure above the table.
    void exportGradebook(const QString& path);
    void exportReports(const QString& folder, Audience audience);

    ExerciseChooser& exercise() { return *m_exercise; }
    void setDownloadMenu(QMenu* menu) { m_choose->setMenu(menu); }

private:
    void buildStage();
    void buildPanel();
    void buildRunBar();
    void addExports(QMenu* menu);
    void exportWith(const std::function<void()>& write);
    const Marks* chosenMarks() const;
    void grade();
    void showState();
    void showReport();

    GradebookModel* m_gradebook;
    QSortFilterProxyModel m_sorted;
    QTableView* m_table = nullptr;
    QString m_chosenTeam; // so that grading again comes back to it
    MarksView* m_report = new MarksView(tr("Report"));
    ExerciseChooser* m_exercise = new ExerciseChooser("class");
    TowerNimFields* m_nim = new TowerNimFields(m_gradebook);
    QPushButton* m_sample = makeButton("class", tr("Grade a sample class"));
    QPushButton* m_main = makeButton("class", tr("Grade"), Emphasis::Primary);
    QPushButton* m_override = makeButton("check", tr("Override…"));
    QPushButton* m_regroup = makeButton({}, tr("Split or join…"));
    QPushButton* m_choose = makeButton("folder", tr("Open a download"));
    QPushButton* m_export = makeButton("save", tr("Export"));
    QLabel* m_status = makeLabel({}, theme::Type::Body, Tone::Muted);
    QLabel* m_notice = makeLabel({}, theme::Type::Body, Tone::Danger);
};

} // namespace playbench
