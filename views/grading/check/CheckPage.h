#pragma once

#include "models/grading/OwnWorkModel.h"
#include "views/grading/ExerciseChooser.h"
#include "views/grading/MarksView.h"
#include "views/grading/TowerFields.h"
#include "views/widgets/Page.h"

namespace playbench {

/// The grader's checks for one student, before handing in.
class CheckPage : public Page {
    Q_OBJECT

public:
    CheckPage();

    /// Work, an exercise.json or a library. Nothing of the student's runs until Check is pressed.
    void open(const QString& path) override;
    bool wants(const QString& path) const override;

private:
    void buildPanel();
    QPushButton* makeChooser();
    void chooseFile();
    void pressMainButton();
    void check();
    void showState();
    void showReport(const QString& name);

    OwnWorkModel& m_work;
    ExerciseChooser* m_exercise = new ExerciseChooser("check");
    MarksView* m_report = new MarksView(tr("Checks"));
    TowerFields* m_tower = new TowerFields("check/tower", 5, 9);
    QLabel* m_towerAdvice = makeLabel(
        tr("Your instructor marks with harder towers. Try tall towers of small piles too."),
        theme::Type::Body, Tone::Muted);
    QPushButton* m_main = makeButton("check", tr("Check"), Emphasis::Primary);
    QPushButton* m_stop = makeButton("stop", tr("Stop checking"));
    QLabel* m_status = makeLabel({}, theme::Type::Body, Tone::Muted);
};

} // namespace playbench
