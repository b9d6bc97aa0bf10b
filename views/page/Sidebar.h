#pragma once

#include <QButtonGroup>
#include <QVBoxLayout>
#include <QWidget>

namespace playbench {

/// The list of pages at the left of the window. It is one Tab stop; the arrow keys move within it.
class Sidebar : public QWidget {
    Q_OBJECT

public:
    Sidebar();

    void addHeading(const QString& text);

    /// Adds a button for a page. Entries are numbered from 0, in the order they are added.
    void addEntry(const QString& icon, const QString& text);
    /// Highlights an entry. An index past the last entry highlights none.
    void setCurrent(int entry);

    /// Switches to or from the narrow form, which shows only icons, with the names as tooltips.
    void setNarrow(bool narrow);

signals:
    void chosen(int entry);

private:
    QVBoxLayout* m_column;
    QButtonGroup m_entries;
    QWidgetList m_headings;
    QWidgetList m_gaps; ///< These spaces replace the headings while the sidebar is narrow.
};

} // namespace playbench
