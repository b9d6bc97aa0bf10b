#pragma once

#include "models/nim/AnalysisModel.h"
#include "views/widgets/Card.h"
#include "views/widgets/Controls.h"

namespace playbench {

/// What the audit found, in sentences, beside a drawing of the smallest blunder.
class AuditPanel : public Card {
    Q_OBJECT

public:
    explicit AuditPanel(AnalysisModel* analysis);

private:
    void showAudit();
    QString waitingText() const;

    AnalysisModel* m_analysis;
    QLabel* m_headline = makeLabel({}, theme::Type::Heading);
    QLabel* m_findings = makeLabel();
    QLabel* m_blunderTitle = makeLabel({}, theme::Type::Strong);
    QLabel* m_blunderText = makeLabel();
    QLabel* m_attempts = makeLabel({}, theme::Type::Strong, Tone::Accent);
    QWidget* m_tower;
};

} // namespace playbench
