#include "views/page/Sidebar.h"

#include "views/theme/Art.h"
#include "views/theme/Painting.h"
#include "views/widgets/Controls.h"

namespace playbench {
namespace {

using theme::grid;

class SidebarEntry : public QAbstractButton {
public:
    SidebarEntry(QString icon, const QString& text) : m_icon(std::move(icon)) {
        setText(text);
        setCheckable(true);
        setMinimumHeight(7 * grid / 2); // All entries must fit in a short window.
        setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
        setAttribute(Qt::WA_Hover);
        setFocusPolicy(Qt::TabFocus);
    }

    QSize sizeHint() const override { return {0, 9 * grid / 2}; }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        const theme::Colours& colours = theme::colours();
        QPainter painter(this);
        QColor fill;
        if (isChecked()) {
            fill = colours.accentWash;
        } else if (underMouse()) {
            fill = colours.sunken;
        }
        drawBox(painter, rect(), theme::controlRadius, fill, hasFocus() ? colours.accent : QColor(),
                2);
        art::draw(painter, "icons/" + m_icon, QRect(grid, (height() - 20) / 2, 20, 20),
                  isChecked() ? colours.accent : colours.muted);
        drawText(painter, rect().adjusted(9 * grid / 2, 0, 0, 0), text(),
                 isChecked() ? theme::Type::Strong : theme::Type::Body, colours.text,
                 Qt::AlignLeft | Qt::AlignVCenter);
    }

private:
    QString m_icon;
};

/// The program's icon and name, at the top of the sidebar.
class Wordmark : public QWidget {
public:
    Wordmark() { setFixedHeight(theme::controlHeight); }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        art::draw(painter, "app", QRect(grid / 2, 2, 28, 28));
        drawText(painter, rect().adjusted(5 * grid, 0, 0, 0), "Playbench", theme::Type::Heading,
                 theme::colours().text, Qt::AlignLeft | Qt::AlignVCenter);
    }
};

} // namespace

Sidebar::Sidebar() : m_column(new QVBoxLayout) {
    setAccessibleName(tr("Pages"));
    setNarrow(false);
    m_column->setSpacing(2);
    m_column->addWidget(new Wordmark);

    auto* whole = new QVBoxLayout(this);
    whole->setContentsMargins(grid, grid, grid / 2, grid);
    whole->addLayout(m_column);
    whole->addStretch();
    connect(&m_entries, &QButtonGroup::idClicked, this, &Sidebar::chosen);
}

void Sidebar::addHeading(const QString& text) {
    QLabel* heading = makeCaption(text, theme::Type::Strong, Tone::Muted);
    heading->setContentsMargins(grid, 2 * grid, 0, grid / 2);
    auto* gap = new QWidget;
    gap->setFixedHeight(2 * grid);
    m_column->addWidget(heading);
    m_column->addWidget(gap);
    gap->hide();
    m_headings << heading;
    m_gaps << gap;
}

void Sidebar::addEntry(const QString& icon, const QString& text) {
    auto* entry = new SidebarEntry(icon, text);
    m_entries.addButton(entry, static_cast<int>(m_entries.buttons().size()));
    m_column->addWidget(entry);
}

void Sidebar::setNarrow(bool narrow) {
    setFixedWidth((narrow ? 6 : 19) * grid);
    for (qsizetype i = 0; i < m_headings.size(); ++i) {
        m_headings[i]->setHidden(narrow);
        m_gaps[i]->setHidden(!narrow);
    }
    for (QAbstractButton* entry : m_entries.buttons()) {
        entry->setToolTip(narrow ? entry->text() : QString());
    }
}

void Sidebar::setCurrent(int entry) {
    m_entries.setExclusive(false); // An exclusive group cannot have all buttons unchecked.
    for (QAbstractButton* button : m_entries.buttons()) {
        button->setChecked(m_entries.id(button) == entry);
        // Only the current entry is a Tab stop. The arrow keys reach the others.
        button->setFocusPolicy(m_entries.id(button) == std::max(0, entry) ? Qt::TabFocus
                                                                          : Qt::NoFocus);
    }
    m_entries.setExclusive(true);
}

} // namespace playbench
