#pragma once

#include "views/page/Page.h"

#include <QMenu>

namespace playbench {

class MainWindow;

/// Builds the main window's menus, and keeps them up to date with the current page.
class WindowMenus : public QObject {
    Q_OBJECT

public:
    explicit WindowMenus(MainWindow* window);

    /// Updates the menus for `page`. Call this when the current page or its actions change.
    void updateFor(const Page* page);

private:
    void buildFileMenu();
    void buildEditMenu();
    void buildViewMenu();
    void buildHelpMenu();
    /// Adds a menu item that clicks the current page's button with this shortcut.
    void addPageKey(QMenu* menu, const QString& text, const QKeySequence& keys);
    void stepTextSize(int steps);
    void confirmResettingEverything();

    MainWindow* m_window;
    QMenu* m_file = nullptr;
    QAction* m_afterPageActions = nullptr;
    QAction* m_copyCommand = nullptr;
    QAction* m_dark = nullptr;
};

} // namespace playbench
