#pragma once

#include "models/nim/analyse/AnalysisModel.h"
#include "views/nim/arena/TowerPicture.h"
#include "views/widgets/Card.h"
#include "views/widgets/Controls.h"

namespace playbench {

/// A card that describes an audit's findings, with the first problem to fix and its tower.
class AuditPanel : public Card {
    Q_OBJECT

public:
    explicit AuditPanel(AnalysisModel* analysis);

private:
    void showAudit();
    QString waitingText() const;
    /// Describes the tower size at which the player's win rate is lowest.
    QString hardestText() const;

    AnalysisModel* m_analysis;
    QLabel* m_headline = makeLabel({}, theme::Type::Heading);
    QLabel* m_findings = makeLabel({}, theme::Type::Body, Tone::Muted);
    QLabel* m_hardest = makeLabel({}, theme::Type::Strong);
    QLabel* m_leadTitle = makeLabel({}, theme::Type::Strong);
    QLabel* m_leadText = makeLabel();
    QLabel* m_attempts = makeLabel({}, theme::Type::Strong, Tone::Accent);
    TowerPicture* m_tower = new TowerPicture;
};

} // namespace playbench
