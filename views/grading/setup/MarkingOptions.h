#pragma once

#include "models/grading/GradebookModel.h"
#include "views/widgets/Field.h"

namespace playbench {

/// The fields that apply to every team: the class list, the penalties, and the items marked by
/// hand.
class MarkingOptions : public QWidget {
    Q_OBJECT

public:
    explicit MarkingOptions(GradebookModel* gradebook);

    void askForStudentList();

    /// Focuses the style penalty field, with a note that it must be filled in.
    void askForStylePenalty();

private:
    /// Stores the typed late penalty in the marking scheme.
    void setPenalty();
    void setStylePenalty();
    /// Opens the dialog that lists the items that the instructor marks by hand.
    void editHandItems();
    void showState();

    GradebookModel* m_gradebook;
    ChoiceField* m_list = new ChoiceField(tr("Class list"), {});
    TextField* m_penalty = new TextField(tr("Late penalty"), {});
    TextField* m_stylePenalty = new TextField(tr("Style penalty"), {});
    QPushButton* m_byHand = makeButton("edit", tr("Items by hand…"));
    QAction* m_close = nullptr;
    std::optional<Penalty> m_shownPenalty;
    std::optional<Penalty> m_shownStylePenalty;
};

} // namespace playbench
