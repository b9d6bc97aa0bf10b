#pragma once

#include "views/page/Page.h"

namespace playbench {

/// The page shown at the first start. It introduces Playbench and links to the main pages.
class WelcomePage : public Page {
    Q_OBJECT

public:
    WelcomePage();

signals:
    /// Emitted when the user clicks a link to a page. `pageName` is a --page name.
    void chosen(const QString& pageName);

private:
    QLayout* buildButtons();
};

} // namespace playbench
