#include "views/town/ExperimentsPage.h"

#include "models/engine/town/Sweep.h"
#include "views/town/SweepPlotPanel.h"
#include "views/widgets/ColumnFitter.h"
#include "views/widgets/SavePath.h"

namespace playbench {

ExperimentsPage::ExperimentsPage()
    : Page(tr("Experiments"), tr("Vary one or two settings over many towns."),
           {tr("Each value is run as many times as there are replicates. Every run has a generated "
               "town and a seed of its own, and the same sweep seed gives the same runs."),
            tr("Values are a list, such as 8 16 32, or a range with a step, such as 0..100:25."),
            tr("A share is the percentage of kids who have that preference. The rest have the "
               "other built-in ones in turn."),
            tr("A town file can lend its scripts to the generated towns, or be run itself on many "
               "seeds. A town has settled when no basket can change hands any more."),
            tr("The band is the 95% interval of the mean. Better off and worse off are each kid's "
               "own verdict on its last basket against its first.")}) {
    buildStage();
    panel()->addWidget(m_form);
    panel()->addStretch();
    buildRunBar();
    offerCommand();
    orderTabs();
    setFocusProxy(m_start);
    connect(&m_sweep, &SweepModel::progressed, this, &ExperimentsPage::showProgress);
    connect(&m_sweep, &SweepModel::failed, this,
            [this](const QString& message) { say(message, Tone::Danger); });
    say(tr("Press Start to run this sweep."), Tone::Muted);
    showProgress();
    // A first sweep shows what the page is for, but a long one must be asked for.
    if (const auto settings = m_form->read(); settings && SweepModel::isQuick(*settings)) {
        start();
    }
}

QString ExperimentsPage::command() {
    const auto settings = m_form->read();
    return settings ? commandFor(*settings) : QString();
}

/// Of the sweep that was run, since the fields may have changed after it.
QString ExperimentsPage::settingsText() const {
    return m_sweep.runs().empty() ? QString() : commandFor(m_sweep.settings());
}

void ExperimentsPage::buildStage() {
    QTableView* table = makeTable(&m_sweep, tr("Runs"), SweepModel::RunSeed);
    auto* columns = new ColumnFitter(table, SweepModel::RunSeed);
    connect(&m_sweep, &SweepModel::progressed, columns, [this, columns, shown = 0]() mutable {
        // At the first rows and the last, so that the columns do not jump about meanwhile.
        const int before = std::exchange(shown, m_sweep.rowCount());
        if (before == 0 || !m_sweep.isRunning()) {
            columns->fit();
        }
    });
    QPushButton* open = makeButton("town", tr("Open run"));
    const auto openCurrent = [this, table] {
        emit runChosen(m_sweep.settings().settingsOf(
            static_cast<std::uint64_t>(std::max(0, table->currentIndex().row()))));
    };
    connect(table, &QTableView::activated, this, openCurrent);
    connect(open, &QPushButton::clicked, this, openCurrent);
    connect(m_export, &QPushButton::clicked, this, &ExperimentsPage::exportRuns);
    addShortcut(m_export, Qt::CTRL | Qt::Key_E);
    const auto enableOpen = [=] { open->setEnabled(table->selectionModel()->hasSelection()); };
    connect(table->selectionModel(), &QItemSelectionModel::selectionChanged, open, enableOpen);
    connect(&m_sweep, &SweepModel::progressed, open, enableOpen);
    enableOpen();

    auto* buttons = new QHBoxLayout;
    buttons->addWidget(open);
    buttons->addStretch();
    buttons->addWidget(m_export);
    auto* runs = new Card(table);
    runs->column()->addWidget(m_message);
    runs->column()->addLayout(buttons);
    auto* plot = new SweepPlotPanel(&m_sweep);
    for (QWidget* card : std::initializer_list<QWidget*>{plot, runs}) {
        card->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    }
    stage()->addWidget(plot, 4);
    stage()->addWidget(runs, 3);
}

void ExperimentsPage::buildRunBar() {
    m_progress->setAccessibleName(tr("Progress"));
    runBar()->addWidget(m_start);
    runBar()->addWidget(m_stop);
    runBar()->addWidget(m_progress, 1);
    runBar()->addWidget(m_count);
    m_count->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    m_count->setMinimumWidth(20 * theme::grid);
    describeKeys({{tr("Enter"), tr("In the table, open the run as a town")}});
    addShortcut(m_start, Qt::Key_F5);
    addShortcut(m_stop, Qt::SHIFT | Qt::Key_F5);
    connect(m_start, &QPushButton::clicked, this, &ExperimentsPage::start);
    connect(m_stop, &QPushButton::clicked, &m_sweep, &SweepModel::stop);
}

void ExperimentsPage::start() {
    if (const auto settings = m_form->read()) {
        say({}, Tone::Muted);
        m_sweep.start(*settings);
    }
}

void ExperimentsPage::showProgress() {
    const std::uint64_t done = m_sweep.runs().size();
    const std::uint64_t all = m_sweep.settings().runs();
    m_stop->setEnabled(m_sweep.isRunning());
    m_export->setEnabled(done > 0);
    m_progress->setMaximum(std::max(1, static_cast<int>(all))); // 0 would animate for ever
    m_progress->setValue(static_cast<int>(done));
    m_count->setVisible(all > 0);
    m_count->setText(
        (done < all && !m_sweep.isRunning() ? tr("Stopped at %1 of %2") : tr("%1 of %2"))
            .arg(countText(done), countText(all, "run")));
}

void ExperimentsPage::exportRuns() {
    const QString path = askSavePath(this, tr("Export runs"), "sweep.csv", {tr("Table (*.csv)")});
    try {
        if (!path.isEmpty()) {
            m_sweep.exportCsv(path);
            say(tr("Saved %1 in %2").arg(countText(m_sweep.runs().size(), "run"), path),
                Tone::Good);
        }
    } catch (const std::runtime_error& error) {
        say(qString(error.what()), Tone::Danger);
    }
}

void ExperimentsPage::say(const QString& text, Tone tone) {
    m_message->setText(text);
    m_message->setHidden(text.isEmpty());
    setTone(m_message, tone);
}

} // namespace playbench
