#pragma once

#include "models/town/TownModel.h"
#include "views/town/EncounterWidget.h"
#include "views/widgets/Field.h"
#include "views/widgets/Page.h"

namespace playbench {

/// Halloween: kids go from door to door and meet each other, swapping baskets.
class TownPage : public Page {
    Q_OBJECT

public:
    TownPage();
    ~TownPage() override { dismantle(); }

    TownModel& model() { return m_town; }

    void openRun(const TownSettings& run) { m_town.reset(run); }

private:
    static constexpr std::uint64_t firstKids = 8;

    void buildStage();
    void buildPanel();
    void buildRunBar();
    void reset();
    void showProgress();

    NumberField* m_kids = new NumberField(tr("Kids"), kidsRange, firstKids);
    NumberField* m_houses = new NumberField(tr("Houses"), housesRange, usualHouseCount(firstKids));
    SeedField* m_seed = new SeedField;
    TownModel m_town{{.kids = firstKids, .seed = *m_seed->value()}};
    EncounterWidget* m_encounter = new EncounterWidget(&m_town);
    QLabel* m_progress = makeCaption({}, theme::Type::Body, Tone::Muted);
    QLabel* m_drawn = makeCaption({}, theme::Type::Body, Tone::Muted);
};

} // namespace playbench
