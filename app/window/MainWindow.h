#pragma once

#include "app/window/TextSize.h"
#include "views/widgets/Page.h"
#include "views/widgets/Sidebar.h"

#include <QMainWindow>
#include <QStackedWidget>

#include <map>

namespace playbench {

class WindowMenus;

/// The sidebar and the pages. A page is made when it is first shown.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    /// `page` is one of pageNames().
    explicit MainWindow(const std::string& page);

    Page* currentPage() const { return static_cast<Page*>(m_stack->currentWidget()); }
    Page* showPage(const std::string& name);

    /// Forgets the settings of the page on show, and makes it anew.
    void resetPage();

    /// Hands the file to the page that reads it.
    void open(const QString& path);

    TextSize& textSize() { return *m_textSize; }
    void setDark(bool dark);

protected:
    void closeEvent(QCloseEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void buildFrame();
    void connectPage(Page* page);
    void tell(const QString& title, const QString& text);

    Sidebar* m_sidebar = new Sidebar;
    QStackedWidget* m_stack = new QStackedWidget;
    std::map<std::string, Page*> m_pages;
    std::string m_pageName;
    std::unique_ptr<TextSize> m_textSize;
    WindowMenus* m_menus = nullptr;
};

} // namespace playbench
