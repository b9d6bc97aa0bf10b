#include "views/grading/setup/MarkingOptions.h"

#include "views/grading/teams/PointListDialog.h"

#include <QFileDialog>
#include <QMenu>

namespace playbench {

MarkingOptions::MarkingOptions(GradebookModel* gradebook) : m_gradebook(gradebook) {
    auto* row = new QGridLayout(this);
    row->setContentsMargins({});
    row->addWidget(m_list, 0, 0, Qt::AlignTop);
    row->addWidget(m_penalty, 0, 1, Qt::AlignTop);
    row->addWidget(m_stylePenalty, 0, 2, Qt::AlignTop);
    row->addWidget(new Field(tr("Marked by hand"), m_byHand), 0, 3, Qt::AlignTop);
    row->setColumnStretch(0, 5);
    row->setColumnStretch(1, 2);
    m_penalty->lineEdit()->setPlaceholderText(tr("5, or 10%"));
    m_stylePenalty->lineEdit()->setPlaceholderText(tr("0, 5, or 10%"));
    m_stylePenalty->setToolTip(tr("What leaving Functional Java costs, once for each team"));

    QToolButton* more = m_list->addButton("folder", tr("Open or close a class list"));
    auto* menu = new QMenu(more);
    menu->addAction(tr("&Open Canvas's gradebook or Moodle's worksheet…"), this,
                    &MarkingOptions::askForStudentList);
    m_close = menu->addAction(tr("&Close the class list"), &gradebook->studentList(),
                              &StudentListFile::close);
    more->setMenu(menu);
    more->setPopupMode(QToolButton::InstantPopup);

    connect(m_list, &Field::committed, this,
            [this] { m_gradebook->studentList().chooseColumn(m_list->box()->currentText()); });
    connect(m_penalty, &Field::committed, this, &MarkingOptions::setPenalty);
    connect(m_stylePenalty, &Field::committed, this, &MarkingOptions::setStylePenalty);
    connect(m_byHand, &QPushButton::clicked, this, &MarkingOptions::editHandItems);
    connect(gradebook, &GradebookModel::changed, this, &MarkingOptions::showState);
    showState();
}

void MarkingOptions::askForStudentList() {
    if (const QString path = QFileDialog::getOpenFileName(
            this, tr("Open a class list"), {}, tr("CSV (*.csv *.tsv *.txt);;All files (*)"));
        !path.isEmpty()) {
        m_gradebook->studentList().open(path);
    }
}

void MarkingOptions::askForStylePenalty() {
    m_stylePenalty->setProblem(
        tr("Some teams leave Functional Java. Say what that costs, even if 0."));
    m_stylePenalty->lineEdit()->setFocus();
}

void MarkingOptions::setPenalty() {
    const QString text = m_penalty->text().trimmed();
    if (const auto penalty =
            m_penalty->attempt([&] { return text.isEmpty() ? Penalty() : Penalty::parse(text); });
        penalty && penalty != m_gradebook->marking().latePenalty) {
        m_gradebook->edit(
            [chosen = *penalty](MarkingScheme& marking) { marking.latePenalty = chosen; });
    }
}

void MarkingOptions::setStylePenalty() {
    const QString text = m_stylePenalty->text().trimmed();
    if (const auto penalty = m_stylePenalty->attempt(
            [&] { return text.isEmpty() ? std::nullopt : std::optional(Penalty::parse(text)); });
        penalty && *penalty != m_gradebook->marking().stylePenalty) {
        m_gradebook->edit(
            [chosen = *penalty](MarkingScheme& marking) { marking.stylePenalty = chosen; });
    }
}

void MarkingOptions::editHandItems() {
    const auto store = [this](const QList<NamedPoints>& items) {
        m_gradebook->edit([items](MarkingScheme& marking) { marking.setHandItems(items); });
    };
    auto* dialog = new PointListDialog(
        {tr("Items marked by hand"),
         tr("Add an item that no test can judge, such as Javadoc. Its points add to what the marks "
            "are out of. A team has no total until you set its points."),
         tr("Name")},
        m_gradebook->marking().handItems, store, this);
    connect(m_gradebook, &GradebookModel::markingLoaded, dialog, &QDialog::reject);
    dialog->open();
}

void MarkingOptions::showState() {
    const StudentListFile& file = m_gradebook->studentList();
    const QStringList assignments =
        file.list() != nullptr ? file.list()->assignmentNames() : QStringList();
    QComboBox* box = m_list->box();
    if (box->property("assignments") != assignments) { // filling it again would close its popup
        box->setProperty("assignments", assignments);
        box->clear();
        box->addItems(assignments);
    }
    box->setPlaceholderText(assignments.isEmpty() ? tr("Drop Canvas's or Moodle's CSV here")
                                                  : tr("Choose the assignment"));
    box->setCurrentIndex(static_cast<int>(assignments.indexOf(file.column())));
    box->setToolTip(file.path().isEmpty() ? QString() : plainToolTip(file.path()));
    box->setEnabled(!assignments.isEmpty());
    m_close->setEnabled(!assignments.isEmpty() || !file.problem().isEmpty());
    m_list->setProblem(m_gradebook->studentListProblem());

    const MarkingScheme& marking = m_gradebook->marking();
    if (std::exchange(m_shownPenalty, marking.latePenalty) != marking.latePenalty) {
        m_penalty->setText(marking.latePenalty.amount > 0 ? marking.latePenalty.toString()
                                                          : QString());
    }
    m_stylePenalty->setVisible(marking.exercise->isFunctionalJava);
    static_cast<QGridLayout*>(layout())->setColumnStretch(
        2, marking.exercise->isFunctionalJava ? 2 : 0);
    if (std::exchange(m_shownStylePenalty, marking.stylePenalty) != marking.stylePenalty) {
        m_stylePenalty->setText(marking.stylePenalty ? marking.stylePenalty->toString()
                                                     : QString());
    }
    m_byHand->setText(marking.handItems.isEmpty()
                          ? tr("Add an item…")
                          : countText(marking.handItems.size(), "item") + "…");
}

} // namespace playbench
