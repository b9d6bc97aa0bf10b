#include "views/grading/teams/TeamDialog.h"

#include "views/widgets/Field.h"

namespace playbench {
namespace {

QString uploadersText(const Submission& row) {
    return (row.students.isEmpty() ? row.uploads : row.students).join(", ");
}

} // namespace

TeamDialog::TeamDialog(const Submission& row, const std::vector<Submission>& allRows,
                       QWidget* parent)
    : QDialog(parent) {
    QStringList others;
    QList<QStringList> joins;
    for (const Submission& other : allRows) {
        if (other.team != row.team) {
            others << tr("%1, from %2").arg(other.team, uploadersText(other));
            joins << other.people + row.people;
        }
    }
    auto* partner = new ChoiceField(tr("Row to join"), others);
    QPushButton* split = makeButton({}, tr("Split: a row for each"));
    QPushButton* join = makeButton("check", tr("Join"), Emphasis::Primary);
    split->setEnabled(row.people.size() > 1);
    join->setEnabled(!others.isEmpty());

    QLabel* help = makeLabel(tr("Uploaded by %1. Everyone in a row gets the same mark. Your "
                                "choice is kept in the marking file.")
                                 .arg(uploadersText(row)),
                             theme::Type::Body, Tone::Muted);
    setUpDialog(this, tr("Split or join"),
                {makeLabel(row.team, theme::Type::Heading), help, partner, spacer}, join, split);

    connect(join, &QPushButton::clicked, this, [this, joins, partner] {
        emit regrouped({joins.at(partner->choice())});
        accept();
    });
    connect(split, &QPushButton::clicked, this, [this, people = row.people] {
        QList<QStringList> rows;
        for (const QString& person : people) {
            rows << QStringList{person};
        }
        emit regrouped(rows);
        accept();
    });
}

} // namespace playbench
