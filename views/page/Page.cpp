#include "views/page/Page.h"

#include "models/engine/text/RulesText.h"
#include "views/page/Toast.h"
#include "views/widgets/Field.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QScopeGuard>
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
    setTitle(title);
    buildHeader(subtitle);
    m_body->addWidget(m_mainAreaWidget, 1);
    m_mainArea->setContentsMargins({});
    m_mainArea->setSpacing(3 * grid / 2);
    m_runBar->setSpacing(grid);
    auto* foot = new QHBoxLayout(m_runBarWidget);
    foot->addLayout(m_runBar, 1);
    foot->addWidget(m_leave);
    connect(m_leave, &QPushButton::clicked, this, &Page::presentingToggled);

    m_frame->addWidget(m_header, 0, 0);
    m_frame->addLayout(m_body, 1, 0);
    m_frame->setRowStretch(1, 1);
    setPresenting(false);
}

void Page::setTitle(const QString& title) {
    setAccessibleName(title);
    m_title->setText(title);
    setWindowTitle(title);
}

void Page::buildHeader(const QString& subtitle) {
    QPushButton* present = makeButton("present", tr("Present"));
    present->setToolTip(tr("Fill the screen with the stage alone (F11)"));
    m_help->setToolTip(tr("The rules and keys of this page (F1)"));
    m_copyCommand->setToolTip(tr("Copy the command line that gives this result (Ctrl+Shift+C)"));
    m_copyCommand->hide();
    connect(present, &QPushButton::clicked, this, &Page::presentingToggled);
    connect(m_help, &QPushButton::clicked, this, &Page::showHelp);
    connect(m_copyCommand, &QPushButton::clicked, this, &Page::copyCommand);

    auto* header = new QHBoxLayout(m_header);
    header->setContentsMargins({});
    header->setSpacing(grid);
    header->addWidget(m_title);
    header->addSpacing(grid);
    header->addWidget(makeLabel(subtitle, theme::Type::Body, Tone::Muted), 1);
    for (QPushButton* button : {m_copyCommand, present, m_help}) {
        header->addWidget(button);
    }
}

void Page::addToHeader(QWidget* control) {
    auto* header = static_cast<QHBoxLayout*>(m_header->layout());
    header->insertWidget(header->indexOf(m_copyCommand), control);
}

void Page::setPresenting(bool presenting) {
    m_presenting = presenting;
    m_header->setHidden(presenting);
    m_leave->setVisible(presenting);
    updateMainAreaControls();
    if (m_panelCard != nullptr) {
        setPanelHidden(m_panelHidden);
    }
    m_frame->setContentsMargins(presenting ? QMargins() + grid / 2
                                           : QMargins(grid, grid, 2 * grid, 2 * grid));
    m_frame->setSpacing(presenting ? 0 : 3 * grid / 2);
    m_frame->removeWidget(m_runBarWidget);
    m_frame->addWidget(m_runBarWidget, presenting && !m_keepsRunBar ? 1 : 2, 0, Qt::AlignBottom);
    m_runBarWidget->layout()->setContentsMargins(QMargins() + (presenting ? grid / 2 : 0));
    m_runBarWidget->setAutoFillBackground(presenting);
    m_runBarWidget->raise();
    setRunBarShown(true);
}

void Page::updateMainAreaControls() {
    for (const MainAreaControl& control : std::as_const(m_mainAreaControls)) {
        control.widget->setHidden(m_presenting && control.hidesWhenPresenting);
    }
}

void Page::setRunBarShown(bool shown) {
    m_runBarWidget->setMaximumHeight(shown || m_keepsRunBar ? QWIDGETSIZE_MAX : 0);
}

void Page::setPanelHidden(bool hidden) {
    m_panelHidden = hidden;
    m_panelCard->setHidden(hidden || m_presenting);
}

QString Page::settingsText() const {
    QStringList settings;
    for (const Field* field : findChildren<Field*>()) {
        const bool inUse = m_panelCard != nullptr && m_panelCard->isAncestorOf(field) &&
                           field->isVisibleTo(m_panelCard);
        if (inUse && !field->summary().isEmpty()) {
            settings << field->summary();
        }
    }
    return settings.join(". ");
}

QString Page::settingsTextFor(const QWidget& widget) {
    for (const QWidget* holder = &widget; holder != nullptr; holder = holder->parentWidget()) {
        if (const auto* page = qobject_cast<const Page*>(holder)) {
            return page->settingsText();
        }
    }
    return {};
}

void Page::withPicture(const std::function<void(const Picture&)>& use) {
    const auto restore = qScopeGuard([this] { updateMainAreaControls(); });
    for (const MainAreaControl& control : std::as_const(m_mainAreaControls)) {
        control.widget->hide();
    }
    QCoreApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
    use(pictureOf(*m_mainAreaWidget, accessibleName(), settingsText()));
}

void Page::savePicture(const QString& path) {
    withPicture([&](const Picture& picture) { playbench::savePicture(path, picture); });
}

void Page::askToSavePicture() {
    const QString problem = askAndSavePicture(this, tr("%1 picture").arg(accessibleName()),
                                              std::bind_front(&Page::savePicture, this));
    if (!problem.isEmpty()) {
        announce(problem);
    }
}

void Page::copyPicture() {
    withPicture(
        [](const Picture& picture) { QGuiApplication::clipboard()->setImage(toImage(picture)); });
    announce(tr("Copied a picture of the stage."));
}

void Page::copyCommand() {
    copyCommandFrom([this] { return command(); });
}

void Page::copyCommandFrom(const std::function<QString()>& write) {
    try {
        const QString line = write();
        if (line.isEmpty()) {
            announce(tr("Nothing was copied. Correct the marked settings first."));
            return;
        }
        QGuiApplication::clipboard()->setText(line);
        announce(tr("Copied: %1").arg(line));
    } catch (const InputError& error) {
        announce(messageOf(error));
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
    QList<QAction*> all = actions();
    for (const QWidget* control : m_runBarWidget->findChildren<QPushButton*>()) {
        if (control->isVisibleTo(this)) {
            all << control->actions();
        }
    }
    for (const QAction* action : std::as_const(all)) {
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
        m_panelCard = new Card(makeScrollArea(content));
        m_panelCard->setFixedWidth(30 * grid);
        m_body->addWidget(m_panelCard);
    }
    return m_panel;
}

void Page::updateTabOrder() {
    QWidgetList stops;
    for (const QLayout* part :
         std::initializer_list<QLayout*>{m_header->layout(), m_body, m_runBarWidget->layout()}) {
        collectTabStops(part, stops);
    }
    for (qsizetype i = 1; i < stops.size(); ++i) {
        setTabOrder(stops[i - 1], stops[i]);
    }
}

/// The derived class is already destroyed, so block all signals that could reach it, such as that
/// of a field losing the focus.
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
        m_models.pop_back(); // A later model may use an earlier one.
    }
}

} // namespace playbench
