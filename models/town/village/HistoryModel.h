#pragma once

#include "models/support/TableModel.h"
#include "models/town/TownModel.h"
#include "rules/town/analysis/Trail.h"

namespace playbench {

/// What the user clicked in the town: a kid, or the basket of a kid or a house.
struct TownPick {
    Resident who;
    bool basket = false;

    friend bool operator==(TownPick, TownPick) = default;
};

/// Lists the encounters of one kid, one basket or everyone, newest first. It updates as the run
/// plays.
class HistoryModel : public TableModel {
    Q_OBJECT

public:
    enum Subject { OneKid, OneBasket, Everyone, Nothing };

    explicit HistoryModel(TownModel* town);

    /// Chooses whose encounters to list. For a house, which decides nothing, it lists those of its
    /// basket.
    void follow(Subject subject, Resident who = {});
    void follow(TownPick pick) { follow(pick.basket ? OneBasket : OneKid, pick.who); }
    void setSwapsOnly(bool swapsOnly);

    Subject subject() const { return m_subject; }

    /// Returns the followed kid, or the holder of the followed basket, or nullopt if neither is
    /// followed.
    std::optional<TownPick> followed() const;

    /// Returns the text above the list, such as what the followed kid holds now.
    const QString& summary() const { return m_summary; }
    const Encounter& encounter(int row) const { return m_rows.at(static_cast<std::size_t>(row)); }

signals:
    void changed();

private:
    std::size_t rows() const override { return m_rows.size(); }
    QString text(std::size_t row, int column) const override;
    void refresh();
    /// Lists the encounters in `trail`, which are those of the followed kid or basket.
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
