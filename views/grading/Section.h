#pragma once

#include "views/widgets/Controls.h"

namespace playbench {

/// One tab of the Grade page. It has its own layouts for the main area (`stage`), the settings
/// panel and the run bar, which the page places in its frame.
class Section : public QObject {
    Q_OBJECT

public:
    explicit Section(QWidget* page) : QObject(page) {
        for (QBoxLayout* layout : std::initializer_list<QBoxLayout*>{stage, panel, runBar}) {
            (new QWidget(page))->setLayout(layout);
            layout->setContentsMargins({});
            layout->setSpacing(layout == stage ? 3 * theme::grid / 2 : theme::grid);
        }
    }

    void setVisible(bool visible) const {
        for (const QLayout* layout : std::initializer_list<QLayout*>{stage, panel, runBar}) {
            layout->parentWidget()->setVisible(visible);
        }
    }

    QVBoxLayout* const stage = new QVBoxLayout;
    QVBoxLayout* const panel = new QVBoxLayout;
    QHBoxLayout* const runBar = new QHBoxLayout;
};

} // namespace playbench
