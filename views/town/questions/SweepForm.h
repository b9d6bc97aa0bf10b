#pragma once

#include "models/town/TownDocument.h"
#include "models/town/questions/Questions.h"
#include "views/town/questions/AxisField.h"

namespace playbench {

/// The form for a sweep: many runs of a town, with one or two settings varied.
class SweepForm : public QWidget {
    Q_OBJECT

public:
    SweepForm(const TownModel* town, const TownDocument* document);

    /// Returns the field that chooses generated towns or the current one. It is not in the form's
    /// layout, so that it can stay in view.
    Field* townsField() const { return m_towns; }

    void fillIn(const Question& question);

    /// Returns the form's settings, or nullopt if any are invalid. Each invalid field shows its
    /// error.
    std::optional<SweepSettings> read();
    Topic topic() const { return static_cast<Topic>(m_topic->choice()); }

signals:
    /// Emitted when the user finishes changing any field.
    void committed();

private:
    void followTown();
    void showFields();
    /// Returns the base settings of the towns to simulate, before the form's fields are applied.
    TownSettings towns() const;

    const TownModel* m_town;
    const TownDocument* m_document;
    bool m_comparesChanges = false;
    ChoiceField* m_towns =
        new ChoiceField(tr("Ask about"), {tr("Generated towns"), tr("The town in the village")});
    ChoiceField* m_topic = new ChoiceField(tr("Measure"), {});
    AxisField* m_axis = new AxisField(tr("Vary"), tr("Values"), tr("Nothing"));
    AxisField* m_by = new AxisField(tr("And also"), tr("Its values"), tr("Nothing else"));
    NumberField* m_kids = new NumberField(tr("Kids"), kidsRange, TownSettings{}.kids);
    TextField* m_houses = new TextField(tr("Houses"), {});
    TextField* m_shares = new TextField(tr("Fixed shares, %"), {});
    NumberField* m_rounds = new NumberField(tr("Rounds"), roundsRange, TownSettings{}.rounds);
    NumberField* m_replicates = new NumberField(tr("Runs of each"), replicatesRange, 500);
    SeedField* m_seed = new SeedField;
};

} // namespace playbench
