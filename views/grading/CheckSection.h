#pragma once

#include "models/grading/OwnWorkModel.h"
#include "views/grading/MarksView.h"
#include "views/grading/Section.h"
#include "views/grading/TowerFields.h"

namespace playbench {

/// The grader's checks for one student, before handing in.
class CheckSection : public Section {
    Q_OBJECT

public:
    CheckSection(SandboxChoice sandbox, QWidget* page);

    /// Runs nothing until Check is pressed. From then on, it checks again on every save.
    void open(const QString& path) { m_work.open(path); }

private:
    QPushButton* makeChooser();
    void chooseFile();
    void pressMainButton();
    void check();
    void showState();

    OwnWorkModel m_work;
    MarksView* m_report = new MarksView(tr("Checks"));
    TowerFields* m_tower = new TowerFields("class/check", 5, 9);
    QPushButton* m_main = makeButton("check", tr("Check"), Emphasis::Primary);
    QPushButton* m_stop = makeButton("stop", tr("Stop checking"));
    QLabel* m_status = makeLabel({}, theme::Type::Body, Tone::Muted);
};

} // namespace playbench
