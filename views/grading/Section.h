#pragma once

#include "views/widgets/Controls.h"

namespace playbench {

/// One tab of the Grade page. It has its own layouts for the main area, the settings
/// panel and the run bar, which the page places in its frame.
class Section : public QObject {
    Q_OBJECT

public:
    explicit Section(QWidget* page) : QObject(page) {
        for (QBoxLayout* layout : std::initializer_list<QBoxLayout*>{mainArea, panel, runBar}) {
            (new QWidget(page))->setLayout(layout);
            layout->setContentsMargins({});
            layout->setSpacing(layout == mainArea ? 3 * theme::grid / 2 : theme::grid);
        }
    }

    void setVisible(bool visible) const {
        for (const QLayout* layout : std::initializer_list<QLayout*>{mainArea, panel, runBar}) {
            layout->parentWidget()->setVisible(visible);
        }
    }

    QVBoxLayout* const mainArea = new QVBoxLayout;
    QVBoxLayout* const panel = new QVBoxLayout;
    QHBoxLayout* const runBar = new QHBoxLayout;
};

} // namespace playbench
