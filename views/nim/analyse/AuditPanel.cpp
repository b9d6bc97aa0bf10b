#include "views/nim/analyse/AuditPanel.h"

#include "models/engine/nim/analyse/AuditText.h"
#include "models/engine/text/Wording.h"

namespace playbench {
namespace {

/// Formats the latest win rates, as in "Your attempts: 38.2% → 96.1% → 99.6%".
QString attemptsText(std::span<const double> rates) {
    constexpr std::size_t mostShown = 6;
    QStringList parts = rates.size() > mostShown ? QStringList{"…"} : QStringList();
    for (const double rate : rates.last(std::min(rates.size(), mostShown))) {
        parts << percentText(rate);
    }
    return AuditPanel::tr("Your attempts: %1").arg(parts.join(" → "));
}

} // namespace

AuditPanel::AuditPanel(AnalysisModel* analysis) : m_analysis(analysis) {
    QVBoxLayout* words = makeColumn({m_leadTitle, m_leadText}, theme::grid / 2);
    words->addSpacing(theme::grid / 2);
    words->addWidget(m_findings);
    words->addStretch();

    column()->setSpacing(theme::grid / 2);
    addTo(column(), {m_headline, m_hardest, m_attempts, {makeRow({{words, 1}, m_tower}), 1}});
    connect(analysis, &AnalysisModel::stateChanged, this, &AuditPanel::showAudit);
    showAudit();
}

QString AuditPanel::waitingText() const {
    switch (m_analysis->state()) {
    case AnalysisModel::State::Auditing:
        return tr("Asking about each position, as Left and as Right…");
    case AnalysisModel::State::Failed:
        return tr("The player could not start");
    default:
        return tr("Press Analyse to run this player");
    }
}

QString AuditPanel::hardestText() const {
    const QModelIndex cell = m_analysis->grid()->hardest();
    if (!m_analysis->audit() || m_analysis->isBusy() || !cell.isValid()) {
        return {};
    }
    const double rate = m_analysis->grid()->rateAt(cell);
    const AuditResult& audit = *m_analysis->audit();
    const QString text =
        tr("On its hardest %1s, %2 of up to %3, it wins %4")
            .arg(qString(audit.game->noun), countText(RateGridModel::pilesAt(cell), "pile"),
                 countText(RateGridModel::maxSizeAt(cell)), percentText(rate));
    return audit.points()
               ? text + ": " + countText(audit.bans.isEmpty() ? pointsFor(rate) : 0, "point")
               : text;
}

void AuditPanel::showAudit() {
    const std::optional<AuditResult>& audit = m_analysis->audit();
    const bool failed = m_analysis->state() == AnalysisModel::State::Failed;
    const MainProblem lead =
        (audit ? mainProblemOf(*audit) : std::nullopt)
            .value_or(MainProblem{
                m_analysis->isFlawless() ? tr("No blunders: it never gave a win away.") : QString(),
                {}});
    // A ban or a forfeit matters more than the win rate, and takes its place at the top.
    const bool isSerious =
        !lead.text.isEmpty() && lead.winning == 0 && !audit->forfeits.behaviour.givenUp;
    const QString rate = audit ? auditHeadline(*audit) : waitingText();
    m_headline->setText(isSerious ? lead.title : rate);
    setTone(m_headline, failed || isSerious ? Tone::Danger : Tone::Plain);
    if (audit) {
        m_findings->setText((isSerious ? rate + ". " : QString()) +
                            auditFindings(*audit).join(' '));
    } else if (failed) {
        m_findings->setText(m_analysis->failure().section('\n', 0, 0));
    } else {
        m_findings->setText(tr("You will get its exact win rate, the smallest position that it "
                               "gets wrong, and a map of where it is weak."));
    }
    setTextOrHide(m_hardest, hardestText());
    setTextOrHide(m_leadTitle, isSerious ? QString() : lead.title);
    setTextOrHide(m_leadText, lead.text);
    setTone(m_leadTitle, m_analysis->isFlawless() ? Tone::Good : Tone::Accent);
    m_tower->showTower(lead.tower, lead.winning);
    m_attempts->setText(attemptsText(m_analysis->attempts()));
    m_attempts->setVisible(m_analysis->attempts().size() > 1);
}

} // namespace playbench
