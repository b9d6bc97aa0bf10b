#pragma once

#include "models/town/TownModel.h"
#include "rules/town/Trail.h"

namespace playbench {

/// Follows one kid or one basket through a run, and keeps up as the run moves.
class TrailModel : public QObject {
    Q_OBJECT

public:
    explicit TrailModel(TownModel* town);

    EncounterLogModel* steps() { return &m_steps; }

    /// The kid, or whoever now holds the basket.
    Resident holder() const { return m_mark.holder; }
    bool followsBasket() const { return m_story == EncounterLogModel::Story::Basket; }

    /// A sentence on where things stand.
    const QString& summary() const { return m_summary; }

    void followKid(Resident kid) { follow(kid, EncounterLogModel::Story::Kid); }
    void followBasketOf(Resident holder) { follow(holder, EncounterLogModel::Story::Basket); }

    /// A trail costs a replay, so it is kept up only while somebody looks.
    void setWatched(bool watched);

signals:
    void changed();

private:
    void follow(Resident who, EncounterLogModel::Story story);
    void refresh();
    void show(const TownModel::Run& run, const Trail& trail);

    TownModel* m_town;
    EncounterLogModel m_steps;
    EncounterLogModel::Story m_story = EncounterLogModel::Story::Kid;
    MarkedBasket m_mark;
    QString m_summary;
    bool m_watched = false;
    bool m_stale = false;
    TaskQueue m_tasks;
};

} // namespace playbench
