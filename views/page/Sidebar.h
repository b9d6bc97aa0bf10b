#pragma once

#include <QButtonGroup>
#include <QVBoxLayout>
#include <QWidget>

namespace playbench {

/// The list of pages, under headings. It is one stop for Tab; the arrow keys move within it.
class Sidebar : public QWidget {
    Q_OBJECT

public:
    Sidebar();

    void addHeading(const QString& text);

    /// Entries are numbered from 0, in the order they are added.
    void addEntry(const QString& icon, const QString& text);
    /// A number past the last entry marks none.
    void setCurrent(int entry);

    /// A narrow sidebar shows icons alone, with the names as tooltips.
    void setNarrow(bool narrow);

signals:
    void chosen(int entry);

private:
    QVBoxLayout* m_column;
    QButtonGroup m_entries;
    QWidgetList m_headings;
    QWidgetList m_gaps; ///< stand for the headings while the sidebar is narrow
};

} // namespace playbench
