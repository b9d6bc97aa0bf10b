#pragma once

#include <QWidget>

#include <memory>

class QCPAxis;
class QCustomPlot;
class QLabel;
class QPicture;
class QToolButton;

namespace playbench {

/// What all our plots share: QCustomPlot in the theme's colours, values on hover, a button that
/// saves the picture, and no drawing while hidden.
class ThemedPlot : public QWidget {
    Q_OBJECT

public:
    ThemedPlot(const QString& name, const QString& xTitle, const QString& yTitle);

    void setAxisTitles(const QString& xTitle, const QString& yTitle);

    /// For a saved picture, in place of the plot's name.
    void setTitle(const QString& title) { m_title = title; }

    /// As SVG if the path ends so, and otherwise as PNG. Whatever was given a name is in the
    /// picture's key. Throws std::runtime_error.
    void save(const QString& path);

    /// For a plot that is saved as part of a larger picture.
    void hideSaveButton();
    QPicture record(QSize size, bool withKey);

protected:
    QCustomPlot& plot() const { return *m_plot; }

    static void styleAxis(QCPAxis& axis);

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
    void addKey();
    void askAndSave();
    void hover(const QMouseEvent* event);

    QString m_title;
    QCustomPlot* m_plot;
    QLabel* m_problem;
    QToolButton* m_save;
};

} // namespace playbench
