#include "app/window/WindowMenus.h"

#include "app/window/HelpDialogs.h"
#include "app/window/MainWindow.h"
#include "app/window/PageList.h"
#include "app/window/TextSize.h"
#include "views/code/MyWorkMenu.h"
#include "views/theme/Art.h"
#include "views/widgets/Ask.h"

#include <QFileDialog>
#include <QMenuBar>

namespace playbench {

WindowMenus::WindowMenus(MainWindow* window) : QObject(window), m_window(window) {
    buildFileMenu();
    buildEditMenu();
    buildViewMenu();
    auto* work = new MyWorkMenu(&window->myWork(), window);
    window->menuBar()->addMenu(work);
    buildHelpMenu();
    // Keep the menus' shortcuts working while the menu bar is hidden.
    window->addActions(window->menuBar()->actions());
}

void WindowMenus::updateFor(const Page* page) {
    for (QAction* action : m_file->actions()) {
        if (action->parent() != m_file) {
            m_file->removeAction(action);
        }
    }
    m_file->insertActions(m_afterPageActions, page->actions());
    m_copyCommand->setEnabled(page->offersCommand());
    m_dark->setChecked(theme::mode() == theme::Mode::Dark);
}

void WindowMenus::buildFileMenu() {
    m_file = m_window->menuBar()->addMenu(tr("&File"));
    m_file->addAction(tr("&Open…"), QKeySequence::Open, this, [this] {
        if (const QString path =
                QFileDialog::getOpenFileName(m_window, tr("Open"), {}, readableFilesFilter());
            !path.isEmpty()) {
            m_window->open(path);
        }
    });
    m_file->addAction(tr("Open a fol&der…"), Qt::CTRL | Qt::SHIFT | Qt::Key_O, this, [this] {
        if (const QString path = QFileDialog::getExistingDirectory(m_window, tr("Open a folder"));
            !path.isEmpty()) {
            m_window->open(path);
        }
    });
    m_afterPageActions = m_file->addSeparator();
    m_file->addAction(tr("Save &picture…"), Qt::CTRL | Qt::Key_P, this,
                      [this] { m_window->currentPage()->askToSavePicture(); });
    m_file->addSeparator();
    m_file->addAction(tr("&Quit"), Qt::CTRL | Qt::Key_Q, m_window, &QWidget::close);
}

void WindowMenus::buildEditMenu() {
    QMenu* edit = m_window->menuBar()->addMenu(tr("&Edit"));
    addPageKey(edit, tr("&Undo"), QKeySequence::Undo);
    addPageKey(edit, tr("&Redo"), Qt::CTRL | Qt::SHIFT | Qt::Key_Z);
    edit->addSeparator();
    m_copyCommand = edit->addAction(tr("&Copy as command"), Qt::CTRL | Qt::SHIFT | Qt::Key_C, this,
                                    [this] { m_window->currentPage()->copyCommand(); });
    edit->addAction(tr("Copy p&icture"), Qt::CTRL | Qt::SHIFT | Qt::Key_P, this,
                    [this] { m_window->currentPage()->copyPicture(); });
    edit->addSeparator();
    edit->addAction(tr("Reset this &page"), m_window, &MainWindow::resetPage);
    edit->addAction(tr("Reset &everything…"), this, &WindowMenus::confirmResettingEverything);
}

void WindowMenus::buildViewMenu() {
    QMenu* view = m_window->menuBar()->addMenu(tr("&View"));
    for (const PageEntry& entry : pageEntries()) {
        view->addAction(art::icon(entry.icon), entry.title,
                        QKeySequence(QString("Ctrl+%1").arg(entry.key)), this,
                        [this, name = entry.name] { m_window->showPage(name); });
    }
    view->addSeparator();
    view->addAction(tr("&Larger text"), this, [this] { stepTextSize(1); })
        ->setShortcuts({Qt::CTRL | Qt::Key_Plus, Qt::CTRL | Qt::Key_Equal});
    view->addAction(tr("&Smaller text"), Qt::CTRL | Qt::Key_Minus, this,
                    [this] { stepTextSize(-1); });
    view->addAction(tr("&Normal text"), this, [this] { stepTextSize(-100); });
    view->addSeparator();
    m_dark =
        view->addAction(tr("&Dark theme"), Qt::CTRL | Qt::Key_D, m_window, &MainWindow::setDark);
    m_dark->setCheckable(true);
    view->addAction(tr("&Present"), Qt::Key_F11, m_window, &MainWindow::togglePresenting)
        ->setAutoRepeat(false);
}

void WindowMenus::buildHelpMenu() {
    QMenu* help = m_window->menuBar()->addMenu(tr("&Help"));
    help->addAction(tr("&Rules and keys of this page"), Qt::Key_F1, this,
                    [this] { m_window->currentPage()->showHelp(); });
    help->addAction(tr("&Keyboard shortcuts"), Qt::CTRL | Qt::Key_Slash, this,
                    [this] { showShortcuts(m_window->menuBar(), *m_window->currentPage()); });
    help->addSeparator();
    help->addAction(tr("&Welcome"), this, [this] { m_window->showPage(MainWindow::welcome); });
    help->addAction(tr("&About Playbench"), this, [this] { showAbout(m_window); });
}

void WindowMenus::confirmResettingEverything() {
    const QString question = tr("Stop what is running, and put every page and the window back to "
                                "their defaults? Your files and scores are kept.");
    if (askUser(m_window, tr("Reset everything"), question,
                {{QMessageBox::Cancel}, {QMessageBox::Reset}}) == QMessageBox::Reset) {
        m_window->resetEverything();
    }
}

/// Adds a menu item that clicks the page's button with these keys. The button owns the shortcut.
void WindowMenus::addPageKey(QMenu* menu, const QString& text, const QKeySequence& keys) {
    const auto button = [this, keys] { return buttonWithKeys(*m_window->currentPage(), keys); };
    QAction* action =
        menu->addAction(text + '\t' + keys.toString(QKeySequence::NativeText), this, [button] {
            if (button() != nullptr) {
                button()->click();
            }
        });
    connect(menu, &QMenu::aboutToShow, action, [=] { action->setEnabled(button() != nullptr); });
}

void WindowMenus::stepTextSize(int steps) {
    const int before = textsize::chosen();
    const int percent = textsize::step(steps, *m_window->screen());
    m_window->currentPage()->announce(
        (steps > 0 && percent <= before
             ? tr("Text size %1% is the largest that fits this screen.")
             : tr("The text size will be %1% when you next start Playbench."))
            .arg(percent));
}

} // namespace playbench
