#pragma once

#include "models/town/SweepModel.h"
#include "views/widgets/Field.h"
#include "views/widgets/Page.h"

#include <QProgressBar>

namespace playbench {

/// Many Halloween towns side by side: vary one setting, and see what it does.
class ExperimentsPage : public Page {
    Q_OBJECT

public:
    ExperimentsPage();

    SweepModel& model() { return m_sweep; }

    QString command() override;
    QString settingsText() const override;

signals:
    void runChosen(const playbench::TownSettings& run);

private:
    void buildStage();
    void buildPanel();
    void buildRunBar();
    void rememberSettings();
    Varied varied() const;

    void showVaried();
    void showValues();
    std::optional<SweepSettings> readSettings();
    void start();
    void showProgress();
    void exportRuns();
    void say(const QString& text, Tone tone);

    SweepModel& m_sweep = own<SweepModel>();
    ChoiceField* m_varied = new ChoiceField(tr("Vary"), SweepModel::settingTitles());
    std::optional<Varied> m_valuesAreFor;
    TextField* m_values = new TextField(tr("Values"), {});
    QLabel* m_valuesRead = makeLabel({}, theme::Type::Body, Tone::Muted);
    NumberField* m_replicates =
        new NumberField(tr("Replicates"), replicatesRange, SweepSettings{}.replicates);
    NumberField* m_kids = new NumberField(tr("Kids"), kidsRange, TownSettings{}.kids);
    TextField* m_houses = new TextField(tr("Houses"), {});
    NumberField* m_rounds = new NumberField(tr("Rounds"), roundsRange, TownSettings{}.rounds);
    SeedField* m_seed = new SeedField;
    QPushButton* m_start = makeButton("play", tr("Start"), Emphasis::Primary);
    QPushButton* m_stop = makeButton("stop", tr("Stop"));
    QPushButton* m_export = makeButton("save", tr("Export CSV"));
    QProgressBar* m_progress = new QProgressBar;
    QLabel* m_count = makeCaption({}, theme::Type::Body, Tone::Muted);
    QLabel* m_message = makeLabel();
};

} // namespace playbench
