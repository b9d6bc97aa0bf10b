#include "views/widgets/Tabs.h"

#include "views/theme/Theme.h"

namespace playbench {

Tabs::Tabs(const QString& name) {
    m_bar->setAccessibleName(name);
    m_bar->setUsesScrollButtons(false);
    m_bar->setExpanding(false);
    m_header->setContentsMargins({});
    m_header->setSpacing(theme::grid / 2);
    m_header->addWidget(m_bar);
    m_header->addStretch();
    m_stack->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);

    m_column->setContentsMargins({});
    m_column->setSpacing(theme::grid / 2);
    m_column->addWidget(headerWidget());
    m_column->addWidget(m_stack, 1);
    connect(m_bar, &QTabBar::currentChanged, this,
            [this](int tab) { m_stack->setCurrentWidget(m_contents.at(tab)); });
}

bool Tabs::setTabShown(int tab, bool shown) {
    // Setting the same visibility twice makes QTabBar drop its pending layout.
    if (m_bar->isTabVisible(tab) == shown) {
        return false;
    }
    if (m_bar->currentIndex() == tab) {
        m_bar->setCurrentIndex(0);
    }
    m_bar->setTabVisible(tab, shown);
    m_bar->updateGeometry();
    return true;
}

void Tabs::setCurrent(QWidget* content) {
    m_bar->setCurrentIndex(static_cast<int>(m_contents.indexOf(content)));
}

void Tabs::addBanner(QWidget* banner) {
    m_column->insertWidget(m_column->indexOf(m_stack), banner);
}

int Tabs::addTab(const QString& title, QWidget* content) {
    if (!m_contents.contains(content)) {
        m_stack->addWidget(content);
    }
    m_contents << content;
    return m_bar->addTab(title);
}

} // namespace playbench
