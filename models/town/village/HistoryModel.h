#pragma once

#include "models/support/TableModel.h"
#include "models/town/TownModel.h"
#include "rules/town/analysis/Trail.h"

namespace playbench {

/// What the user pointed at: a kid, or the basket of a kid or a house.
struct TownPick {
    Resident who;
    bool basket = false;

    friend bool operator==(TownPick, TownPick) = default;
};

/// The encounters of one kid, of one basket or of everyone, newest first. It keeps up with the run.
class HistoryModel : public TableModel {
    Q_OBJECT

public:
    enum Subject { OneKid, OneBasket, Everyone, Nothing };

    explicit HistoryModel(TownModel* town);

    /// A house decides nothing, so its basket is followed.
    void follow(Subject subject, Resident who = {});
    void follow(TownPick pick) { follow(pick.basket ? OneBasket : OneKid, pick.who); }
    void setSwapsOnly(bool swapsOnly);

    Subject subject() const { return m_subject; }

    /// The kid, or whoever now holds the basket.
    std::optional<TownPick> followed() const;

    /// A few sentences on where things stand.
    const QString& summary() const { return m_summary; }
    const Encounter& encounter(int row) const { return m_rows.at(static_cast<std::size_t>(row)); }

signals:
    void changed();

private:
    std::size_t rows() const override { return m_rows.size(); }
    QString text(std::size_t row, int column) const override;
    void refresh();
    void showTrail(const RecordedRun& run, const Trail& trail);
    void show(const QString& summary, std::vector<Encounter> encounters = {});

    TownModel* m_town;
    Subject m_subject = Nothing;
    MarkedBasket m_mark;
    bool m_swapsOnly = false;
    QString m_summary;
    std::vector<Encounter> m_rows;
    TaskQueue m_tasks;
};

} // namespace playbench
