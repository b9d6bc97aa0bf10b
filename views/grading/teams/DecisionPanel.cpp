#include "views/grading/teams/DecisionPanel.h"

#include "views/grading/teams/PointListDialog.h"

#include <QMenu>

namespace playbench {

DecisionPanel::DecisionPanel(GradebookModel* gradebook, const TeamSelection* chosen)
    : m_gradebook(gradebook), m_selection(chosen) {
    setLayout(makeColumn({m_confirm, m_chooseAgain, m_accept, m_excuse, m_comment, m_mark},
                         theme::grid / 2));
    QToolButton* earlier = m_comment->addButton("paste", tr("Use an earlier comment"));
    auto* menu = new QMenu(earlier);
    earlier->setMenu(menu);
    earlier->setPopupMode(QToolButton::InstantPopup);
    connect(menu, &QMenu::aboutToShow, this, [this, menu] { offerComments(menu); });
    connectControls();
    connect(chosen, &TeamSelection::changed, this, &DecisionPanel::showState);
    showState();
}

void DecisionPanel::connectControls() {
    connect(m_confirm, &QPushButton::clicked, this,
            [this] { m_gradebook->confirm(m_selection->team().value()); });
    connect(m_chooseAgain, &QPushButton::clicked, this,
            [this] { change([](Decisions& team) { team.use.clear(); }); });
    connect(m_accept, &QCheckBox::clicked, this, [this](bool accepted) {
        change([accepted](Decisions& team) {
            team.accept = accepted;
            team.acceptedCode.clear();
        });
    });
    connect(m_excuse, &QCheckBox::clicked, this, [this](bool excused) {
        change([excused](Decisions& team) { team.isExcused = excused; });
    });
    connect(m_comment, &Field::committed, this, [this] {
        change([this](Decisions& team) { team.comment = m_comment->text().trimmed(); });
    });
    connect(m_mark, &Field::committed, this, &DecisionPanel::giveMark);
}

void DecisionPanel::change(const std::function<void(Decisions&)>& edit) {
    const Decisions before = m_gradebook->marking().teams.value(m_team);
    Decisions decisions = before;
    edit(decisions);
    if (decisions != before && !m_team.isEmpty()) {
        m_gradebook->decide(m_team, decisions);
    }
}

void DecisionPanel::giveMark() {
    m_mark->tryAction([this] {
        const QString text = m_mark->text().trimmed();
        const auto points = text.isEmpty() ? std::nullopt : std::optional(parsePoints(text));
        m_gradebook->edit([id = m_student, points](MarkingScheme& marking) {
            marking.marksWithoutWork.remove(id);
            if (points) {
                marking.marksWithoutWork[id] = *points;
            }
        });
    });
}

void DecisionPanel::offerComments(QMenu* menu) {
    constexpr qsizetype mostOffered = 20;
    menu->clear();
    for (const QString& comment : earlierComments().mid(0, mostOffered)) {
        const QString shown =
            fontMetrics().elidedText(comment.simplified(), Qt::ElideRight, 60 * theme::grid);
        menu->addAction(menuText(shown), this, [this, comment] {
            m_comment->setText((m_comment->text() + ' ' + comment).trimmed());
            emit m_comment->committed();
        });
    }
    if (menu->isEmpty()) {
        menu->addAction(tr("Comments that you give other teams appear here"))->setEnabled(false);
    }
}

/// Returns the comments given to other teams, most used first.
QStringList DecisionPanel::earlierComments() const {
    QMap<QString, int> uses;
    for (const auto& [team, decisions] : m_gradebook->marking().teams.asKeyValueRange()) {
        if (team != m_team && !decisions.comment.isEmpty()) {
            ++uses[decisions.comment];
        }
    }
    QStringList comments = uses.keys();
    std::ranges::stable_sort(comments, std::greater(),
                             [&](const QString& comment) { return uses.value(comment); });
    return comments;
}

void DecisionPanel::showState() {
    const Marks* marks = m_selection->marks();
    const auto student = m_selection->student();
    const MarkingScheme& marking = m_gradebook->marking();
    const QString team = marks != nullptr ? marks->submission.team : QString();
    const QString id =
        student ? m_gradebook->match().value().list().students[*student].id : QString();
    const bool isOther = team != m_team || id != m_student;
    if (isOther && m_comment->lineEdit()->isModified()) { // grading again must not lose it
        m_comment->lineEdit()->setModified(false);
        QMetaObject::invokeMethod(
            this,
            [gradebook = m_gradebook, earlier = m_team, text = m_comment->text().trimmed()] {
                gradebook->edit(
                    [=](MarkingScheme& edited) { edited.teams[earlier].comment = text; });
            },
            Qt::QueuedConnection);
    }
    m_team = team;
    m_student = id;
    const Decisions decisions = marking.teams.value(team);
    if (isOther) {
        suggestIn(m_comment, earlierComments());
    }
    const QString mark = marking.marksWithoutWork.contains(id)
                             ? pointsText(marking.marksWithoutWork[id])
                             : QString();
    for (const auto& [field, text] : {std::pair{m_comment, decisions.comment}, {m_mark, mark}}) {
        if (isOther || (!field->lineEdit()->isModified() && field->text() != text)) {
            field->setText(text);
        }
    }
    m_mark->setVisible(student.has_value());
    m_comment->setVisible(marks != nullptr && marks->conflicts.isEmpty()); // versions need the room
    m_confirm->setVisible(marks != nullptr && !marks->reviews.isEmpty());
    m_chooseAgain->setVisible(!decisions.use.isEmpty());
    m_accept->setVisible(marks != nullptr && !marks->submission.doubts.isEmpty());
    m_accept->setChecked(marks != nullptr && decisions.accept && marks->doubts.isEmpty());
    m_excuse->setVisible(marks != nullptr && marks->submission.late &&
                         marking.latePenalty.amount > 0);
    m_excuse->setChecked(decisions.isExcused);
}

} // namespace playbench
