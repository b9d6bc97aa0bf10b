#include "app/window/MainWindow.h"

#include "app/window/TextSize.h"
#include "app/window/WindowMenus.h"
#include "models/engine/text/RulesText.h"
#include "models/support/SettingsStore.h"
#include "views/code/CheckPage.h"
#include "views/grading/GradePage.h"
#include "views/nim/analyse/AnalysePage.h"
#include "views/nim/gauntlet/GauntletPage.h"
#include "views/theme/Art.h"
#include "views/tournament/TournamentPage.h"
#include "views/town/TownPage.h"

#include <QDropEvent>
#include <QMenuBar>
#include <QMessageBox>
#include <QMimeData>
#include <QScreen>

namespace playbench {
namespace {

constexpr auto darkKey = "view/dark";
constexpr auto geometryKey = "view/geometry";
constexpr auto pageKey = "view/page";

/// Below this window width, the sidebar shows only icons.
constexpr int narrowSidebarBelow = 1000;

QSize usualWindowSize(const QScreen& screen) {
    return QSize(1280, 800).boundedTo(screen.availableSize() - QSize(16, 40));
}

/// Stops a page's text boxes from taking a dropped file as text, so that the window gets the drop.
void disableTextDrops(const Page& page) {
    for (QWidget* widget : page.findChildren<QWidget*>()) {
        if (widget->inherits("QLineEdit") || widget->inherits("QPlainTextEdit")) {
            widget->setAcceptDrops(false);
        }
    }
}

} // namespace

MainWindow::MainWindow(const QString& page) {
    connect(&m_opener, &TaskQueue::failed, this, &MainWindow::reportCannotOpen);
    theme::apply(SettingsStore::value(darkKey) == "true" ? theme::Mode::Dark : theme::Mode::Light);
    setWindowIcon(art::applicationIcon());
    setAcceptDrops(true);
    setMinimumSize(textsize::smallestWindow);
    if (!restoreGeometry(SettingsStore::value(geometryKey).toByteArray())) {
        resize(usualWindowSize(*screen()));
    }
    setWindowState(windowState() & ~Qt::WindowFullScreen); // Only presenting uses full screen.
    buildFrame();
    m_menus = new WindowMenus(this);
    if (page == townQuestionsName) {
        static_cast<TownPage*>(showPage("halloween"))->showQuestions();
    } else {
        showPage(page);
    }
}

MainWindow::~MainWindow() {
    releasePresentedPage();
}

QString MainWindow::rememberedPage() {
    const QString name = SettingsStore::value(pageKey).toString();
    return startPageNames().contains(name) ? name : welcome;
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
    central->setLayout(makeRow({m_sidebar, {m_stack, 1}, {m_presenter, 1}}, 0));
    m_presenter->hide();
    connect(m_presenter, &Presenter::leaveRequested, this, &MainWindow::togglePresenting);
    setCentralWidget(central);
}

Page* MainWindow::findOrCreatePage(const QString& name) {
    const std::vector<PageEntry> entries = pageEntries();
    const auto entry = std::ranges::find(entries, name, &PageEntry::name);
    Page*& page = m_pages[name];
    if (page == nullptr) {
        page = entry != entries.end() ? entry->make(m_shared) : new WelcomePage;
        m_stack->addWidget(page);
        disableTextDrops(*page);
        connectPage(page);
    }
    return page;
}

Page* MainWindow::showPage(const QString& name) {
    const QStringList names = pageNames();
    const auto entry = std::ranges::find(names, name);
    Page* page = findOrCreatePage(name);
    // Keep the focus in the sidebar while its arrow keys are used. Otherwise focus the page.
    const bool browsing =
        sender() == m_sidebar && m_sidebar->isAncestorOf(focusWidget()) && !m_sidebar->underMouse();
    m_pageName = name;
    if (page != m_presenter->page()) {
        releasePresentedPage();
        m_stack->setCurrentWidget(page);
        if (isPresenting()) {
            m_stack->removeWidget(page);
            m_presenter->present(page);
        }
    }
    m_sidebar->setCurrent(static_cast<int>(entry - names.begin()));
    setWindowTitle(page->accessibleName() + " – Playbench");
    m_menus->updateFor(page);
    if (!browsing) {
        page->setFocus();
    }
    if (entry != names.end()) {
        SettingsStore::setValue(pageKey, name);
    }
    return page;
}

void MainWindow::releasePresentedPage() {
    if (Page* page = m_presenter->release()) {
        m_stack->addWidget(page);
    }
}

void MainWindow::togglePresenting() {
    const bool presenting = !isPresenting();
    if (presenting) {
        m_stateBeforePresenting = windowState() & ~Qt::WindowFullScreen;
        m_geometryBeforePresenting = saveGeometry();
    }
    releasePresentedPage();
    setFocus(); // Otherwise hiding the focused control acts like Tab, and draws a focus ring.
    m_presenter->setVisible(presenting);
    for (QWidget* part : std::initializer_list<QWidget*>{menuBar(), m_sidebar, m_stack}) {
        part->setHidden(presenting);
    }
    setWindowState(presenting ? windowState() | Qt::WindowFullScreen : m_stateBeforePresenting);
    showPage(m_pageName);
}

/// Connects a new page's signals to the window, including those that open another page.
void MainWindow::connectPage(Page* page) {
    connect(page, &Page::offersCommandChanged, this, [this] { m_menus->updateFor(currentPage()); });
    connect(page, &QWidget::windowTitleChanged, this,
            [this](const QString& title) { setWindowTitle(title + " – Playbench"); });
    connect(page, &Page::presentingToggled, this, &MainWindow::togglePresenting,
            Qt::QueuedConnection); // Let the click finish before the page is reparented.
    if (const auto* graded = qobject_cast<GradePage*>(page)) {
        connect(graded, &GradePage::tournamentWanted, this, [this] {
            static_cast<TournamentPage*>(showPage("tournament"))->form().takeGradedTeams(true);
        });
    }
    if (auto* tournament = qobject_cast<TournamentPage*>(page)) {
        tournament->form().setTeamSource(
            [this] { return &static_cast<GradePage*>(findOrCreatePage("class"))->model(); });
    }
    if (const auto* check = qobject_cast<CheckPage*>(page)) {
        connect(check, &CheckPage::caseChosen, this, [this](const QStringList& stageCase) {
            if (const QString name = pageForCase(stageCase.value(0)); !name.isEmpty()) {
                static_cast<CodePage*>(showPage(name))->showCase(stageCase.mid(1));
            }
        });
    }
    if (const auto* first = qobject_cast<WelcomePage*>(page)) {
        connect(first, &WelcomePage::chosen, this, &MainWindow::showPageFromWelcome);
    }
    if (const auto* analyse = qobject_cast<AnalysePage*>(page)) {
        connect(analyse, &AnalysePage::gauntletChosen, this,
                [this](const GauntletSettings& settings) {
                    static_cast<GauntletPage*>(showPage("gauntlet"))->setUp(settings);
                });
    }
}

void MainWindow::showPageFromWelcome(const QString& name) {
    Page* page = showPage(name);
    if (auto* grade = qobject_cast<GradePage*>(page)) {
        grade->showTab(GradePage::GradeTab);
    } else if (name == "gauntlet") {
        page->announce(tr("F5 starts the match, and F11 fills the screen."));
    }
}

void MainWindow::resetPage() {
    if (currentPage()->mayClose()) {
        discardPage(m_pageName);
        showPage(m_pageName)->announce(tr("This page is back to its defaults."));
    }
}

void MainWindow::resetEverything() {
    if (!everyPageMayClose()) {
        return;
    }
    if (isPresenting()) {
        togglePresenting();
    }
    showPage(welcome);
    std::ranges::for_each(pageNames(), std::bind_front(&MainWindow::discardPage, this));
    myWork().forget();
    setDark(false);
    setWindowState(Qt::WindowNoState);
    resize(usualWindowSize(*screen()));
    SettingsStore::forget("view");
    m_menus->updateFor(currentPage());
}

void MainWindow::discardPage(const QString& name) {
    releasePresentedPage();
    if (const auto made = m_pages.extract(name)) {
        made.mapped()->disconnect(this);
        delete made.mapped();
    }
    SettingsStore::forget(name);
}

bool MainWindow::everyPageMayClose() {
    return std::ranges::all_of(m_pages, [](const auto& entry) { return entry.second->mayClose(); });
}

void MainWindow::open(const QString& path) {
    m_opener.run([this, path](const JobControl&) {
        return std::bind_front(&MainWindow::openOnPage, this, identifyFile(path));
    });
}

void MainWindow::openOnPage(const ChosenFile& file) {
    try {
        Page* page = currentPage()->acceptsFile(file) ? currentPage() : showPage(pageForFile(file));
        page->open(file);
    } catch (const InputError& error) {
        reportCannotOpen(messageOf(error));
    }
}

void MainWindow::reportCannotOpen(const QString& cause) {
    auto* box =
        new QMessageBox(QMessageBox::NoIcon, tr("Cannot open"), cause, QMessageBox::Ok, this);
    box->setTextFormat(Qt::PlainText);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->open();
}

void MainWindow::setDark(bool dark) {
    theme::apply(dark ? theme::Mode::Dark : theme::Mode::Light);
    SettingsStore::setValue(darkKey, dark ? "true" : "false");
}

/// Clears the containers' focus proxies while Tab moves the focus. Otherwise Tab would stop at a
/// container, jump to its proxy, and never reach the controls in between.
bool MainWindow::focusNextPrevChild(bool next) {
    std::vector<std::pair<QWidget*, QWidget*>> proxies;
    for (QWidget* holder : m_stack->findChildren<QWidget*>()) {
        if (holder->focusPolicy() == Qt::NoFocus && holder->isAncestorOf(holder->focusProxy())) {
            proxies.emplace_back(holder, holder->focusProxy());
            holder->setFocusProxy(nullptr);
        }
    }
    const bool moved = QMainWindow::focusNextPrevChild(next);
    for (const auto& [holder, mainControl] : proxies) {
        holder->setFocusProxy(mainControl);
    }
    return moved;
}

void MainWindow::closeEvent(QCloseEvent* event) {
    event->setAccepted(everyPageMayClose());
    SettingsStore::setValue(geometryKey,
                            isPresenting() ? m_geometryBeforePresenting : saveGeometry());
}

void MainWindow::resizeEvent(QResizeEvent* /*event*/) {
    m_sidebar->setNarrow(width() < narrowSidebarBelow);
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    event->setAccepted(!event->mimeData()->urls().isEmpty());
}

void MainWindow::dropEvent(QDropEvent* event) {
    if (const QString path = droppedFile(event); !path.isEmpty()) {
        open(path);
    } else {
        currentPage()->announce(tr("Drop one file or folder at a time, from this computer."));
    }
}

} // namespace playbench
