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

/// The sidebar and the pages. A page is made when it is first shown.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    /// The one page that is not in the sidebar.
    static constexpr auto welcome = "welcome";

    /// `page` is one of pageNames(), or one of those two.
    explicit MainWindow(const QString& page);
    ~MainWindow() override;

    /// The page that was last in use; before any was, the welcome.
    static QString rememberedPage();

    Page* currentPage() const { return m_pages.at(m_pageName); }
    MyWork& myWork() const { return *m_shared.work; }
    Page* showPage(const QString& name);

    /// Forgets the settings of the page on show, and makes it anew.
    void resetPage();

    /// Forgets every page's settings and the window's, as if this were the first start.
    void resetEverything();

    /// Hands the file to the page that reads it.
    void open(const QString& path);
    bool isOpening() const { return m_opener.isBusy(); }

    void setDark(bool dark);

    /// Only the page's stage, on the whole screen; or the window again as it was.
    void togglePresenting();
    bool isPresenting() const { return !m_presenter->isHidden(); }

protected:
    bool focusNextPrevChild(bool next) override;
    void closeEvent(QCloseEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void buildFrame();
    bool everyPageMayClose();
    void openOnPage(const QString& path, bool isDownload);
    void reportCannotOpen(const QString& cause);
    void discardPage(const QString& name);
    /// Makes the page if it is not there yet, but does not show it.
    Page* pageNamed(const QString& name);
    void connectPage(Page* page);
    void takePageBack();
    void showPageFromWelcome(const QString& name);

    Sidebar* m_sidebar = new Sidebar;
    QStackedWidget* m_stack = new QStackedWidget;
    Presenter* m_presenter = new Presenter;
    Qt::WindowStates m_stateBeforePresenting;
    QByteArray m_geometryBeforePresenting;
    std::map<QString, Page*> m_pages;
    QString m_pageName;
    TaskQueue m_opener;
    WindowState m_shared;
    WindowMenus* m_menus = nullptr;
};

} // namespace playbench
