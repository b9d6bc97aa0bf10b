#pragma once

#include "app/window/PageList.h"
#include "app/window/Presenter.h"
#include "models/support/TaskQueue.h"
#include "views/page/Sidebar.h"
#include "views/welcome/WelcomePage.h"

#include <QMainWindow>
#include <QStackedWidget>

#include <map>

namespace playbench {

class WindowMenus;

/// The application's window, which holds the sidebar and the pages. Pages are created on first use.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    /// The name of the welcome page, which is the only page not in the sidebar.
    static constexpr auto welcome = "welcome";

    /// Opens the window on `page`, which is `welcome` or one of startPageNames().
    explicit MainWindow(const QString& page);
    ~MainWindow() override;

    /// Returns the name of the page that was last used, or `welcome` if there is none.
    static QString rememberedPage();

    Page* currentPage() const { return m_pages.at(m_pageName); }

    /// Returns the student's own code, which all pages share.
    MyWork& myWork() const { return *m_shared.work; }

    /// Switches to a page and returns it. `name` is `welcome` or one of pageNames().
    Page* showPage(const QString& name);

    /// Removes the current page's stored settings, and recreates the page.
    void resetPage();

    /// Removes the stored settings of every page and of the window, as if this were the first
    /// start.
    void resetEverything();

    /// Opens a file or folder on the page that reads it. This may finish after the call returns.
    void open(const QString& path);
    bool isOpening() const { return m_opener.isBusy(); }

    /// Opens a file that has been identified already.
    void openOnPage(const ChosenFile& file);

    void setDark(bool dark);

    /// Switches between the normal window and a full-screen view of the page's main area.
    void togglePresenting();
    bool isPresenting() const { return !m_presenter->isHidden(); }

protected:
    bool focusNextPrevChild(bool next) override;
    void closeEvent(QCloseEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    /// Lays out the sidebar and the area that shows the pages.
    void buildFrame();
    bool everyPageMayClose();
    void reportCannotOpen(const QString& cause);
    void discardPage(const QString& name);
    /// Returns the named page, creating it if needed, but does not show it.
    Page* findOrCreatePage(const QString& name);
    void connectPage(Page* page);

    /// Moves the presented page, if any, from the Presenter back into the stack of pages.
    void releasePresentedPage();
    void showPageFromWelcome(const QString& name);

    Sidebar* m_sidebar = new Sidebar;
    QStackedWidget* m_stack = new QStackedWidget;
    Presenter* m_presenter = new Presenter;
    Qt::WindowStates m_stateBeforePresenting;
    QByteArray m_geometryBeforePresenting;
    std::map<QString, Page*> m_pages;
    QString m_pageName;
    TaskQueue m_opener;
    SharedPageState m_shared;
    WindowMenus* m_menus = nullptr;
};

} // namespace playbench
