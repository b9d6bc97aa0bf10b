#include "views/grading/teams/PartnerDialog.h"

#include "views/widgets/Controls.h"

#include <QListWidget>

namespace playbench {

PartnerDialog::PartnerDialog(const StudentMatch& match, std::size_t row, const QString& team,
                             QWidget* parent)
    : QDialog(parent) {
    const StudentMatch::Row& known = match.row(row);
    QList<std::size_t> students = known.partners + known.candidates;
    for (std::size_t student = 0; student < match.places().size(); ++student) {
        if (const StudentMatch::Place& place = match.places()[student];
            !place.row || place.isPartner) {
            students << student;
        }
    }
    auto* list = new QListWidget;
    list->setAccessibleName(tr("Students without an upload"));
    QSet<std::size_t> listed;
    for (const std::size_t student : students) {
        if (listed.contains(student)) {
            continue;
        }
        listed << student;
        const auto other = match.places()[student].row;
        QString text = match.studentText(student);
        if (other && other != row) {
            text += tr(": now in another team");
        } else if (known.candidates.contains(student)) {
            text += tr(": the name fits");
        }
        auto* item = new QListWidgetItem(text, list);
        item->setData(Qt::UserRole, match.list().students[student].id);
        item->setCheckState(known.partners.contains(student) ? Qt::Checked : Qt::Unchecked);
    }
    list->setCurrentRow(0);

    QPushButton* apply = makeButton("check", tr("Set partners"), Emphasis::Primary);
    QLabel* help = makeLabel(tr("Tick each student who shares this team's mark, but did not "
                                "upload. Tick nobody if there is no such partner."),
                             theme::Type::Body, Tone::Muted);
    setUpDialog(this, tr("Partners"), {makeLabel(team, theme::Type::Heading), help, {list, 1}},
                apply);
    list->setFocus();

    connect(apply, &QPushButton::clicked, this, [this, list] {
        QStringList ids;
        for (int place = 0; place < list->count(); ++place) {
            if (list->item(place)->checkState() == Qt::Checked) {
                ids << list->item(place)->data(Qt::UserRole).toString();
            }
        }
        emit picked(ids);
        accept();
    });
}

} // namespace playbench
