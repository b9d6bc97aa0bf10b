#include "views/town/questions/QuestionsPanel.h"

#include "views/page/SavePath.h"
#include "views/widgets/ColumnFitter.h"

namespace playbench {

QuestionsPanel::QuestionsPanel(Page* page, SweepModel* sweep, const TownModel* town,
                               const TownDocument* document)
    : m_page(page), m_sweep(sweep), m_town(town), m_document(document),
      m_form(new SweepForm(town, document)) {
    QLayout* answer = makeColumn({{m_figure, 2}, {makeRuns(), 1}});
    setLayout(makeRow({makeSide(), {answer, 1}}));
    buildControls();
    connect(m_questions, &QListWidget::itemSelectionChanged, this, [this] {
        for (const QListWidgetItem* chosen : m_questions->selectedItems()) {
            m_form->fillIn(readyQuestions().at(static_cast<std::size_t>(m_questions->row(chosen))));
            ask();
        }
    });
    connect(document, &TownDocument::changed, this, &QuestionsPanel::askIfOutOfDate);
    connect(m_form, &SweepForm::committed, this, &QuestionsPanel::ask);
    connect(sweep, &SweepModel::progressed, this, &QuestionsPanel::showProgress);
    connect(sweep, &SweepModel::failed, this, [this](const QString& message) {
        m_figure->showAnswer({tr("No answer"), message}, {});
    });
}

QWidget* QuestionsPanel::makeSide() {
    setUpWrappingList(m_questions, tr("Questions"));
    m_questions->setFont(theme::font(theme::Type::Strong));
    for (const Question& question : readyQuestions()) {
        (new QListWidgetItem(question.title, m_questions))->setSizeHint({0, 5 * theme::grid});
    }
    m_questions->setFixedHeight(m_questions->count() * 5 * theme::grid + 4);
    QWidget* area = makeScrollArea(m_form);
    showWhileChecked(m_showSettings, area);
    connect(m_showSettings, &QPushButton::toggled, m_questions, &QWidget::setHidden);

    auto* side = new Card(m_questions);
    addTo(side->column(), {m_form->townsField(), m_showSettings, {area, 1}});
    side->column()->addStretch();
    side->setFixedWidth(30 * theme::grid);
    return side;
}

QWidget* QuestionsPanel::makeRuns() {
    QTableView* table = makeTable(m_sweep, tr("Runs"), SweepModel::Setting);
    new ColumnFitter(table, SweepModel::Setting);
    QPushButton* open = makeButton("town", tr("Open in the village"));
    QPushButton* save = makeButton("save", tr("Export CSV"));
    const auto openCurrent = [this, table] {
        if (m_sweep->rowCount() > 0) {
            emit runChosen(
                m_sweep->runAt(static_cast<std::size_t>(std::max(0, table->currentIndex().row()))));
        }
    };
    connect(table, &QTableView::activated, this, openCurrent);
    connect(open, &QPushButton::clicked, this, openCurrent);
    connect(save, &QPushButton::clicked, this, &QuestionsPanel::exportRuns);
    auto* runs = new Card(table);
    runs->column()->addLayout(makeRow({open, spacer, save}));
    runs->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    showWhileChecked(m_showRuns, runs);
    return runs;
}

void QuestionsPanel::buildControls() {
    QToolButton* previous = makeIconButton("previous", tr("Previous question"));
    QPushButton* next = makeButton({}, tr("Next question"));
    QPushButton* save = makeButton("save", tr("Save figure"));
    m_controls->setLayout(
        makeRow({m_ask, previous, next, m_stop, {m_count, 1}, m_showRuns, save}, theme::grid / 2));
    m_count->setAlignment(Qt::AlignCenter);
    m_controls->setFocusProxy(m_ask);
    const auto move = [this](int by) {
        const int count = m_questions->count() - (m_document->beforeChanges() ? 0 : 1);
        m_questions->setCurrentRow((m_questions->currentRow() + by + count) % count);
    };
    onPress(next, Qt::Key_F6, this, [move] { move(1); });
    onPress(previous, Qt::SHIFT | Qt::Key_F6, this, [move] { move(-1); });
    onPress(m_ask, Qt::Key_F5, this, &QuestionsPanel::ask);
    onPress(m_stop, Qt::SHIFT | Qt::Key_F5, m_sweep, &SweepModel::stop);
    connect(save, &QPushButton::clicked, m_page, &Page::askToSavePicture);
}

void QuestionsPanel::askIfOutOfDate() {
    m_questions->setRowHidden(m_questions->count() - 1, !m_document->beforeChanges());
    const SweepSettings& asked = m_sweep->settings();
    const auto& town = m_town->simulation().verdicts();
    const bool isOfAnotherTown =
        asked.town.own ? asked.town.own != town && asked.before != town
                       : asked.town.scriptSource && asked.town.scriptSource != m_town->sharedTown();
    if (isVisible() && (asked.points() == 0 || isOfAnotherTown)) {
        ask();
    }
}

QString QuestionsPanel::command() {
    const auto settings = m_form->read();
    return settings ? commandFor(*settings) : QString();
}

void QuestionsPanel::ask() {
    if (const auto settings = m_form->read()) {
        m_topic = m_form->topic();
        m_townName = m_document->isModified() ? tr("%1, edited").arg(m_document->title())
                                              : m_document->title();
        m_sweep->start(*settings);
    } else {
        m_sweep->start({});
        m_showSettings->setChecked(true);
        m_figure->showAnswer({tr("No answer"), tr("Correct the marked setting.")}, {});
    }
}

void QuestionsPanel::showProgress() {
    const std::uint64_t done = m_sweep->runs().size();
    const std::uint64_t all = m_sweep->settings().runs();
    m_stop->setVisible(m_sweep->isRunning());
    m_count->setText(done == all
                         ? countText(all, "run")
                         : (m_sweep->isRunning() ? tr("%1 of %2") : tr("Stopped at %1 of %2"))
                               .arg(countText(done), countText(all, "run")));
    if (m_sweep->isRunning() && done > 0) {
        m_redraw.request();
    } else {
        m_redraw.runNow();
    }
}

void QuestionsPanel::showAnswer() {
    if (m_sweep->settings().points() == 0) {
        return;
    }
    SweepAnswer answer = answerOf(m_sweep->settings(), m_sweep->runs(), m_topic, m_townName);
    if (!m_sweep->isRunning() && m_sweep->runs().size() < m_sweep->settings().points()) {
        answer.sentence = tr("Stopped before there was an answer.");
    }
    m_figure->showAnswer(answer, m_sweep->settings());
    const QSignalBlocker notTheUser(m_questions);
    m_questions->setCurrentItem(m_questions->findItems(answer.question, Qt::MatchExactly).value(0),
                                QItemSelectionModel::ClearAndSelect);
}

void QuestionsPanel::exportRuns() {
    const QString path = askSavePath(this, tr("Export runs"), "sweep.csv", {tr("Table (*.csv)")});
    try {
        if (!path.isEmpty()) {
            m_sweep->exportCsv(path, m_document->file());
            m_page->announce(
                tr("Saved %1 in %2").arg(countText(m_sweep->runs().size(), "run"), path));
        }
    } catch (const std::runtime_error& error) {
        m_page->announce(messageOf(error));
    }
}

} // namespace playbench
