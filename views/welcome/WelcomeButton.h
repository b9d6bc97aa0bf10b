#pragma once

#include <QAbstractButton>

namespace playbench {

/// A large button: an icon, a title, and a sentence on where it leads.
class WelcomeButton : public QAbstractButton {
    Q_OBJECT

public:
    WelcomeButton(QString icon, const QString& title, const QString& sentence);

    int heightForWidth(int width) const override;

protected:
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    QString m_icon;
};

} // namespace playbench
