#pragma once

#include <QLabel>
#include <QTimer>

namespace playbench {

/// A one-line message shown near the bottom of its parent for a few seconds. It ignores the mouse.
class Toast : public QLabel {
    Q_OBJECT

public:
    explicit Toast(QWidget* parent);

    void announce(const QString& text);

protected:
    bool eventFilter(QObject* parent, QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    void place();
    QTimer m_hideTimer;
};

} // namespace playbench
