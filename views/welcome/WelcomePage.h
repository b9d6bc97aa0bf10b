#pragma once

#include "views/page/Page.h"

namespace playbench {

/// What Playbench is, and the ways in.
class WelcomePage : public Page {
    Q_OBJECT

public:
    WelcomePage();

signals:
    void chosen(const QString& pageName);

private:
    QLayout* buildWays();
};

} // namespace playbench
