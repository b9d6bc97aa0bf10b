#include "views/stack/StackPanel.h"

#include "views/stack/FieldsWidget.h"
#include "views/stack/StackWidget.h"

#include <QLineEdit>
#include <QRegularExpression>

namespace playbench {
namespace {

/// Shortens a stack's text to three lines, and lets long words wrap. The middle is cut, because the
/// two ends show which way up the stack is.
QString shortenedStackText(const QString& whole) {
    static const QRegularExpression longWord(R"((\S{20})(?=\S))");
    QString shown = whole.size() > 72 ? whole.left(44) + " … " + whole.right(16) : whole;
    return shown.replace(longWord, "\\1\u200B");
}

} // namespace

StackPanel::StackPanel(const QString& name, StackCallsModel* calls, const StageCode* code,
                       Emphasis pushEmphasis)
    : m_name(name), m_calls(calls), m_code(code) {
    setAccessibleName(tr("Stack %1").arg(name));
    column()->setSpacing(theme::grid / 2);
    addPictures();
    addControls(pushEmphasis);
}

void StackPanel::addPictures() {
    StackModel* stack = m_calls->stack(m_name);
    QLabel* title = makeLabel({}, theme::Type::Strong);
    QLabel* mineTitle = makeLabel(tr("Your %1 really is").arg(m_name), theme::Type::Strong);
    auto* mine = new FieldsWidget;
    QLabel* text = makeLabel({}, theme::Type::Code);
    for (QLabel* label : {title, mineTitle, text}) {
        label->setAlignment(Qt::AlignHCenter | Qt::AlignTop);
    }
    text->setFixedHeight(3 * text->fontMetrics().lineSpacing());
    auto* pictures = new QGridLayout;
    pictures->addWidget(title, 0, 0);
    pictures->addWidget(mineTitle, 0, 1);
    pictures->addWidget(new StackWidget(stack), 1, 0);
    pictures->addWidget(mine, 1, 1);
    pictures->setRowStretch(1, 1);
    pictures->setColumnStretch(0, 1);
    column()->addLayout(pictures, 1);
    column()->addWidget(text);

    connect(m_calls, &StackCallsModel::changed, this, [=, this] {
        const bool isOn = m_code->isOn();
        title->setText(isOn ? tr("%1 should be").arg(m_name) : accessibleName());
        text->setText(shortenedStackText(stack->toString()));
        text->setVisible(!isOn);
        mineTitle->setVisible(isOn);
        mine->setVisible(isOn);
        pictures->setColumnStretch(1, isOn ? 2 : 0);
        mine->showPicture(m_calls->picture(m_name, 1), m_calls->picture(m_name));
    });
}

void StackPanel::addControls(Emphasis pushEmphasis) {
    auto* element = new QLineEdit(tr("Boo"));
    element->setAccessibleName(tr("Text to push on %1").arg(m_name));
    element->setMaxLength(200);
    setFocusProxy(element);
    auto* grid = new QGridLayout;
    grid->setSpacing(theme::grid / 2);
    grid->addWidget(element, 0, 0, 1, 2);
    for (int place = 2; const QString method : {"push", "pop", "peek", "isEmpty"}) {
        const bool isPush = method == "push";
        QPushButton* button = makeButton(method == "isEmpty" ? QString() : method, method,
                                         isPush ? pushEmphasis : Emphasis::Normal);
        button->setAccessibleName(m_name + '.' + method);
        button->setMinimumWidth(1);
        grid->addWidget(button, place / 3, place % 3);
        grid->setColumnStretch(place++ % 3, 1);
        connect(button, &QPushButton::clicked, this, [=, this] {
            m_calls->call(isPush ? StackCall{m_name, method, "typed", element->text()}
                                 : StackCall{m_name, method});
        });
        connect(m_code, &StageCode::stateChanged, button,
                [=, this] { button->setEnabled(m_code->canAnswer()); });
        if (isPush) {
            connect(element, &QLineEdit::returnPressed, button, &QPushButton::click);
            connect(button, &QPushButton::clicked, element, &QLineEdit::selectAll);
        }
        if (isPush && pushEmphasis == Emphasis::Primary) {
            addShortcut(button, Qt::Key_F5);
        }
    }
    column()->addLayout(grid);
}

} // namespace playbench
