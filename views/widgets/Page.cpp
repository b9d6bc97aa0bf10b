#include "views/widgets/Page.h"

#include "rules/text/Text.h"
#include "views/widgets/Toast.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QScrollArea>
#include <QShortcut>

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

Page::Page(const QString& title, const QString& subtitle, QStringList rules)
    : m_rules(std::move(rules)), m_toast(new Toast(this)) {
    setAccessibleName(title);
    m_help->setToolTip(tr("The rules and keys of this page (F1)"));
    m_copyCommand->setToolTip(tr("Copy the command line that gives this result (Ctrl+Shift+C)"));
    m_copyCommand->hide();
    connect(m_help, &QPushButton::clicked, this, &Page::showHelp);
    connect(m_copyCommand, &QPushButton::clicked, this, &Page::copyCommand);

    auto* header = new QHBoxLayout;
    header->setSpacing(2 * grid);
    header->addWidget(makeCaption(title, theme::Type::Title));
    header->addWidget(makeLabel(subtitle, theme::Type::Body, Tone::Muted), 1);
    auto* buttons = new QHBoxLayout;
    buttons->setSpacing(grid);
    buttons->addWidget(m_copyCommand);
    buttons->addWidget(m_help);
    header->addLayout(buttons);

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

void Page::copyCommand() {
    copyCommandFrom([this] { return command(); });
}

void Page::copyCommandFrom(const std::function<QString()>& write) {
    try {
        const QString line = write();
        if (line.isEmpty()) {
            return announce(tr("Nothing was copied. Correct the marked settings first."));
        }
        QGuiApplication::clipboard()->setText(line);
        announce(tr("Copied: %1").arg(line));
    } catch (const InputError& error) {
        announce(QString::fromUtf8(error.what()));
    }
}

void Page::offerCommand(bool offered) {
    m_copyCommand->setVisible(offered);
    emit offersCommandChanged();
}

void Page::showHelp() {
    showHelpCard(m_rules, keys(), m_help);
}

QList<KeyHelp> Page::keys() const {
    QList<KeyHelp> keys = m_keys;
    for (const QShortcut* shortcut : findChildren<QShortcut*>()) {
        const auto* button = qobject_cast<const QAbstractButton*>(shortcut->parent());
        if (button != nullptr && button->isVisibleTo(this)) {
            keys << KeyHelp{shortcut->key().toString(QKeySequence::NativeText),
                            button->text().isEmpty() ? button->accessibleName() : button->text()};
        }
    }
    for (const QAction* action : actions()) {
        if (!action->shortcut().isEmpty()) {
            keys << KeyHelp{action->shortcut().toString(QKeySequence::NativeText),
                            action->iconText()};
        }
    }
    return keys;
}

void Page::announce(const QString& text) {
    m_toast->announce(text);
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

        m_panelCard = new Card(area);
        m_panelCard->setFixedWidth(30 * grid);
        m_body->addWidget(m_panelCard);
    }
    return m_panel;
}

void Page::orderTabs() {
    QWidgetList stops;
    collectTabStops(layout(), stops);
    for (qsizetype i = 1; i < stops.size(); ++i) {
        setTabOrder(stops[i - 1], stops[i]);
    }
}

/// The derived page has gone by now, so nothing may signal it: not even a field losing the focus.
Page::~Page() {
    for (QObject* child : findChildren<QWidget*>()) {
        child->blockSignals(true);
    }
    for (const auto& model : m_models) {
        model->blockSignals(true);
    }
    while (const QWidget* child = findChild<QWidget*>(QString(), Qt::FindDirectChildrenOnly)) {
        delete child;
    }
    while (!m_models.empty()) {
        m_models.pop_back(); // a later one may use an earlier one
    }
}

} // namespace playbench
