#include "app/window/MainWindow.h"

#include "app/window/PageList.h"
#include "app/window/WindowMenus.h"
#include "models/support/SettingsStore.h"
#include "views/experiments/ExperimentsPage.h"
#include "views/nim/AnalysePage.h"
#include "views/nim/GauntletPage.h"
#include "views/theme/Art.h"
#include "views/town/TownPage.h"

#include <QDropEvent>
#include <QMessageBox>
#include <QScreen>

namespace playbench {
namespace {

constexpr auto darkKey = "view/dark";

/// Below this width the sidebar gives its room to the page, and shows icons alone.
constexpr int roomyWidth = 1000;

} // namespace

MainWindow::MainWindow(const std::string& page) {
    theme::apply(SettingsStore::value(darkKey).toBool() ? theme::Mode::Dark : theme::Mode::Light);
    setWindowIcon(art::applicationIcon());
    setAcceptDrops(true);
    setMinimumSize(900, 600);
    m_textSize = std::make_unique<TextSize>(this);
    resize(QSize(1280, 800).boundedTo(screen()->availableSize() - QSize(16, 40)));
    buildFrame();
    m_menus = new WindowMenus(this);
    showPage(page);
}

void MainWindow::buildFrame() {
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
}

void MainWindow::resetPage() {
    if (!currentPage()->mayClose()) {
        return;
    }
    const Page* old = std::exchange(m_pages[m_pageName], nullptr);
    SettingsStore::forget(qString(m_pageName));
    showPage(m_pageName)->announce(tr("This page is back to its defaults."));
    delete old;
}

void MainWindow::setDark(bool dark) {
    theme::apply(dark ? theme::Mode::Dark : theme::Mode::Light);
    SettingsStore::setValue(darkKey, dark);
}

void MainWindow::resizeEvent(QResizeEvent* /*event*/) {
    m_sidebar->setNarrow(width() < roomyWidth);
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
    m_pageName = name;
    m_menus->follow(page);
    if (!browsing) {
        page->setFocus();
    }
    return page;
}

/// Where one page hands work to another.
void MainWindow::connectPage(Page* page) {
    connect(page, &Page::offersCommandChanged, this, [this] { m_menus->follow(currentPage()); });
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
