#include "views/nim/AuditPanel.h"

#include "models/engine/nim/AuditText.h"
#include "models/engine/text/Wording.h"

namespace playbench {

AuditPanel::AuditPanel(AnalysisModel* analysis)
    : m_analysis(analysis), m_tower(new TowerWidget(analysis->blunder())) {
    auto* words = new QVBoxLayout;
    words->setSpacing(theme::grid / 2);
    words->addWidget(m_findings);
    words->addSpacing(theme::grid / 2);
    words->addWidget(m_blunderTitle);
    words->addWidget(m_blunderText);
    words->addStretch();

    m_tower->setFixedWidth(25 * theme::grid);
    auto* row = new QHBoxLayout;
    row->addLayout(words, 1);
    row->addWidget(m_tower);
    column()->addWidget(m_headline);
    column()->addLayout(row, 1);
    connect(analysis, &AnalysisModel::stateChanged, this, &AuditPanel::showAudit);
    showAudit();
}

QString AuditPanel::waitingText() const {
    switch (m_analysis->state()) {
    case AnalysisModel::State::Auditing:
        return tr("Asking about each tower, as Left and as Right…");
    case AnalysisModel::State::Failed:
        return tr("The player could not start");
    default:
        return tr("Press Analyse to run this player");
    }
}

void AuditPanel::showAudit() {
    const std::optional<AuditResult>& audit = m_analysis->audit();
    const bool failed = m_analysis->state() == AnalysisModel::State::Failed;
    m_headline->setText(audit ? auditHeadline(*audit) : waitingText());
    setTone(m_headline, failed ? Tone::Danger : Tone::Plain);
    m_findings->setText(audit    ? auditFindings(*audit).join(' ')
                        : failed ? m_analysis->failure().section('\n', 0, 0)
                                 : tr("You will get its exact win rate, the smallest tower that it "
                                      "gets wrong, and a map of where it is weak."));

    const Finding* blunder =
        audit && audit->blunders.smallest ? &*audit->blunders.smallest : nullptr;
    const bool flawless = m_analysis->isFlawless();
    m_blunderTitle->setText(blunder != nullptr ? tr("The smallest blunder")
                            : flawless         ? tr("No blunders: it never gave a win away.")
                                               : QString());
    setTone(m_blunderTitle, flawless ? Tone::Good : Tone::Accent);
    m_blunderText->setText(blunder != nullptr
                               ? blunderText(*blunder) + ' ' +
                                     tr("In the picture, the raised sticks show the winning move.")
                               : QString());
    m_tower->setVisible(blunder != nullptr);
    m_tower->select(blunder != nullptr ? blunder->other : 0);
}

} // namespace playbench
