#include "views/grading/export/ExistingMarksDialog.h"

#include "models/engine/text/Wording.h"
#include "views/widgets/Controls.h"

#include <QDialog>
#include <QListWidget>

namespace playbench {

std::optional<ExistingMarks> askAboutExistingMarks(const QString& site,
                                                   const QStringList& conflicts, QWidget* parent) {
    QDialog dialog(parent);
    dialog.setWindowTitle(QObject::tr("Marks that %1 already has").arg(site));
    dialog.setMinimumWidth(64 * theme::grid);

    auto* list = new QListWidget;
    list->setAccessibleName(QObject::tr("Students with another mark"));
    list->setSelectionMode(QAbstractItemView::NoSelection);
    list->setWordWrap(true);
    list->addItems(conflicts);

    QPushButton* cancel = makeButton({}, QObject::tr("Cancel"));
    QPushButton* replace = makeButton({}, QObject::tr("Replace them"));
    QPushButton* keep = makeButton("check", QObject::tr("Keep them"), Emphasis::Primary);
    auto* column = new QVBoxLayout(&dialog);
    column->addWidget(makeLabel(
        QObject::tr("%1 has another mark, or an excusal, for %2. Keep what is there, or replace "
                    "it with the marks from here?")
            .arg(site, countText(conflicts.size(), "student"))));
    addTo(column, {{list, 1}, makeRow({spacer, cancel, replace, keep})});
    keep->setDefault(true);
    keep->setFocus();

    std::optional<ExistingMarks> answer;
    QObject::connect(cancel, &QPushButton::clicked, &dialog, &QDialog::reject);
    for (const auto& [button, choice] :
         {std::pair{keep, ExistingMarks::Keep}, {replace, ExistingMarks::Replace}}) {
        QObject::connect(button, &QPushButton::clicked, &dialog, [&, chosen = choice] {
            answer = chosen;
            dialog.accept();
        });
    }
    dialog.exec();
    return answer;
}

} // namespace playbench
