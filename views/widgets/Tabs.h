#pragma once

#include <QBoxLayout>
#include <QStackedWidget>
#include <QTabBar>

namespace playbench {

/// Tabs over a stack of widgets, with room for more controls beside the tabs. Unlike in a
/// QTabWidget, Page::orderTabs can see inside.
class Tabs : public QWidget {
    Q_OBJECT

public:
    explicit Tabs(const QString& name);

    /// Several tabs may show the same content.
    int addTab(const QString& title, QWidget* content);

    /// Hiding the current tab goes back to the first. Returns whether anything changed.
    bool setTabShown(int tab, bool shown);

    QWidget* current() const { return m_stack->currentWidget(); }
    void setCurrent(QWidget* content);

    QTabBar* bar() const { return m_bar; }

    /// To the right of the tabs.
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
