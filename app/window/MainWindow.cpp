#include "app/window/MainWindow.h"

#include "app/window/PageList.h"
#include "views/experiments/ExperimentsPage.h"
#include "views/nim/AnalysePage.h"
#include "views/nim/GauntletPage.h"
#include "views/theme/Art.h"
#include "views/town/TownPage.h"

#include <QApplication>
#include <QDropEvent>
#include <QFileDialog>
#include <QMenuBar>
#include <QMessageBox>
#include <QScreen>
#include <QSettings>

namespace playbench {
namespace {

constexpr auto darkSetting = "view/dark";

void applyTheme(bool dark) {
    theme::apply(dark ? theme::Mode::Dark : theme::Mode::Light);
}

} // namespace

MainWindow::MainWindow(const std::string& page) {
    applyTheme(QSettings().value(darkSetting).toBool());
    setWindowIcon(art::applicationIcon());
    setAcceptDrops(true);
    setMinimumSize(1000, 640);
    resize(QSize(1280, 800).boundedTo(screen()->availableSize() - QSize(16, 40)));

    for (const PageEntry& entry : pageEntries()) {
        if (!entry.heading.isEmpty()) {
            m_sidebar->addHeading(entry.heading);
        }
        m_sidebar->addEntry(entry.icon, entry.title);
    }
    connect(m_sidebar, &Sidebar::chosen, this,
            [this](int entry) { showPage(pageNames().at(entry)); });

    auto* central = new QWidget;
    auto* row = new QHBoxLayout(central);
    row->setContentsMargins({});
    row->setSpacing(0);
    row->addWidget(m_sidebar);
    row->addWidget(m_stack, 1);
    setCentralWidget(central);
    buildMenus();
    showPage(page);
}

void MainWindow::open(const QString& path) {
    try {
        (currentPage()->wants(path) ? currentPage() : showPage(pageForFile(path)))->open(path);
    } catch (const InputError& error) {
        tell(tr("Cannot open"), qString(error.what()));
    }
}

void MainWindow::closeEvent(QCloseEvent* event) {
    event->setAccepted(
        std::ranges::all_of(m_pages, [](const auto& entry) { return entry.second->mayClose(); }));
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    event->setAccepted(!droppedFile(event).isEmpty());
}

void MainWindow::dropEvent(QDropEvent* event) {
    open(droppedFile(event));
}

void MainWindow::buildMenus() {
    m_fileMenu = menuBar()->addMenu(tr("&File"));

    QMenu* view = menuBar()->addMenu(tr("&View"));
    for (int number = 1; const PageEntry& entry : pageEntries()) {
        view->addAction(art::icon(entry.icon), entry.title,
                        QKeySequence(QString("Ctrl+%1").arg(number++ % 10)), this,
                        [this, name = entry.name] { showPage(name); });
    }
    view->addSeparator();
    QAction* dark = view->addAction(tr("&Dark theme"), Qt::CTRL | Qt::Key_D, this, [](bool on) {
        applyTheme(on);
        QSettings().setValue(darkSetting, on);
    });
    dark->setCheckable(true);
    dark->setChecked(theme::mode() == theme::Mode::Dark);
    view->addAction(tr("&Full screen"), Qt::Key_F11, this,
                    [this] { setWindowState(windowState() ^ Qt::WindowFullScreen); });

    menuBar()->addMenu(tr("&Help"))->addAction(tr("&About Playbench"), this, [this] {
        tell(tr("About Playbench"),
             tr("Playbench %1\n\nThree first-year programming exercises: Tower Nim, Halloween, and "
                "two games.\n\n"
                "Built with Qt and QCustomPlot, which is under the GNU GPL, version 3.")
                 .arg(QApplication::applicationVersion()));
    });
}

void MainWindow::fillFileMenu() {
    // Deleted later, since one of them may be what brought us here.
    for (QAction* action : m_fileMenu->actions()) {
        m_fileMenu->removeAction(action);
        if (action->parent() == m_fileMenu) {
            action->deleteLater();
        }
    }
    m_fileMenu->addAction(tr("&Open…"), QKeySequence::Open, this, [this] {
        if (const QString path =
                QFileDialog::getOpenFileName(this, tr("Open"), {}, readableFilesFilter());
            !path.isEmpty()) {
            open(path);
        }
    });
    m_fileMenu->addActions(currentPage()->actions());
    m_fileMenu->addSeparator();
    m_fileMenu->addAction(tr("&Quit"), Qt::CTRL | Qt::Key_Q, this, &QWidget::close);
}

Page* MainWindow::showPage(const std::string& name) {
    const std::vector<PageEntry> entries = pageEntries();
    const auto entry = std::ranges::find(entries, name, &PageEntry::name);
    Page*& page = m_pages[name];
    if (page == nullptr) {
        page = entry->make();
        m_stack->addWidget(page);
        connectPage(page);
    }
    // The arrow keys must go on working in the sidebar; any other way in moves to the page.
    const bool browsing = m_sidebar->isAncestorOf(focusWidget()) && !m_sidebar->underMouse();
    m_stack->setCurrentWidget(page);
    m_sidebar->setCurrent(static_cast<int>(entry - entries.begin()));
    setWindowTitle(page->accessibleName() + " – Playbench");
    fillFileMenu();
    if (!browsing) {
        page->setFocus();
    }
    return page;
}

/// Where one page hands work to another.
void MainWindow::connectPage(Page* page) {
    if (const auto* analyse = qobject_cast<AnalysePage*>(page)) {
        connect(analyse, &AnalysePage::gauntletChosen, this,
                [this](const GauntletSettings& settings) {
                    static_cast<GauntletPage*>(showPage("gauntlet"))->setUp(settings);
                });
    }
    if (const auto* experiments = qobject_cast<ExperimentsPage*>(page)) {
        connect(experiments, &ExperimentsPage::runChosen, this, [this](const auto& run) {
            static_cast<TownPage*>(showPage("halloween"))->openRun(run);
        });
    }
}

void MainWindow::tell(const QString& title, const QString& text) {
    auto* box = new QMessageBox(QMessageBox::NoIcon, title, text, QMessageBox::Ok, this);
    box->setTextFormat(Qt::PlainText);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->open();
}

} // namespace playbench
