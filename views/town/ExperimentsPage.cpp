#include "views/town/ExperimentsPage.h"

#include "models/engine/town/Sweep.h"
#include "views/town/SweepPlotPanel.h"
#include "views/widgets/ColumnFitter.h"
#include "views/widgets/Remember.h"
#include "views/widgets/SavePath.h"

namespace playbench {
namespace {

/// The list of what to vary has the other settings, and then each preference's share.
constexpr int firstMixChoice = static_cast<int>(Varied::Mix);

/// A blank field leaves the number to the town.
std::optional<std::uint64_t> parseHouseCount(const std::string& text) {
    return splitWords(text).empty() ? std::nullopt : std::optional(housesRange.parse(text));
}

} // namespace

ExperimentsPage::ExperimentsPage()
    : Page(tr("Experiments"), tr("Vary one setting over many towns, and see what it does."),
           {tr("Each value is run as many times as there are replicates. Every run has a generated "
               "town and a seed of its own, and the same sweep seed gives the same runs."),
            tr("Values are a list, such as 8 16 32, or a range with a step, such as 0..100:25."),
            tr("A share is the percentage of kids who have that preference. The rest have the "
               "other three in turn."),
            tr("The band is the 95% interval of the mean. Better off and worse off are each kid's "
               "own verdict on its last basket against its first.")}) {
    buildStage();
    buildPanel();
    buildRunBar();
    offerCommand();
    orderTabs();
    setFocusProxy(m_start);
    connect(&m_sweep, &SweepModel::progressed, this, &ExperimentsPage::showProgress);
    connect(&m_sweep, &SweepModel::failed, this,
            [this](const QString& message) { say(message, Tone::Danger); });
    rememberSettings();
    say(tr("Press Start to run this sweep."), Tone::Muted);
    showProgress();
    // A first sweep shows what the page is for, but a long one must be asked for.
    if (const auto settings = readSettings(); settings && SweepModel::isQuick(*settings)) {
        start();
    }
}

QString ExperimentsPage::command() {
    const auto settings = readSettings();
    return settings ? commandFor(*settings) : QString();
}

/// Of the sweep that was run, since the fields may have changed after it.
QString ExperimentsPage::settingsText() const {
    return m_sweep.runs().empty() ? QString() : commandFor(m_sweep.settings());
}

void ExperimentsPage::buildStage() {
    QTableView* table = makeTable(&m_sweep, tr("Runs"), SweepModel::RunSeed);
    auto* columns = new ColumnFitter(table, std::nullopt);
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

void ExperimentsPage::buildPanel() {
    for (const Preference& preference : builtInPreferences()) {
        m_varied->box()->addItem(tr("Share of %1").arg(qString(preference.name)));
    }
    m_varied->box()->setCurrentIndex(static_cast<int>(SweepSettings{}.varied));
    m_houses->lineEdit()->setPlaceholderText(tr("One for every four kids"));
    for (Field* field : std::initializer_list<Field*>{m_varied, m_values, m_replicates, m_kids,
                                                      m_houses, m_rounds, m_seed}) {
        panel()->addWidget(field);
        if (field == m_values) {
            panel()->addWidget(m_valuesRead);
        }
    }
    panel()->addStretch();
    connect(m_varied, &Field::committed, this, &ExperimentsPage::showVaried);
    connect(m_values->lineEdit(), &QLineEdit::textChanged, this, &ExperimentsPage::showValues);
    for (const Field* field : {m_values, m_houses}) {
        connect(field, &Field::committed, this, &ExperimentsPage::readSettings);
    }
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

void ExperimentsPage::rememberSettings() {
    remember("experiments/vary", m_varied);
    showVaried();
    remember("experiments/values", m_values,
             [this](const std::string& text) { parseSweepValues(varied(), text); });
    remember("experiments/replicates", m_replicates);
    remember("experiments/kids", m_kids);
    remember("experiments/houses", m_houses, parseHouseCount);
    remember("experiments/rounds", m_rounds);
    remember("experiments/seed", m_seed);
}

Varied ExperimentsPage::varied() const {
    return static_cast<Varied>(std::min(m_varied->choice(), firstMixChoice));
}

void ExperimentsPage::showVaried() {
    if (std::exchange(m_valuesAreFor, varied()) != varied()) {
        m_values->setText(qString(usualSweepValues(varied())));
    }
    m_kids->setHidden(varied() == Varied::Kids);
    m_houses->setHidden(varied() == Varied::Houses);
    m_rounds->setHidden(varied() == Varied::Rounds);
}

void ExperimentsPage::showValues() {
    try {
        m_valuesRead->setText(SweepModel::valuesText(parseSweepValues(varied(), m_values->text())));
    } catch (const InputError&) { // half typed, perhaps; the field says more once it is left
        m_valuesRead->setText(tr("Try 8 16 32, or 0..100:25."));
    }
}

/// Reads every field on show, so that each one at fault gets its note.
std::optional<SweepSettings> ExperimentsPage::readSettings() {
    SweepSettings settings;
    settings.varied = varied();
    bool allGood = true;
    const auto take = [&](const Field* field, auto& setting, const auto& value) {
        setting = value ? *value : setting;
        allGood = allGood && (value || field->isHidden());
    };
    take(m_replicates, settings.replicates, m_replicates->value());
    take(m_kids, settings.town.kids, m_kids->value());
    take(m_rounds, settings.town.rounds, m_rounds->value());
    take(m_seed, settings.town.seed, m_seed->value());
    take(m_houses, settings.town.houses,
         m_houses->attempt([this] { return parseHouseCount(m_houses->text()); }));
    take(m_values, settings.values, m_values->attempt([&] {
        auto values = parseSweepValues(varied(), m_values->text());
        sweepRunsRange.check(values.size() * settings.replicates);
        return values;
    }));
    if (varied() == Varied::Mix) {
        settings.town.mix =
            PreferenceMix{static_cast<PreferenceId>(m_varied->choice() - firstMixChoice)};
    }
    return allGood ? std::optional(settings) : std::nullopt;
}

void ExperimentsPage::start() {
    if (const auto settings = readSettings()) {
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
