#include "views/nim/AuditPanel.h"

#include "models/engine/nim/AuditText.h"
#include "models/engine/text/Wording.h"
#include "views/nim/TowerArt.h"

namespace playbench {
namespace {

class BlunderPicture : public QWidget {
public:
    explicit BlunderPicture(const AnalysisModel* analysis) : m_analysis(analysis) {}

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        const auto& audit = m_analysis->audit();
        if (audit && audit->blunders.smallest) {
            const Finding& blunder = *audit->blunders.smallest;
            QPainter painter(this);
            drawTower(painter, TowerLayout(blunder.tower, rect().adjusted(0, towerHeadroom, 0, 0)),
                      blunder.tower.view(), {.winning = blunder.other}, theme::colours());
        }
    }

private:
    const AnalysisModel* m_analysis;
};

/// "Attempts: 38.2% → 96.1% → 99.6%"
QString attemptsText(std::span<const double> rates) {
    constexpr std::size_t mostShown = 6;
    QStringList parts = rates.size() > mostShown ? QStringList{"…"} : QStringList();
    for (const double rate : rates.last(std::min(rates.size(), mostShown))) {
        parts << percentText(rate);
    }
    return AuditPanel::tr("Your attempts: %1").arg(parts.join(" → "));
}

} // namespace

AuditPanel::AuditPanel(AnalysisModel* analysis)
    : m_analysis(analysis), m_tower(new BlunderPicture(analysis)) {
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
    column()->addWidget(m_attempts);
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
    m_blunderText->setText(blunder != nullptr ? blunderText(*blunder) : QString());
    m_tower->setVisible(blunder != nullptr);
    m_tower->update();
    m_attempts->setText(attemptsText(m_analysis->attempts()));
    m_attempts->setVisible(m_analysis->attempts().size() > 1);
}

} // namespace playbench
