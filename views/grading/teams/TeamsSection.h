#pragma once

#include "views/grading/MarksView.h"
#include "views/grading/Section.h"
#include "views/grading/teams/DecisionPanel.h"
#include "views/grading/teams/SourcePanel.h"
#include "views/grading/teams/VersionsPanel.h"

namespace playbench {

/// The Grade page's Teams tab: one team's report beside its source, and the instructor's decisions.
class TeamsSection : public Section {
    Q_OBJECT

public:
    TeamsSection(GradebookModel* gradebook, TeamSelection* chosen, QWidget* page);

    void focusList() { m_list->setFocus(); }

signals:
    /// Emitted when "Next to decide" is pressed.
    void nextWanted();

private:
    void buildMainArea();
    void buildRunBar();
    void openDialog(QDialog* dialog);
    /// Opens the dialog that overrides the points for one of the team's items.
    void setPoints();
    /// Opens the dialog that adds points to the team's total or deducts them, with a reason.
    void adjust();
    void pickPartners();
    /// Opens the dialog that splits the team or joins it to another.
    void regroup();
    Decisions decisions() const;
    void showState();
    void showReport();

    GradebookModel* m_gradebook;
    TeamSelection* m_selection;
    QTableView* m_list = nullptr;
    QBoxLayout* m_work = new QBoxLayout(QBoxLayout::LeftToRight);
    MarksView* m_report = new MarksView(tr("Report"), ReportWidth::Narrow);
    DecisionPanel* m_decisions = new DecisionPanel(m_gradebook, m_selection);
    SourcePanel* m_source = new SourcePanel;
    VersionsPanel* m_versions = new VersionsPanel;
    QPushButton* m_next = makeButton("next", tr("Next to decide"), Emphasis::Primary);
    QPushButton* m_points = makeButton({}, tr("Set points…"));
    QPushButton* m_adjust = makeButton({}, tr("Adjust…"));
    QPushButton* m_partners = makeButton({}, tr("Partners…"));
    QPushButton* m_regroup = makeButton({}, tr("Split or join…"));
    QLabel* m_status = makeLabel({}, theme::Type::Body, Tone::Muted);
};

} // namespace playbench
