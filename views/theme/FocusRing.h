#pragma once

#include <QWidget>

namespace playbench {

/// An outline that shows keyboard focus on a view that has no focus indicator of its own.
class FocusRing : public QWidget {
    Q_OBJECT

public:
    /// Adds a focus ring to `host`, unless it already has one.
    static void addTo(QWidget* host);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    explicit FocusRing(QWidget* host);
};

} // namespace playbench
