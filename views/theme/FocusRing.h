#pragma once

#include <QWidget>

namespace playbench {

/// Outlines a picture, a text or a list that has no other way to show that Tab has reached it.
class FocusRing : public QWidget {
    Q_OBJECT

public:
    /// Gives the widget one, unless it has one.
    static void addTo(QWidget* host);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    explicit FocusRing(QWidget* host);
};

} // namespace playbench
