#pragma once

#include "views/widgets/Sidebar.h"

#include <QMainWindow>
#include <QStackedWidget>

namespace playbench {

/// The sidebar, the menus and the pages. A page is made when it is first shown.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    /// `page` is one of pageNames().
    explicit MainWindow(const std::string& page);

    /// The names that --page takes, in the sidebar's order.
    static std::vector<std::string> pageNames();

    QWidget* currentPage() const { return m_stack->currentWidget(); }

private:
    void buildMenus();
    void showPage(int index);
    void showAbout();

    Sidebar* m_sidebar = new Sidebar;
    QStackedWidget* m_stack = new QStackedWidget;
    std::vector<QWidget*> m_pages;
};

} // namespace playbench
