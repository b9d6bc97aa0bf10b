#pragma once

#include "models/code/CheckModel.h"
#include "views/code/CodeExcerpt.h"

namespace playbench {

/// The chosen row of the checks: what went wrong, a hint, the student's line and what it printed.
class FailurePanel : public QWidget {
    Q_OBJECT

public:
    explicit FailurePanel(CheckModel* check);

signals:
    /// As Outcome::stageCase.
    void caseChosen(const QStringList& stageCase);

private:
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
