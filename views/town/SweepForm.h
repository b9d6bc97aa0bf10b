#pragma once

#include "models/support/TaskQueue.h"
#include "views/town/AxisFields.h"

namespace playbench {

/// The settings of a sweep.
class SweepForm : public QWidget {
    Q_OBJECT

public:
    SweepForm();

    /// Reads every field on show, so that each one at fault gets its note.
    std::optional<SweepSettings> read();

    /// Takes a town file's scripts if it has any, and else that very town.
    void openFile(const QString& path);

private:
    enum Source { Generated, WithScripts, OwnTown, Either };

    void chooseSource();
    void load(Source source);
    void showTowns(TownSettings towns);
    void showFields();

    TownSettings m_towns; ///< what the file gives
    QString m_path;
    ChoiceField* m_source = new ChoiceField(
        tr("Towns"), {tr("Generated"), tr("With a file's scripts"), tr("The town in a file")});
    QLabel* m_fileName = makeLabel({}, theme::Type::Body, Tone::Muted);
    AxisFields* m_axis = new AxisFields(tr("Vary"), tr("Values"), false);
    AxisFields* m_by = new AxisFields(tr("And also"), tr("Its values"), true);
    NumberField* m_replicates =
        new NumberField(tr("Replicates"), replicatesRange, SweepSettings::usualReplicates);
    NumberField* m_kids = new NumberField(tr("Kids"), kidsRange, TownSettings{}.kids);
    TextField* m_houses = new TextField(tr("Houses"), {});
    TextField* m_shares = new TextField(tr("Fixed shares of the kids"), {});
    NumberField* m_rounds = new NumberField(tr("Rounds"), roundsRange, TownSettings{}.rounds);
    SeedField* m_seed = new SeedField;
    TaskQueue m_loading;
};

} // namespace playbench
