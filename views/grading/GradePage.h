#pragma once

#include "views/grading/GradeSection.h"
#include "views/grading/teams/TeamsSection.h"
#include "views/page/Page.h"

#include <QTabBar>

namespace playbench {

/// The page where an instructor grades a folder or zip of submissions, in a Class tab and a Teams
/// tab.
class GradePage : public Page {
    Q_OBJECT

public:
    enum Tab { GradeTab, TeamsTab };

    explicit GradePage(SandboxChoice sandbox = {});

    void showTab(Tab tab) { m_tabs->setCurrentIndex(tab); }

    GradebookModel& model() { return m_gradebook; }
    TeamSelection& teams() { return m_selection; }
    GradeSection& grading() { return *m_grade; }

    /// Opens a download, a class list, an exercise or a marking file.
    void open(const ChosenFile& file) override;

    /// Returns true for any folder, archive or spreadsheet, even one that another page would open.
    bool acceptsFile(const ChosenFile& file) const override;

    QString command() override;

    /// Returns whether the window may close, after asking what to do with any decisions that could
    /// not be saved.
    bool mayClose() override;

signals:
    /// Emitted when "Hold a tournament" is pressed.
    void tournamentWanted();

private:
    void addSections();
    void showSection(int tab);
    void addFileActions();
    void askToSaveMarking();

    /// Waits for any unsaved decisions to be saved, and returns whether they all are.
    bool saveDecisions();
    void showTeam();
    void showNextToDecide();

    SandboxChoice m_sandbox;
    GradebookModel& m_gradebook = own<GradebookModel>(towerNimExercise(), m_sandbox);
    TeamSelection& m_selection = own<TeamSelection>(&m_gradebook);
    QTabBar* m_tabs = new QTabBar;
    GradeSection* m_grade = &own<GradeSection>(&m_gradebook, &m_selection, this);
    TeamsSection* m_teams = &own<TeamsSection>(&m_gradebook, &m_selection, this);
    std::array<Section*, 2> m_sections{m_grade, m_teams}; // by Tab
};

} // namespace playbench
