#include "views/grading/teams/TeamsSection.h"

#include "views/grading/TeamTable.h"
#include "views/grading/teams/OverrideDialog.h"
#include "views/grading/teams/PartnerDialog.h"
#include "views/grading/teams/PointListDialog.h"
#include "views/grading/teams/TeamDialog.h"

namespace playbench {

TeamsSection::TeamsSection(GradebookModel* gradebook, TeamSelection* chosen, QWidget* page)
    : Section(page), m_gradebook(gradebook), m_selection(chosen) {
    buildMainArea();
    buildRunBar();
    connect(chosen, &TeamSelection::changed, this, &TeamsSection::showState);
    showState();
}

void TeamsSection::buildMainArea() {
    m_list = makeTeamTable(m_selection, tr("Team list"));
    for (const int column : {TeamTableModel::Students, TeamTableModel::Ids, TeamTableModel::Note,
                             TeamTableModel::WinRate}) {
        m_list->hideColumn(column);
    }
    auto* list = new Card(m_list);
    list->setFixedWidth(25 * theme::grid);
    auto* report = new Card;
    report->column()->addWidget(m_report, 1);
    report->column()->addWidget(m_decisions);
    for (QWidget* card : std::initializer_list<QWidget*>{report, m_source, m_versions}) {
        card->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    }
    addTo(m_work, {{report, 5}, {m_source, 6}, {m_versions, 10}});
    mainArea->addLayout(makeRow({list, {m_work, 1}}));

    connect(m_list, &QTableView::activated, m_points, &QPushButton::click);
    connect(m_report, &MarksView::placeChosen, m_source, &SourcePanel::goTo);
    connect(m_versions, &VersionsPanel::chosen, this, [this](const QString& path) {
        Decisions edited = decisions();
        edited.use << path;
        m_list->setFocus(); // the button is about to go
        m_gradebook->decide(QString(m_selection->marks()->submission.team), edited);
    });
}

void TeamsSection::buildRunBar() {
    addShortcut(m_next, Qt::Key_F8);
    addTo(runBar, {m_next, m_points, m_adjust, m_partners, m_regroup});
    runBar->addSpacing(theme::grid);
    runBar->addWidget(m_status, 1);
    connect(m_next, &QPushButton::clicked, this, &TeamsSection::nextWanted);
    connect(m_points, &QPushButton::clicked, this, &TeamsSection::setPoints);
    connect(m_adjust, &QPushButton::clicked, this, &TeamsSection::adjust);
    connect(m_partners, &QPushButton::clicked, this, &TeamsSection::pickPartners);
    connect(m_regroup, &QPushButton::clicked, this, &TeamsSection::regroup);
}

void TeamsSection::openDialog(QDialog* dialog) {
    connect(m_gradebook, &GradebookModel::markingLoaded, dialog,
            &QDialog::reject); // it is out of date
    dialog->open();
}

Decisions TeamsSection::decisions() const {
    return m_gradebook->marking().teams.value(m_selection->marks()->submission.team);
}

void TeamsSection::setPoints() {
    auto* dialog = new OverrideDialog(*m_selection->marks(), decisions(), m_list);
    connect(dialog, &OverrideDialog::decided, this,
            [this, team = m_selection->marks()->submission.team](const Decisions& edited) {
                m_gradebook->decide(team, edited);
            });
    openDialog(dialog);
}

void TeamsSection::adjust() {
    const QString team = m_selection->marks()->submission.team;
    QStringList reasons;
    for (const Decisions& other : m_gradebook->marking().teams) {
        std::ranges::transform(other.adjustments, std::back_inserter(reasons), &NamedPoints::text);
    }
    reasons.removeDuplicates();
    const auto store = [this, team](const QList<NamedPoints>& adjustments) {
        m_gradebook->edit(
            [=](MarkingScheme& marking) { marking.teams[team].adjustments = adjustments; });
    };
    openDialog(new PointListDialog(
        {tr("Adjustments"),
         tr("Add points to the total of %1, or take some away, as with -2.").arg(team),
         tr("Reason"), true, reasons},
        decisions().adjustments, store, m_list));
}

void TeamsSection::pickPartners() {
    const QString team = m_selection->marks()->submission.team;
    auto* dialog =
        new PartnerDialog(m_gradebook->match().value(), m_selection->team().value(), team, m_list);
    connect(dialog, &PartnerDialog::picked, this, [this, team](const QStringList& ids) {
        m_gradebook->edit([=](MarkingScheme& marking) { marking.setPartners(team, ids); });
    });
    openDialog(dialog);
}

void TeamsSection::regroup() {
    auto* dialog =
        new TeamDialog(m_selection->marks()->submission, m_gradebook->submissions(), m_list);
    connect(dialog, &TeamDialog::regrouped, this, [this](const QList<QStringList>& rows) {
        m_gradebook->edit([rows](MarkingScheme& marking) { marking.setRows(rows); });
    });
    openDialog(dialog);
}

void TeamsSection::showState() {
    const Marks* marks = m_selection->marks();
    const auto row = m_selection->team();
    const Submission* team = row ? &m_gradebook->submissions()[*row] : nullptr;
    for (QPushButton* button : {m_points, m_adjust, m_partners, m_regroup}) {
        button->setEnabled(marks != nullptr);
    }
    m_partners->setVisible(m_gradebook->match().has_value());
    const std::uint64_t open = m_selection->countToDecide();
    m_next->setEnabled(!m_gradebook->marks().empty());
    setTone(m_status, m_gradebook->notice().isEmpty() ? Tone::Muted : Tone::Danger);
    if (!m_gradebook->notice().isEmpty()) {
        m_status->setText(tr("See the problem on the Class tab."));
    } else if (m_gradebook->isBusy()) {
        m_status->setText(tr("Grading…"));
    } else {
        m_status->setText(open > 0 ? tr("%1 to decide").arg(countText(open)) : QString());
    }
    showReport();

    const bool mustChoose = marks != nullptr && !marks->conflicts.isEmpty();
    m_work->setDirection(mustChoose ? QBoxLayout::TopToBottom : QBoxLayout::LeftToRight);
    m_source->setHidden(mustChoose);
    m_versions->setVisible(mustChoose);
    if (mustChoose) {
        m_versions->showVersions(*team, marks->conflicts.front());
    } else {
        m_source->showTeam(team, marks, m_gradebook->isSample(), m_report->firstPlace());
    }
}

void TeamsSection::showReport() {
    if (const Marks* marks = m_selection->marks()) {
        return m_report->showReport(reportOf(*marks, m_gradebook->marking(), Audience::Instructor));
    }
    if (const auto student = m_selection->student()) {
        const StudentMatch& match = m_gradebook->match().value();
        return m_report->showReport(
            {match.studentText(*student),
             {{tr("This student handed in nothing, and gets no mark unless you give one.")},
              {match.places()[*student].isInDoubt
                   ? tr("Their name fits a team. If they are in it, choose that team and press "
                        "Partners.")
                   : tr("If they are in a team, choose that team and press Partners."),
               "muted"}}});
    }
    m_report->showMessage(m_gradebook->isBusy()
                              ? tr("A team's report appears here when it has been graded.")
                              : tr("Press Grade, on the Class tab. Nothing runs until you do."));
}

} // namespace playbench
