#pragma once

#include "views/grading/class/GradeSection.h"
#include "views/grading/teams/TeamsSection.h"
#include "views/grading/tournament/TournamentSection.h"
#include "views/widgets/Page.h"

#include <QTabBar>

namespace playbench {

/// Grading a class, and for Tower Nim the class's tournament.
class ClassPage : public Page {
    Q_OBJECT

public:
    enum Tab { GradeTab, TeamsTab, TournamentTab };

    explicit ClassPage(SandboxChoice sandbox = {});

    void showTab(Tab tab) { m_tabs->setCurrentIndex(tab); }

    GradebookModel& model() { return m_gradebook; }
    TeamSelection& teams() { return m_chosen; }
    GradeSection& grading() { return *m_grade; }
    TournamentSection& tournament() { return *m_tournament; }

    /// A download, a class list, an exercise, a marking file, or a player for the tournament.
    void open(const QString& path) override;

    /// A player for the tournament; and one team's work or any CSV file, which would go elsewhere.
    bool wants(const QString& path) const override;

    QString command() override;

    /// Asks what to do with decisions that could not be saved.
    bool mayClose() override;

signals:
    void duelChosen(const playbench::Duel& duel);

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
    TournamentSection* m_tournament = &own<TournamentSection>(&m_gradebook, m_sandbox, this);
    std::array<Section*, 3> m_sections{m_grade, m_teams, m_tournament}; // by Tab
};

} // namespace playbench
