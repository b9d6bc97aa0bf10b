#include "views/widgets/Page.h"

#include <QScrollArea>

namespace playbench {
namespace {

using theme::grid;

void collectTabStops(const QLayout* layout, QWidgetList& stops) {
    for (int i = 0; i < layout->count(); ++i) {
        QLayoutItem* item = layout->itemAt(i);
        QWidget* widget = item->widget();
        if (const auto* area = qobject_cast<QScrollArea*>(widget)) {
            widget = area->widget();
        }
        if (widget != nullptr && (widget->focusPolicy() & Qt::TabFocus) != 0) {
            stops << widget;
        }
        if (const QLayout* inner = widget != nullptr ? widget->layout() : item->layout()) {
            collectTabStops(inner, stops);
        }
    }
}

} // namespace

Page::Page(const QString& title, const QString& subtitle, const QStringList& rules)
    : m_body(new QHBoxLayout), m_stage(new QVBoxLayout), m_runBar(new QHBoxLayout) {
    setAccessibleName(title);
    QPushButton* rulesButton = makeButton("help", tr("Rules"));
    addShortcut(rulesButton, QKeySequence::HelpContents);
    connect(rulesButton, &QPushButton::clicked, this, [=, this] { showRules(rules, rulesButton); });

    auto* header = new QHBoxLayout;
    header->setSpacing(2 * grid);
    header->addWidget(makeCaption(title, theme::Type::Title));
    header->addWidget(makeLabel(subtitle, theme::Type::Body, Tone::Muted), 1);
    header->addWidget(rulesButton);

    m_body->addLayout(m_stage, 1);
    m_stage->setSpacing(3 * grid / 2);
    m_runBar->setSpacing(grid);

    auto* frame = new QVBoxLayout(this);
    frame->setContentsMargins(grid, grid, 2 * grid, 2 * grid);
    frame->setSpacing(3 * grid / 2);
    frame->addLayout(header);
    frame->addLayout(m_body, 1);
    frame->addLayout(m_runBar);
}

QVBoxLayout* Page::panel() {
    if (m_panel == nullptr) {
        auto* content = new QWidget;
        m_panel = new QVBoxLayout(content);
        m_panel->setContentsMargins({});
        m_panel->setSpacing(3 * grid / 2);

        // It scrolls, so that long notes beside several fields cannot push anything out of reach.
        auto* area = new QScrollArea;
        area->setWidget(content);
        area->setWidgetResizable(true);
        area->setFrameShape(QFrame::NoFrame);
        area->setFocusPolicy(Qt::NoFocus);
        area->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        area->viewport()->setAutoFillBackground(false);
        content->setAutoFillBackground(false);

        auto* card = new Card(area);
        card->setFixedWidth(30 * grid);
        m_body->addWidget(card);
    }
    return m_panel;
}

void Page::addSetting(std::initializer_list<QWidget*> row) {
    auto* sideBySide = new QHBoxLayout;
    sideBySide->setSpacing(grid);
    for (QWidget* widget : row) {
        sideBySide->addWidget(widget, 1, Qt::AlignTop);
    }
    panel()->addLayout(sideBySide);
}

void Page::orderTabs() {
    QWidgetList stops;
    collectTabStops(layout(), stops);
    for (qsizetype i = 1; i < stops.size(); ++i) {
        setTabOrder(stops[i - 1], stops[i]);
    }
}

void Page::dismantle() {
    for (QObject* child : findChildren<QWidget*>()) {
        child->blockSignals(true); // a field that loses the focus now has nobody to tell
    }
    while (const QWidget* child = findChild<QWidget*>(QString(), Qt::FindDirectChildrenOnly)) {
        delete child;
    }
}

void Page::showRules(const QStringList& rules, const QWidget* anchor) {
    constexpr int width = 56 * grid;
    auto* card = new Card;
    card->setParent(this, Qt::Popup);
    card->setAttribute(Qt::WA_DeleteOnClose);
    card->setAccessibleName(tr("Rules"));
    card->setAccessibleDescription(rules.join(' '));
    card->column()->setContentsMargins(2 * grid, 2 * grid, 2 * grid, 2 * grid);
    card->column()->addWidget(makeCaption(tr("Rules"), theme::Type::Heading));
    for (const QString& paragraph : rules) {
        card->column()->addWidget(makeLabel(paragraph));
    }
    card->setFixedSize(width, card->heightForWidth(width));
    card->move(anchor->mapToGlobal(QPoint(anchor->width() - width, anchor->height() + grid / 2)));
    card->show();
}

} // namespace playbench
