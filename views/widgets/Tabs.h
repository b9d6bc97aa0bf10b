#pragma once

#include <QBoxLayout>
#include <QStackedWidget>
#include <QTabBar>

namespace playbench {

/// A tab bar over a stack of widgets, with room for more controls beside the tabs. Unlike
/// QTabWidget, it uses layouts that Page::updateTabOrder() can walk.
class Tabs : public QWidget {
    Q_OBJECT

public:
    explicit Tabs(const QString& name);

    /// Adds a tab and returns its index. Several tabs may share the same `content`.
    int addTab(const QString& title, QWidget* content);

    /// Shows or hides a tab, and returns whether that changed anything. Hiding the current tab
    /// selects the first one.
    bool setTabShown(int tab, bool shown);

    QWidget* current() const { return m_stack->currentWidget(); }
    void setCurrent(QWidget* content);

    QTabBar* bar() const { return m_bar; }

    /// Returns the row that holds the tab bar. Widgets added to it appear to the right of the tabs.
    QHBoxLayout* header() const { return m_header; }
    QWidget* headerWidget() const { return m_header->parentWidget(); }

    /// Puts a widget between the tabs and their contents.
    void addBanner(QWidget* banner);

private:
    QVBoxLayout* m_column = new QVBoxLayout(this);
    QTabBar* m_bar = new QTabBar;
    QHBoxLayout* m_header = new QHBoxLayout(new QWidget);
    QStackedWidget* m_stack = new QStackedWidget;
    QWidgetList m_contents;
};

} // namespace playbench
