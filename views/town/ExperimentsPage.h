#pragma once

#include "models/engine/town/TownFile.h"
#include "models/town/SweepModel.h"
#include "views/town/SweepForm.h"
#include "views/widgets/Page.h"

#include <QProgressBar>

namespace playbench {

/// Many Halloween towns side by side: vary one or two settings, and see what they do.
class ExperimentsPage : public Page {
    Q_OBJECT

public:
    ExperimentsPage();

    SweepModel& model() { return m_sweep; }

    QString command() override;
    QString settingsText() const override;

    /// A town that is dropped here is swept, or lends its scripts.
    bool wants(const QString& path) const override { return isTownFileName(path); }
    void open(const QString& path) override { m_form->openFile(path); }

signals:
    void runChosen(const playbench::TownSettings& run);

private:
    void buildStage();
    void buildRunBar();
    void start();
    void showProgress();
    void exportRuns();
    void say(const QString& text, Tone tone);

    SweepModel& m_sweep = own<SweepModel>();
    SweepForm* m_form = new SweepForm;
    QPushButton* m_start = makeButton("play", tr("Start"), Emphasis::Primary);
    QPushButton* m_stop = makeButton("stop", tr("Stop"));
    QPushButton* m_export = makeButton("save", tr("Export CSV"));
    QProgressBar* m_progress = new QProgressBar;
    QLabel* m_count = makeCaption({}, theme::Type::Body, Tone::Muted);
    QLabel* m_message = makeLabel();
};

} // namespace playbench
