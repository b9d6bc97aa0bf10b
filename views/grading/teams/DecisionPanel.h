#pragma once

#include "models/grading/TeamSelection.h"
#include "views/widgets/Field.h"

#include <QCheckBox>

namespace playbench {

/// The controls under a team's report, for the instructor's comment and other decisions on that
/// row.
class DecisionPanel : public QWidget {
    Q_OBJECT

public:
    DecisionPanel(GradebookModel* gradebook, const TeamSelection* chosen);

private:
    void connectControls();
    void change(const std::function<void(Decisions&)>& edit);
    /// Stores the typed mark for a student who submitted no work.
    void giveMark();
    void offerComments(QMenu* menu);
    QStringList earlierComments() const;
    void showState();

    GradebookModel* m_gradebook;
    const TeamSelection* m_selection;
    QString m_team;    // the team that the fields were filled for
    QString m_student; // the id of the student that the fields were filled for
    QPushButton* m_confirm = makeButton("check", tr("My decisions still stand"));
    QCheckBox* m_accept = new QCheckBox(tr("Accept it as it is"));
    QPushButton* m_chooseAgain = makeButton("undo", tr("Choose the version again"));
    QCheckBox* m_excuse = new QCheckBox(tr("Excuse the late penalty"));
    TextField* m_comment = new TextField(tr("Comment for the team"), {});
    TextField* m_mark = new TextField(tr("Mark, or empty for none"), {});
};

} // namespace playbench
