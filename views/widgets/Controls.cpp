#include "views/widgets/Controls.h"

#include "views/theme/Art.h"
#include "views/theme/FocusRing.h"
#include "views/theme/Style.h"

#include <QDropEvent>
#include <QHeaderView>
#include <QMimeData>
#include <QPointer>
#include <QScrollArea>
#include <QShortcut>

namespace playbench {

QLabel* makeCaption(const QString& text, theme::Type type, Tone tone) {
    auto* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    label->setFont(theme::font(type));
    setTone(label, tone);
    return label;
}

QLabel* makeLabel(const QString& text, theme::Type type, Tone tone) {
    QLabel* label = makeCaption(text, type, tone);
    label->setWordWrap(true);
    label->setMinimumWidth(1);
    return label;
}

void setTone(QLabel* label, Tone tone) {
    constexpr std::array roles{QPalette::WindowText, QPalette::PlaceholderText, QPalette::Link,
                               QPalette::LinkVisited, QPalette::BrightText};
    label->setForegroundRole(roles.at(static_cast<std::size_t>(tone)));
}

void setTextOrHide(QLabel* label, const QString& text) {
    label->setText(text);
    label->setVisible(!text.isEmpty());
}

QPushButton* makeButton(const QString& icon, const QString& text, Emphasis emphasis) {
    auto* button = new ClickOnEnter<QPushButton>;
    if (emphasis == Emphasis::Primary) {
        button->setProperty(Style::primaryProperty, true);
        button->setFont(theme::font(theme::Type::Strong));
        button->setMinimumWidth(14 * theme::grid); // A new label must not move the layout.
    }
    relabel(button, icon, text);
    return button;
}

void relabel(QPushButton* button, const QString& icon, const QString& text) {
    const bool primary = button->property(Style::primaryProperty).toBool();
    button->setIcon(
        icon.isEmpty() ? QIcon() : art::icon(icon, primary ? art::Ink::OnAccent : art::Ink::Text));
    button->setText(text);
}

QToolButton* makeIconButton(const QString& icon, const QString& name) {
    auto* button = new ClickOnEnter<QToolButton>;
    button->setIcon(art::icon(icon));
    button->setIconSize({18, 18});
    button->setToolTip(name);
    button->setAccessibleName(name);
    return button;
}

void addShortcut(QAbstractButton* button, const QKeySequence& keys) {
    auto* shortcut = new QShortcut(keys, button);
    // A primary button toggles between start and stop, so its shortcut must not auto-repeat.
    shortcut->setAutoRepeat(!button->property(Style::primaryProperty).toBool());
    QObject::connect(shortcut, &QShortcut::activated, button, [button] {
        // Taking the focus commits a half-typed field first, as a click would.
        const QPointer focused = button->window()->focusWidget();
        if (focused && focused->testAttribute(Qt::WA_InputMethodEnabled)) {
            button->setFocus(Qt::MouseFocusReason);
            if (focused && focused->isVisible()) {
                focused->setFocus(Qt::MouseFocusReason);
            }
        }
        button->click();
    });
    const QString keysText = keys.toString(QKeySequence::NativeText);
    button->setToolTip(button->toolTip().isEmpty() ? keysText
                                                   : button->toolTip() + " (" + keysText + ")");
}

void showWhileChecked(QPushButton* button, QWidget* part) {
    button->setCheckable(true);
    part->hide();
    QObject::connect(button, &QPushButton::toggled, part, &QWidget::setVisible);
}

QAbstractButton* buttonWithKeys(const QWidget& page, const QKeySequence& keys) {
    for (const QShortcut* shortcut : page.findChildren<QShortcut*>()) {
        auto* button = qobject_cast<QAbstractButton*>(shortcut->parent());
        if (shortcut->key() == keys && button != nullptr && button->isVisible() &&
            button->isEnabled()) {
            return button;
        }
    }
    return nullptr;
}

bool isEnter(const QKeyEvent* event) {
    return event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
}

QTableView* makeTable(QAbstractItemModel* model, const QString& name, int stretchColumn) {
    auto* table = new QTableView;
    table->setModel(model);
    table->setAccessibleName(name);
    table->setFrameShape(QFrame::NoFrame);
    table->setShowGrid(false);
    table->setWordWrap(false);
    table->setTabKeyNavigation(false);
    table->setSelectionBehavior(QAbstractItemView::SelectRows);
    table->setSelectionMode(QAbstractItemView::SingleSelection);
    table->setMinimumHeight(8 * theme::grid);
    table->verticalHeader()->hide();
    table->verticalHeader()->setDefaultSectionSize(28);

    QHeaderView* header = table->horizontalHeader();
    header->setHighlightSections(false);
    header->setResizeContentsPrecision(40); // With 0, a hidden table measures every row.
    header->setSectionResizeMode(QHeaderView::ResizeToContents);
    header->setSectionResizeMode(stretchColumn, QHeaderView::Stretch);
    return table;
}

void setUpWrappingList(QListView* list, const QString& name) {
    list->setAccessibleName(name);
    list->setWordWrap(true);
    list->setTextElideMode(Qt::ElideNone);
    list->setFrameShape(QFrame::NoFrame);
    list->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    FocusRing::addTo(list);
}

QWidget* makeScrollArea(QWidget* content) {
    auto* area = new QScrollArea;
    area->setWidget(content);
    area->setWidgetResizable(true);
    area->setFrameShape(QFrame::NoFrame);
    area->setFocusPolicy(Qt::NoFocus);
    area->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    area->viewport()->setAutoFillBackground(false);
    content->setAutoFillBackground(false);
    return area;
}

void setUpDialog(QDialog* dialog, const QString& title, LayoutParts content, QPushButton* apply,
                 QPushButton* extra) {
    dialog->setWindowTitle(title);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setMinimumWidth(58 * theme::grid);
    QPushButton* cancel =
        onPress(makeButton({}, QDialog::tr("Cancel")), {}, dialog, &QDialog::reject);
    auto* column = new QVBoxLayout(dialog);
    addTo(column, content);
    column->addLayout(extra != nullptr ? makeRow({extra, spacer, cancel, apply})
                                       : makeRow({spacer, cancel, apply}));
    apply->setDefault(true);
}

QString droppedFile(const QDropEvent* event) {
    const QList<QUrl> urls = event->mimeData()->urls();
    return urls.size() == 1 ? urls.front().toLocalFile() : QString();
}

QString menuText(QString text) {
    return text.replace('&', "&&");
}

QString plainToolTip(const QString& text) {
    return "<p style='white-space:pre'>" + text.toHtmlEscaped() + "</p>";
}

} // namespace playbench
