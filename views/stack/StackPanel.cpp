#include "views/stack/StackPanel.h"

#include "views/stack/StackWidget.h"

#include <QLineEdit>
#include <QRegularExpression>

namespace playbench {
namespace {

/// Short enough for three lines, with places to break inside a long word. The middle goes, since
/// both ends of a stack's text say which way up it is.
QString fitting(const QString& whole) {
    static const QRegularExpression longWord(R"((\S{20})(?=\S))");
    QString shown = whole.size() > 72 ? whole.left(44) + " … " + whole.right(16) : whole;
    return shown.replace(longWord, "\\1\u200B");
}

} // namespace

StackPanel::StackPanel(const QString& name, StackModel* model, Emphasis pushEmphasis) {
    setAccessibleName(tr("Stack %1").arg(name));
    auto* element = new QLineEdit(tr("Boo"));
    element->setAccessibleName(tr("Text to push on %1").arg(name));
    QPushButton* push = makeButton("push", "push", pushEmphasis);
    QPushButton* pop = makeButton("pop", "pop");
    QPushButton* peek = makeButton("peek", "peek");
    push->setMinimumWidth(0);
    if (pushEmphasis == Emphasis::Primary) {
        addShortcut(push, Qt::Key_F5);
    }
    setFocusProxy(element);

    QLabel* text = makeLabel({}, theme::Type::Code);
    QLabel* outcome = makeLabel({}, theme::Type::Code);
    for (QLabel* label : {text, outcome}) {
        label->setAlignment(Qt::AlignHCenter | Qt::AlignTop);
        label->setFixedHeight(3 * label->fontMetrics().lineSpacing());
    }

    auto* buttons = new QHBoxLayout;
    for (QPushButton* button : {push, pop, peek}) {
        button->setAccessibleName(name + '.' + button->text());
        buttons->addWidget(button);
    }
    column()->addWidget(makeCaption(accessibleName(), theme::Type::Heading), 0, Qt::AlignHCenter);
    column()->addWidget(new StackWidget(model), 1);
    column()->addWidget(text);
    column()->addWidget(element);
    column()->addLayout(buttons);
    column()->addWidget(outcome);

    const auto pushTyped = [=] {
        model->push(element->text());
        element->selectAll();
    };
    connect(element, &QLineEdit::returnPressed, this, pushTyped);
    connect(push, &QPushButton::clicked, this, pushTyped);
    connect(pop, &QPushButton::clicked, model, &StackModel::pop);
    connect(peek, &QPushButton::clicked, model, &StackModel::peek);

    const auto showText = [=] { text->setText(fitting(model->toString())); };
    const auto report = [=, this](const QString& call, const QString& result, Tone tone) {
        outcome->setText(fitting(name + '.' + call + ' ' + result));
        setTone(outcome, tone);
        emit called(name + '.' + call, result);
    };
    connect(model, &StackModel::changed, this, showText);
    connect(model, &StackModel::modelReset, outcome, &QLabel::clear);
    connect(
        model, &StackModel::returned, this, [report](const QString& call, const QString& result) {
            report(call, result.isEmpty() ? result : tr("returned %1").arg(result), Tone::Accent);
        });
    connect(model, &StackModel::threw, this,
            [report](const QString& call, const QString& exception) {
                report(call, tr("threw %1").arg(exception), Tone::Danger);
            });
    showText();
}

} // namespace playbench
