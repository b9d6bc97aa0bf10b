#include "app/window/HelpDialogs.h"

#include "views/page/HelpCard.h"
#include "views/theme/Art.h"

#include <QCoreApplication>
#include <QDialog>

namespace playbench {
namespace {

void openHelpDialog(QWidget* window, const QString& title, QLayout* content, int width) {
    auto* dialog = new QDialog(window);
    dialog->setWindowTitle(title);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    QPushButton* close = makeButton({}, QDialog::tr("Close"), Emphasis::Primary);
    QObject::connect(close, &QPushButton::clicked, dialog, &QDialog::accept);

    constexpr int margin = 3 * theme::grid;
    auto* column = new QVBoxLayout(dialog);
    column->setContentsMargins(margin, margin, margin, margin);
    content->setSpacing(margin);
    column->addLayout(content);
    column->addWidget(close, 0, Qt::AlignRight);
    dialog->setFixedSize(width, column->totalHeightForWidth(width));
    dialog->open();
}

} // namespace

void showShortcuts(QMenuBar* menus, const Page& page) {
    QList<KeyHelp> everywhere{
        {QDialog::tr("Ctrl+0 to 9, Ctrl+M"), QDialog::tr("The pages, as in the View menu")},
        {QDialog::tr("Tab"), QDialog::tr("The next control")}};
    for (const QMenu* menu : menus->findChildren<QMenu*>(Qt::FindDirectChildrenOnly)) {
        for (const QAction* action : menu->actions()) {
            const QString keys = action->shortcut().toString(QKeySequence::NativeText);
            const bool opensPage = !action->icon().isNull();
            if (!keys.isEmpty() && action->parent() == menu && !opensPage) {
                everywhere << KeyHelp{keys, action->iconText().remove(u'…')};
            }
        }
    }
    QHBoxLayout* columns = makeRow({{makeKeyList(QDialog::tr("Everywhere"), everywhere), 1},
                                    {makeKeyList(page.accessibleName(), page.keys()), 1}});
    openHelpDialog(menus->window(), QDialog::tr("Keyboard shortcuts"), columns, 92 * theme::grid);
}

void showAbout(QWidget* window) {
    QLabel* icon = makeCaption();
    icon->setPixmap(art::applicationIcon().pixmap(QSize(96, 96), window->devicePixelRatio()));
    QVBoxLayout* words = makeColumn({makeCaption("Playbench", theme::Type::Title)}, theme::grid);
    words->addWidget(makeLabel(
        QDialog::tr("Version %1, on Qt %2").arg(QCoreApplication::applicationVersion(), qVersion()),
        theme::Type::Body, Tone::Muted));
    for (const QString& paragraph :
         {QDialog::tr("Three first-year programming exercises in one program: Tower Nim, with a "
                      "referee and a grader; the Halloween town; and two games."),
          QDialog::tr("It has commands too. In a terminal, try 'playbench --help'."),
          QDialog::tr("Built with Qt, QCustomPlot, CLI11, libarchive and SQLite. QCustomPlot is "
                      "under the GNU GPL, version 3, so this program can be passed on only under "
                      "that licence, with its source.")}) {
        words->addWidget(makeLabel(paragraph));
    }
    QHBoxLayout* row = makeRow({{icon, 0, Qt::AlignTop}, {words, 1}});
    openHelpDialog(window, QDialog::tr("About Playbench"), row, 68 * theme::grid);
}

} // namespace playbench
