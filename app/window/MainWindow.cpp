#include "app/window/MainWindow.h"

#include "views/balloons/BalloonsPage.h"
#include "views/baskets/BasketsPage.h"
#include "views/cards/MemoryPage.h"
#include "views/nim/GauntletPage.h"
#include "views/nim/NimPage.h"
#include "views/stack/StackPage.h"
#include "views/theme/Art.h"
#include "views/town/TownPage.h"

#include <QApplication>
#include <QMenuBar>
#include <QMessageBox>
#include <QScreen>
#include <QSettings>

namespace playbench {
namespace {

struct PageEntry {
    std::string name;
    QString heading; ///< starts a new group in the sidebar
    QString title;
    QString icon;
    QWidget* (*make)();
};

template <typename P>
QWidget* makePage() {
    return new P;
}

std::vector<PageEntry> pageEntries() {
    return {
        {"nim", MainWindow::tr("Tower Nim"), MainWindow::tr("Play"), "nim", makePage<NimPage>},
        {"gauntlet", {}, MainWindow::tr("Gauntlet"), "gauntlet", makePage<GauntletPage>},
        {"stack", {}, MainWindow::tr("Stack"), "stack", makePage<StackPage>},
        {"halloween", MainWindow::tr("Halloween"), MainWindow::tr("Town"), "town",
         makePage<TownPage>},
        {"baskets", {}, MainWindow::tr("Baskets"), "baskets", makePage<BasketsPage>},
        {"memory", MainWindow::tr("Games"), MainWindow::tr("Memory"), "memory",
         makePage<MemoryPage>},
        {"balloons", {}, MainWindow::tr("Balloons"), "balloons", makePage<BalloonsPage>},
    };
}

constexpr auto darkSetting = "view/dark";

void applyTheme(bool dark) {
    theme::apply(dark ? theme::Mode::Dark : theme::Mode::Light);
}

} // namespace

MainWindow::MainWindow(const std::string& page) : m_pages(pageEntries().size()) {
    applyTheme(QSettings().value(darkSetting).toBool());
    setWindowIcon(art::applicationIcon());
    setMinimumSize(1000, 640);
    resize(QSize(1280, 800).boundedTo(screen()->availableSize() - QSize(16, 40)));

    for (const PageEntry& entry : pageEntries()) {
        if (!entry.heading.isEmpty()) {
            m_sidebar->addHeading(entry.heading);
        }
        m_sidebar->addEntry(entry.icon, entry.title);
    }
    connect(m_sidebar, &Sidebar::chosen, this, &MainWindow::showPage);

    auto* central = new QWidget;
    auto* row = new QHBoxLayout(central);
    row->setContentsMargins({});
    row->setSpacing(0);
    row->addWidget(m_sidebar);
    row->addWidget(m_stack, 1);
    setCentralWidget(central);
    buildMenus();

    const std::vector<std::string> names = pageNames();
    showPage(static_cast<int>(std::ranges::find(names, page) - names.begin()));
}

std::vector<std::string> MainWindow::pageNames() {
    std::vector<std::string> names;
    for (const PageEntry& entry : pageEntries()) {
        names.push_back(entry.name);
    }
    return names;
}

void MainWindow::buildMenus() {
    menuBar()
        ->addMenu(tr("&File"))
        ->addAction(tr("&Quit"), Qt::CTRL | Qt::Key_Q, this, &QWidget::close);

    QMenu* view = menuBar()->addMenu(tr("&View"));
    for (int index = 0; const PageEntry& entry : pageEntries()) {
        view->addAction(art::icon(entry.icon), entry.title,
                        QKeySequence(QString("Ctrl+%1").arg((index + 1) % 10)), this,
                        [this, index] { showPage(index); });
        ++index;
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

    menuBar()
        ->addMenu(tr("&Help"))
        ->addAction(tr("&About Playbench"), this, &MainWindow::showAbout);
}

void MainWindow::showPage(int index) {
    QWidget*& page = m_pages.at(static_cast<std::size_t>(index));
    if (page == nullptr) {
        page = pageEntries().at(static_cast<std::size_t>(index)).make();
        m_stack->addWidget(page);
    }
    // The arrow keys must go on working in the sidebar; any other way in moves to the page.
    const bool browsing = m_sidebar->isAncestorOf(focusWidget()) && !m_sidebar->underMouse();
    m_stack->setCurrentWidget(page);
    m_sidebar->setCurrent(index);
    setWindowTitle(page->accessibleName() + " – Playbench");
    if (!browsing) {
        page->setFocus();
    }
}

void MainWindow::showAbout() {
    QMessageBox::about(this, tr("About Playbench"),
                       tr("Playbench %1\n\nThree first-year programming exercises: Tower Nim, "
                          "Halloween, and two games.\n\n"
                          "Built with Qt and QCustomPlot. QCustomPlot is under the GNU GPL, "
                          "version 3, and so is this program as a whole.")
                           .arg(QApplication::applicationVersion()));
}

} // namespace playbench
