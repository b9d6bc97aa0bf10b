#pragma once

#include "views/page/Page.h"

#include <QMenu>

namespace playbench {

class MainWindow;

/// The menu bar. What it offers follows the page on show.
class WindowMenus : public QObject {
    Q_OBJECT

public:
    explicit WindowMenus(MainWindow* window);

    /// Call it when the page, or what the page offers, has changed.
    void follow(const Page* page);

private:
    void buildFileMenu();
    void buildEditMenu();
    void buildViewMenu();
    void buildHelpMenu();
    void addPageKey(QMenu* menu, const QString& text, const QKeySequence& keys);
    void stepTextSize(int places);
    void confirmResettingEverything();

    MainWindow* m_window;
    QMenu* m_file = nullptr;
    QAction* m_afterPageActions = nullptr;
    QAction* m_copyCommand = nullptr;
    QAction* m_dark = nullptr;
};

} // namespace playbench
