#include "views/nim/gauntlet/NamesDialog.h"

#include "views/widgets/Controls.h"

#include <QCheckBox>
#include <QDialog>
#include <QDialogButtonBox>

namespace playbench {
namespace {

void showNamesDialog(PlayerNames* names, QWidget* parent) {
    auto* dialog = new QDialog(parent);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(QObject::tr("Names"));
    dialog->resize(60 * theme::grid, 48 * theme::grid);

    QTableView* table = makeTable(names, QObject::tr("Names"), PlayerNames::ShownAs);
    table->setSelectionBehavior(QAbstractItemView::SelectItems);
    table->setEditTriggers(QAbstractItemView::AllEditTriggers);
    auto* hideAll = new QCheckBox(QObject::tr("Hide every name, also of players still to come"));
    hideAll->setChecked(names->areAllHidden());
    QObject::connect(hideAll, &QCheckBox::clicked, names, &PlayerNames::setAllHidden);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    QObject::connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);

    auto* column = new QVBoxLayout(dialog);
    column->addWidget(makeLabel(
        QObject::tr("Click a name under Shown as to change it. A hidden player is shown as a "
                    "number. A Java player's own name is known once it has run. The settings keep "
                    "the real names, so use Present in front of a class."),
        theme::Type::Body, Tone::Muted));
    addTo(column, {hideAll, {table, 1}, buttons});
    dialog->open();
}

} // namespace

QPushButton* makeNamesButton(PlayerNames* names) {
    QPushButton* button = makeButton("hide", QObject::tr("Rename or hide…"));
    QObject::connect(button, &QPushButton::clicked, button,
                     [names, button] { showNamesDialog(names, button); });
    return button;
}

} // namespace playbench
