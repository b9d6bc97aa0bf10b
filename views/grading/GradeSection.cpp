#include "views/grading/GradeSection.h"

#include "views/grading/OfferBanner.h"
#include "views/grading/TeamTable.h"
#include "views/grading/TotalsHistogram.h"
#include "views/page/WaitForTasks.h"

#include <QDir>
#include <QHeaderView>
#include <QShortcut>
#include <QStyledItemDelegate>

namespace playbench {
namespace {

/// Adds vertical padding, so that rows of wrapped text do not touch.
class PaddedRowDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        return QStyledItemDelegate::sizeHint(option, index) + QSize(0, theme::grid);
    }
};

} // namespace

GradeSection::GradeSection(GradebookModel* graded, TeamSelection* chosen, QWidget* page)
    : Section(page), m_gradebook(graded), m_selection(chosen) {
    buildMainArea();
    buildPanel();
    buildRunBar();
    graded->chooseExercise(m_exercise->choice()); // restores the last choice
    connect(graded, &GradebookModel::changed, this, &GradeSection::showState);
    connect(m_exercise, &ExerciseChooser::chosen, this, [this](const ExerciseChoice& choice) {
        m_gradebook->chooseExercise(choice);
        waitForFiles();
    });
    showState();
}

QString GradeSection::command() {
    m_gradebook->file().save();
    waitForFiles();
    const auto settings = m_nim->read();
    return settings ? m_gradebook->gradeCommand(*settings) : QString();
}

void GradeSection::buildMainArea() {
    m_table = makeTeamTable(m_selection, tr("Teams"));
    m_table->setSortingEnabled(true);
    m_table->sortByColumn(TeamTableModel::Team, Qt::AscendingOrder);
    connect(m_table, &QTableView::clicked, this, &GradeSection::teamOpened);
    connect(m_table, &QTableView::activated, this, &GradeSection::teamOpened);

    QTableView* failures =
        makeTable(&m_failures, tr("Most failed items"), FailureTableModel::Cause);
    failures->setWordWrap(true);
    failures->setItemDelegate(new PaddedRowDelegate(failures));
    failures->setSelectionMode(QAbstractItemView::NoSelection);
    failures->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    failures->verticalHeader()->setSectionResizeMode(QHeaderView::ResizeToContents);
    failures->horizontalHeader()->setMaximumSectionSize(20 * theme::grid);

    auto* teams = new Card(m_table);
    auto* failed = new Card(failures);
    auto* histogram = new Card(new TotalsHistogram(m_gradebook));
    for (QWidget* card : std::initializer_list<QWidget*>{teams, failed, histogram, m_overview}) {
        card->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    }
    m_overview->setLayout(makeRow({{failed, 2}, {histogram, 1}}));
    mainArea->setSpacing(theme::grid);
    addTo(mainArea,
          {new OfferBanner(m_gradebook), m_options, m_news, m_notice, {teams, 3}, {m_overview, 2}});
}

void GradeSection::buildPanel() {
    panel->addWidget(m_exercise);
    panel->addWidget(m_nim);
    panel->addStretch();
    panel->addWidget(m_sample);
    panel->addWidget(m_choose);
    connect(m_sample, &QPushButton::clicked, this, [this] {
        m_gradebook->openSample();
        waitForFiles();
        if (m_gradebook->isSample()) {
            grade();
        }
    });
}

void GradeSection::buildRunBar() {
    m_export->setMenu(m_exports);
    addShortcut(m_main, Qt::Key_F5);
    addShortcut(m_next, Qt::Key_F8);
    new QShortcut(Qt::SHIFT | Qt::Key_F5, m_main, m_gradebook, &GradebookModel::stop);
    addTo(runBar, {m_main, m_next, m_export});
    runBar->addSpacing(theme::grid);
    runBar->addWidget(m_status, 1);
    connect(m_main, &QPushButton::clicked, this, [this] {
        if (m_gradebook->isBusy()) {
            m_gradebook->stop();
        } else {
            grade();
        }
    });
    connect(m_next, &QPushButton::clicked, this, &GradeSection::nextWanted);
    connect(m_exports, &ExportMenu::exported, this,
            [this](const QString& summary, const QStringList& warnings) {
                showNotes(summary, warnings.join(' '));
            });
}

void GradeSection::saveMarkingAs(const QString& path) {
    m_gradebook->saveMarkingAs(path, m_nim->read().value_or(m_gradebook->marking().settings));
    waitForFiles();
}

void GradeSection::waitForFiles() {
    waitForTasks(m_gradebook->file().tasks());
}

void GradeSection::grade() {
    if (const auto settings = m_nim->read()) {
        m_gradebook->grade(*settings);
    }
}

void GradeSection::showNotes(const QString& news, const QString& problem) {
    setTextOrHide(m_news, news);
    setTextOrHide(m_notice, problem);
}

QString GradeSection::advice() const {
    if (m_gradebook->isSample()) {
        return m_sample->isHidden()
                   ? tr("Drop your class's folder or zip on this window.")
                   : tr("This is an invented class to try it on. For your own, drop "
                        "its folder or zip on this window.");
    }
    QStringList review;
    for (const Marks& team : m_gradebook->marks()) {
        if (!team.reviews.isEmpty()) {
            review << team.submission.team;
        }
    }
    QStringList sentences{newsText(m_gradebook->submissions(), m_gradebook->marking().seen)};
    if (!review.isEmpty()) {
        sentences << tr("Look again at your decisions for: %1.").arg(shortList(review, 8));
    }
    if (m_gradebook->marks().empty() && !m_gradebook->submissions().empty() &&
        !m_gradebook->isBusy()) {
        sentences << tr("Press Grade. Nothing runs until you do.");
    }
    return sentences.join(' ').trimmed();
}

void GradeSection::showState() {
    const std::vector<Marks>& marks = m_gradebook->marks();
    m_exercise->showExercise(m_gradebook->choice().exercise);
    m_sample->setHidden(QDir::isAbsolutePath(m_exercise->choice().exercise));
    m_table->setColumnHidden(TeamTableModel::WinRate,
                             m_gradebook->marking().exercise->rateKey.isEmpty());
    relabel(m_main, m_gradebook->isBusy() ? "stop" : "class",
            m_gradebook->isBusy() ? tr("Stop") : tr("Grade"));
    m_export->setEnabled(!marks.empty());
    m_next->setEnabled(m_selection->countToDecide() > 0);
    m_overview->setVisible(!marks.empty());
    showNotes(advice(), m_gradebook->notice().isEmpty()
                            ? m_gradebook->warnings().mid(0, 3).join(' ')
                            : m_gradebook->notice());

    QString status = tr("%1: %2 of %3 graded, out of %4.")
                         .arg(m_gradebook->title(), countText(marks.size()),
                              countText(m_gradebook->submissions().size(), "team"),
                              outOfText(m_gradebook->marking()));
    if (const std::uint64_t open = m_selection->countToDecide(); open > 0) {
        status += ' ' + tr("%1 for you to decide.").arg(countText(open));
    }
    if (const QStringList& others = m_gradebook->passedOver(); !others.isEmpty()) {
        status += ' ' + tr("Passed over: %1.")
                            .arg(others.size() == 1 ? others.front().right(40)
                                                    : countText(others.size(), "file"));
    }
    m_status->setText(status);
    m_status->setToolTip(m_gradebook->passedOver().isEmpty()
                             ? QString()
                             : plainToolTip(m_gradebook->passedOver().mid(0, 40).join('\n')));
}

} // namespace playbench
