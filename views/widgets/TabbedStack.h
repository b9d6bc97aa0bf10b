#pragma once

#include <QStackedWidget>
#include <QTabBar>

namespace playbench {

/// A row of tabs and the widgets they choose between. Unlike in a QTabWidget, the two can be laid
/// out apart, and Page::orderTabs can see inside.
struct TabbedStack {
    explicit TabbedStack(const QString& name) {
        tabs->setAccessibleName(name);
        tabs->setUsesScrollButtons(false);
        stack->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
        QObject::connect(tabs, &QTabBar::currentChanged, stack, &QStackedWidget::setCurrentIndex);
    }

    void add(const QString& title, QWidget* widget) const {
        stack->addWidget(widget);
        tabs->addTab(title);
    }

    void show(QWidget* widget) const { tabs->setCurrentIndex(stack->indexOf(widget)); }

    QTabBar* tabs = new QTabBar;
    QStackedWidget* stack = new QStackedWidget;
};

} // namespace playbench
