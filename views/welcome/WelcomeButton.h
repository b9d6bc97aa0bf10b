#pragma once

#include "views/widgets/Controls.h"

namespace playbench {

/// A large button with an icon, a title, and a sentence about the page that it opens.
class WelcomeButton : public ClickOnEnter<QAbstractButton> {
    Q_OBJECT

public:
    WelcomeButton(QString icon, const QString& title, const QString& sentence);

    int heightForWidth(int width) const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QString m_icon;
};

} // namespace playbench
