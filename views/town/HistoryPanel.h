#pragma once

#include "models/town/TrailModel.h"
#include "views/town/ResidentField.h"
#include "views/town/TownPick.h"

namespace playbench {

/// One kid's decisions, or one basket's way from hand to hand, newest first.
class HistoryPanel : public QWidget {
    Q_OBJECT

public:
    explicit HistoryPanel(TownModel* town);

    void follow(TownPick pick);

signals:
    /// Who or what is being followed; nothing while this panel is hidden.
    void marked(std::optional<playbench::TownPick> pick);
    void encounterChosen(const playbench::Encounter& encounter);

protected:
    void showEvent(QShowEvent* /*event*/) override { m_trail.setWatched(true); }
    void hideEvent(QHideEvent* /*event*/) override { m_trail.setWatched(false); }

private:
    void followChosen();
    void showTrail();

    TrailModel m_trail;
    ChoiceField* m_what = new ChoiceField(tr("Follow"), {tr("Kid"), tr("Basket")});
    ResidentField* m_who;
    QLabel* m_summary = makeLabel({}, theme::Type::Body, Tone::Muted);
};

} // namespace playbench
