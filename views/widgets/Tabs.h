#pragma once

#include <QBoxLayout>
#include <QStackedWidget>
#include <QTabBar>

namespace playbench {

/// Tabs over a stack of widgets, with room for more controls beside the tabs.
class Tabs : public QWidget {
    Q_OBJECT

public:
    explicit Tabs(const QString& name);

    /// Several tabs may show the same content.
    int addTab(const QString& title, QWidget* content);
    /// Hiding the current tab goes back to the first. Returns whether anything changed.
    bool setTabShown(int tab, bool shown);

    QTabBar* bar() const { return m_bar; }

    /// To the right of the tabs.
    QHBoxLayout* header() const { return m_header; }

private:
    QTabBar* m_bar = new QTabBar;
    QHBoxLayout* m_header = new QHBoxLayout;
    QStackedWidget* m_stack = new QStackedWidget;
    QWidgetList m_contents;
};

} // namespace playbench
