#pragma once

#include <QLabel>
#include <QTimer>

namespace playbench {

/// A line of news that floats over the foot of its parent for a few seconds. Clicks go through it.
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
    QTimer m_life;
};

} // namespace playbench
