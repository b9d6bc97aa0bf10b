#pragma once

#include <QWidget>

#include <memory>

class QCustomPlot;

namespace playbench {

/// What all our plots share: QCustomPlot in the theme's colours, values on hover, and no drawing
/// while hidden.
class ThemedPlot : public QWidget {
    Q_OBJECT

public:
    ThemedPlot(const QString& name, const QString& xTitle, const QString& yTitle);

protected:
    QCustomPlot& plot() const { return *m_plot; }

    /// Draws again, now or when next shown.
    void invalidate();

    /// Fills the emptied plot.
    virtual void populate() = 0;

    /// What to say of a point in the plot's coordinates; nothing for no tooltip.
    virtual QString describe(QPointF point) const = 0;

    void showEvent(QShowEvent* event) override;
    void changeEvent(QEvent* event) override;

private:
    void redraw();
    void hover(const QMouseEvent* event);

    QCustomPlot* m_plot;
};

} // namespace playbench
