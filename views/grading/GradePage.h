#pragma once

#include "views/grading/GradeSection.h"
#include "views/grading/teams/TeamsSection.h"
#include "views/page/Page.h"

#include <QTabBar>

namespace playbench {

/// Grading a class.
class GradePage : public Page {
    Q_OBJECT

public:
    enum Tab { GradeTab, TeamsTab };

    explicit GradePage(SandboxChoice sandbox = {});

    void showTab(Tab tab) { m_tabs->setCurrentIndex(tab); }

    GradebookModel& model() { return m_gradebook; }
    TeamSelection& teams() { return m_chosen; }
    GradeSection& grading() { return *m_grade; }

    /// A download, a class list, an exercise or a marking file.
    void open(const QString& path) override;

    /// One team's work or any CSV file, which would go elsewhere.
    bool wants(const QString& path) const override;
    bool takesDownloads() const override { return true; }

    QString command() override;

    /// Asks what to do with decisions that could not be saved.
    bool mayClose() override;

signals:
    void tournamentWanted();

private:
    void addSections();
    void showSection(int tab);
    void addFileActions();
    void askToSaveMarking();
    void showTeam();
    void showNextToDecide();

    SandboxChoice m_sandbox;
    GradebookModel& m_gradebook = own<GradebookModel>(towerNimExercise(), m_sandbox);
    TeamSelection& m_chosen = own<TeamSelection>(&m_gradebook);
    QTabBar* m_tabs = new QTabBar;
    GradeSection* m_grade = &own<GradeSection>(&m_gradebook, &m_chosen, this);
    TeamsSection* m_teams = &own<TeamsSection>(&m_gradebook, &m_chosen, this);
    std::array<Section*, 2> m_sections{m_grade, m_teams}; // by Tab
};

} // namespace playbench
