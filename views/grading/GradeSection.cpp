#include "views/grading/GradeSection.h"

#include "models/engine/jobs/Job.h"
#include "views/grading/OverrideDialog.h"
#include "views/grading/TeamDialog.h"
#include "views/grading/TotalsHistogram.h"
#include "views/widgets/Card.h"
#include "views/widgets/SavePath.h"

#include <QFileDialog>
#include <QHeaderView>
#include <QMenu>
#include <QShortcut>

namespace playbench {

GradeSection::GradeSection(GradebookModel* graded, QWidget* page)
    : Section(page), m_gradebook(graded) {
    m_sorted.setSourceModel(graded);
    m_sorted.setSortRole(GradebookModel::sortRole);
    buildStage();
    buildPanel();
    buildRunBar();
    connect(graded, &GradebookModel::changed, this, &GradeSection::showState);
    connect(m_exercise, &ExerciseChooser::chosen, graded, &GradebookModel::chooseExercise);
    showState();
}

QString GradeSection::command() {
    const auto settings = m_nim->read();
    return settings ? m_gradebook->gradeCommand(*settings) : QString();
}

void GradeSection::buildStage() {
    m_table = makeTable(&m_sorted, tr("Teams"), GradebookModel::Team);
    m_table->horizontalHeader()->setMaximumSectionSize(24 * theme::grid);
    m_table->setSortingEnabled(true);
    m_table->sortByColumn(GradebookModel::Team, Qt::AscendingOrder);
    connect(m_table->selectionModel(), &QItemSelectionModel::currentRowChanged, this,
            &GradeSection::showReport);

    connect(m_table, &QTableView::activated, m_override, &QPushButton::click);

    auto* teams = new Card(m_table);
    auto* report = new Card(m_report);
    auto* histogram = new Card(new TotalsHistogram(m_gradebook));
    for (QWidget* card : {teams, report, histogram}) {
        card->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    }
    auto* bottom = new QHBoxLayout;
    bottom->addWidget(report, 2);
    bottom->addWidget(histogram, 1);
    stage->addWidget(m_notice);
    stage->addWidget(teams, 4);
    stage->addLayout(bottom, 5);
}

void GradeSection::buildPanel() {
    panel->addWidget(m_exercise);
    panel->addWidget(m_nim);
    panel->addStretch();
    panel->addWidget(m_sample);
    panel->addWidget(m_choose);
    connect(m_sample, &QPushButton::clicked, this, [this] {
        m_gradebook->openSample();
        grade();
    });
}

void GradeSection::buildRunBar() {
    auto* exports = new QMenu(m_export);
    addExports(exports);
    m_export->setMenu(exports);
    addShortcut(m_main, Qt::Key_F5);
    new QShortcut(Qt::SHIFT | Qt::Key_F5, m_main, m_gradebook, &GradebookModel::stop);
    runBar->addWidget(m_main);
    runBar->addWidget(m_override);
    runBar->addWidget(m_regroup);
    runBar->addWidget(m_export);
    runBar->addSpacing(theme::grid);
    runBar->addWidget(m_status, 1);
    connect(m_main, &QPushButton::clicked, this,
            [this] { m_gradebook->isBusy() ? m_gradebook->stop() : grade(); });
    connect(m_override, &QPushButton::clicked, this, [this] {
        const QString team = chosenMarks()->submission.team;
        auto* dialog =
            new OverrideDialog(*chosenMarks(), m_gradebook->marking().teams.value(team), m_table);
        connect(dialog, &OverrideDialog::decided, this,
                [this, team](const Decisions& decisions) { m_gradebook->decide(team, decisions); });
        connect(m_gradebook, &GradebookModel::markingLoaded, dialog,
                &QDialog::reject); // it is out of date
        dialog->open();
    });
    connect(m_regroup, &QPushButton::clicked, this, [this] {
        auto* dialog =
            new TeamDialog(chosenMarks()->submission, m_gradebook->submissions(), m_table);
        connect(dialog, &TeamDialog::regrouped, m_gradebook, &GradebookModel::setRows);
        dialog->open();
    });
}

void GradeSection::addExports(QMenu* menu) {
    menu->addAction(tr("Gradebook as CSV…"), this, [this] {
        if (const QString path =
                askSavePath(m_table, tr("Save the gradebook"), "marks", {"CSV (*.csv)"});
            !path.isEmpty()) {
            exportGradebook(path);
        }
    });
    for (const auto& [title, audience] :
         {std::pair{tr("Reports for the teams…"), Audience::Team},
          {tr("Reports that reveal the parameters and seed…"), Audience::Revealed}}) {
        menu->addAction(title, this, [this, chosen = audience] {
            if (const QString folder =
                    QFileDialog::getExistingDirectory(m_table, tr("A folder for the reports"));
                !folder.isEmpty()) {
                exportReports(folder, chosen);
            }
        });
    }
}

void GradeSection::saveMarkingAs(const QString& path) {
    m_gradebook->saveMarkingAs(path, m_nim->read().value_or(m_gradebook->marking().settings));
}

void GradeSection::exportGradebook(const QString& path) {
    exportWith([&] {
        m_gradebook->refuseToOverwrite({{path, tr("the gradebook")}});
        OutputFile file(path);
        writeGradebook(file, m_gradebook->marks(), m_gradebook->marking());
        file.commit();
    });
}

void GradeSection::exportReports(const QString& folder, Audience audience) {
    exportWith([&] {
        for (const QString& path : reportPaths(folder, m_gradebook->submissions())) {
            m_gradebook->refuseToOverwrite({{path, tr("a report")}});
        }
        writeReports(folder, m_gradebook->marks(), m_gradebook->marking(), audience);
    });
}

void GradeSection::exportWith(const std::function<void()>& write) {
    try {
        write();
        showState();
        m_status->setText(tr("Exported %1 of %2.")
                              .arg(countText(m_gradebook->marks().size()),
                                   countText(m_gradebook->submissions().size(), "team")));
    } catch (const std::exception& error) {
        m_notice->setText(qString(error.what()));
        m_notice->show();
    }
}

const Marks* GradeSection::chosenMarks() const {
    const int row = m_sorted.mapToSource(m_table->currentIndex()).row();
    return row >= 0 && row < std::ssize(m_gradebook->marks())
               ? &m_gradebook->marks()[static_cast<std::size_t>(row)]
               : nullptr;
}

void GradeSection::grade() {
    if (const auto settings = m_nim->read()) {
        m_gradebook->grade(*settings);
    }
}

void GradeSection::showState() {
    const std::vector<Marks>& marks = m_gradebook->marks();
    const Exercise& exercise = *m_gradebook->marking().exercise;
    m_exercise->showExercise(m_gradebook->choice().exercise);
    m_sample->setHidden(QDir::isAbsolutePath(m_exercise->choice().exercise));
    m_table->setColumnHidden(GradebookModel::WinRate, exercise.rateKey.isEmpty());
    relabel(m_main, m_gradebook->isBusy() ? "stop" : "class",
            m_gradebook->isBusy() ? tr("Stop") : tr("Grade"));
    m_export->setEnabled(!marks.empty());
    m_notice->setText(m_gradebook->notice().isEmpty() ? m_gradebook->warnings().mid(0, 3).join(' ')
                                                      : m_gradebook->notice());
    m_notice->setVisible(!m_notice->text().isEmpty());

    QString status = tr("%1: %2 of %3 graded.")
                         .arg(m_gradebook->title(), countText(marks.size()),
                              countText(m_gradebook->submissions().size(), "team"));
    if (const auto undecided =
            std::ranges::count_if(marks, [](const Marks& team) { return !team.total(); });
        undecided > 0) {
        status += ' ' + tr("%1 for you to decide.").arg(undecided);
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
    if (!marks.empty() && !m_table->currentIndex().isValid()) {
        const auto& teams = m_gradebook->submissions();
        const auto chosen = std::ranges::find(teams, m_chosenTeam, &Submission::team);
        const int row = chosen == teams.end() ? 0 : static_cast<int>(chosen - teams.begin());
        m_table->setCurrentIndex(m_sorted.mapFromSource(m_gradebook->index(row, 0)));
    }
    showReport();
}

void GradeSection::showReport() {
    const Marks* marks = chosenMarks();
    m_override->setEnabled(marks != nullptr);
    m_regroup->setEnabled(marks != nullptr);
    if (marks != nullptr) {
        m_chosenTeam = marks->submission.team;
        return m_report->showMarks(*marks, m_gradebook->marking(), Audience::Instructor);
    }
    QStringList paragraphs{m_gradebook->isBusy()
                               ? tr("A team's report appears here when it has been graded.")
                               : tr("Press Grade. Nothing runs until you do.")};
    if (m_gradebook->isSample() && m_sample->isHidden()) {
        paragraphs = {tr("Drop your class's folder or zip on this window.")};
    } else if (m_gradebook->isSample()) {
        paragraphs << tr("This is an invented class to try it on. For your own, drop its folder or "
                         "zip on this window.");
    }
    if (!m_gradebook->passedOver().isEmpty()) {
        paragraphs << tr("Skipped, because they are not part of any submission:") + '\n' +
                          m_gradebook->passedOver().join('\n');
    }
    m_report->showMessage(paragraphs.join("\n\n"));
}

} // namespace playbench
