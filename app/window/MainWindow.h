#pragma once

#include "views/widgets/Page.h"
#include "views/widgets/Sidebar.h"

#include <QMainWindow>
#include <QStackedWidget>

#include <map>

namespace playbench {

/// The sidebar, the menus and the pages. A page is made when it is first shown.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    /// `page` is one of pageNames().
    explicit MainWindow(const std::string& page);

    Page* currentPage() const { return static_cast<Page*>(m_stack->currentWidget()); }

    /// Hands the file to the page that reads it.
    void open(const QString& path);

protected:
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void buildMenus();
    void fillFileMenu();
    Page* showPage(const std::string& name);
    void connectPage(Page* page);
    void tell(const QString& title, const QString& text);

    Sidebar* m_sidebar = new Sidebar;
    QStackedWidget* m_stack = new QStackedWidget;
    std::map<std::string, Page*> m_pages;
    QMenu* m_fileMenu = nullptr;
};

} // namespace playbench
