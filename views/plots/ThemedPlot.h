#pragma once

#include <QWidget>

#include <memory>

class QCPAxis;
class QCustomPlot;
class QLabel;
class QPicture;
class QToolButton;

namespace playbench {

/// The base class of the plots. It wraps a QCustomPlot in the theme's colours, adds tooltips and a
/// Save button, and does not redraw while hidden.
class ThemedPlot : public QWidget {
    Q_OBJECT

public:
    ThemedPlot(const QString& name, const QString& xTitle, const QString& yTitle);

    void setAxisTitles(const QString& xTitle, const QString& yTitle);

    /// Sets the title of a saved picture. The default is the plot's name.
    void setTitle(const QString& title) { m_title = title; }

    /// Saves the plot as SVG if `path` ends in .svg, and otherwise as PNG. Named lines appear in a
    /// legend. Throws std::runtime_error.
    void save(const QString& path);

    /// Hides the Save button, for a plot that is saved as part of a larger picture.
    void hideSaveButton();

    /// Returns the plot as a vector drawing of this size, with a legend if `withLegend`.
    QPicture record(QSize size, bool withLegend);

protected:
    QCustomPlot& plot() const { return *m_plot; }

    static void styleAxis(QCPAxis& axis);

    /// Redraws the plot now, or when it is next shown.
    void invalidate();

    /// Adds the graphs and items to plot(), which has just been cleared.
    virtual void populate() = 0;

    /// Returns the tooltip for a point in plot coordinates, or an empty string for none.
    virtual QString describe(QPointF point) const = 0;

    void showEvent(QShowEvent* event) override;
    void changeEvent(QEvent* event) override;

private:
    void redraw();
    void addLegend();
    void askAndSave();
    void hover(const QMouseEvent* event);

    QString m_title;
    QCustomPlot* m_plot;
    QLabel* m_problem;
    QToolButton* m_save;
};

} // namespace playbench
