#pragma once

#include "views/grading/CheckSection.h"
#include "views/grading/GradeSection.h"
#include "views/grading/TournamentSection.h"
#include "views/widgets/Page.h"

#include <QTabBar>

namespace playbench {

/// Grading a class, checking one's own work, and the class tournament.
class ClassPage : public Page {
    Q_OBJECT

public:
    enum Tab { GradeTab, CheckTab, TournamentTab };

    explicit ClassPage(SandboxChoice sandbox = {});
    ~ClassPage() override { m_sandbox.set(Confinement::Sandboxed); } // the tick goes too

    void showTab(Tab tab) { m_tabs->setCurrentIndex(tab); }

    GradebookModel& model() { return m_gradebook; }
    GradeSection& grading() { return *m_grade; }
    TournamentSection& tournament() { return *m_tournament; }

    /// A download, one student's work, a marking file, or a player for the tournament.
    void open(const QString& path) override;

    /// Whether a player that is dropped now is meant for this page, and not for Analyse.
    bool wants(const QString& path) const override;

    QString command() override;

signals:
    void duelChosen(const playbench::Duel& duel);

private:
    void addSections();
    void addSandboxTick();
    void addFileActions();

    SandboxChoice m_sandbox;
    GradebookModel& m_gradebook = own<GradebookModel>(towerNimExercise(), m_sandbox);
    QTabBar* m_tabs = new QTabBar;
    GradeSection* m_grade = &own<GradeSection>(&m_gradebook, this);
    CheckSection* m_check = &own<CheckSection>(m_sandbox, this);
    TournamentSection* m_tournament = &own<TournamentSection>(&m_gradebook, m_sandbox, this);
    std::array<Section*, 3> m_sections{m_grade, m_check, m_tournament}; // by Tab
    WatchedJob<QString> m_probe;
};

} // namespace playbench
