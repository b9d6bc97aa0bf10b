#pragma once

#include "models/code/CheckModel.h"
#include "views/code/CodeExcerpt.h"

namespace playbench {

/// Shows the selected check: what went wrong, a hint, the student's source line and their output.
class FailurePanel : public QWidget {
    Q_OBJECT

public:
    explicit FailurePanel(CheckModel* check);

signals:
    /// Emitted when "Show me" is pressed, with the failure's Outcome::stageCase.
    void caseChosen(const QStringList& stageCase);

private:
    /// Shows the check that is selected in the list of results.
    void showEntry();

    CheckModel* m_check;
    QLabel* m_title = makeLabel({}, theme::Type::Heading);
    QLabel* m_description = makeLabel({}, theme::Type::Body, Tone::Muted);
    QLabel* m_summary = makeLabel();
    ReportView* m_detail = new ReportView(tr("What happened"));
    QLabel* m_hint = makeLabel({}, theme::Type::Strong);
    QPushButton* m_showMe = makeButton("play", tr("Show me"));
    CodeExcerpt* m_excerpt = new CodeExcerpt(Qt::Vertical);
};

} // namespace playbench
