#include "views/stack/StackPage.h"

#include "views/stack/StackPanel.h"

namespace playbench {

namespace {

/// Popping turns a stack over, so a copy goes by way of a spare one. The lines fit the panel.
constexpr auto copyInJava = "b = new PureStack<>();\n"
                            "t = new PureStack<>();\n"
                            "while (!a.isEmpty())\n"
                            "  t.push(a.pop());\n"
                            "while (!t.isEmpty()) {\n"
                            "  a.push(t.peek());\n"
                            "  b.push(t.pop());\n"
                            "}";

} // namespace

StackPage::StackPage()
    : Page(
          tr("Stack"), tr("Last in, first out: the PureStack that every tower is made of."),
          {tr("push puts an element on top. pop removes the top and returns it. peek returns it "
              "and removes nothing."),
           tr("On an empty stack, pop and peek throw an exception and change nothing."),
           tr("Two stacks are equal when they hold the same elements in the same order. Their text "
              "is not enough: push \"x, y\" on one, and \"y\" and then \"x\" on the other."),
           tr("In Java, a == b asks whether a and b are one object, and b = a makes them one. Use "
              "equals to compare two stacks, and push each element to copy one.")}) {
    m_calls->setPlaceholderText(tr("Each call appears here."));
    m_calls->setMaximumBlockCount(1000);
    panel()->addWidget(makeCaption(tr("Calls"), theme::Type::Strong));
    panel()->addWidget(m_calls, 1);

    auto* a = new StackPanel("a", &m_a, Emphasis::Primary);
    auto* stacks = new QHBoxLayout;
    for (StackPanel* stack : {a, new StackPanel("b", &m_b, Emphasis::Normal)}) {
        stack->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        stacks->addWidget(stack, 1);
        connect(stack, &StackPanel::called, this,
                [this](const QString& call, const QString& outcome) {
                    m_calls->appendPlainText(outcome.isEmpty() ? call : call + "\n  " + outcome);
                });
    }
    stage()->addLayout(stacks, 1);

    QPushButton* copy = makeButton("copy", tr("Copy a to b"));
    QPushButton* reset = makeButton("reset", tr("Start again"));
    runBar()->addWidget(m_equality);
    runBar()->addWidget(m_reason, 1);
    runBar()->addWidget(copy);
    runBar()->addWidget(reset);
    connect(copy, &QPushButton::clicked, this, [this] {
        m_b.assign(m_a.stack());
        m_calls->appendPlainText(
            tr("// b = a would not copy:\n// it would give a's stack\n// a second name.") + '\n' +
            copyInJava);
    });
    addShortcut(reset, QKeySequence::New);
    connect(reset, &QPushButton::clicked, this, &StackPage::loadExample);
    connect(&m_a, &StackModel::changed, this, &StackPage::showEquality);
    connect(&m_b, &StackModel::changed, this, &StackPage::showEquality);

    describeKeys({{tr("Enter"), tr("Push the text that you typed")}});
    orderTabs();
    setFocusProxy(a);
    loadExample();
}

void StackPage::loadExample() {
    PureStack<std::string> example;
    example.push("Hi");
    example.push("yo");
    m_b.assign(example);
    example.push("Animal!");
    m_a.assign(example);
    m_calls->clear();
}

void StackPage::showEquality() {
    const bool equal = m_a.stack() == m_b.stack();
    m_equality->setText(equal ? tr("a.equals(b) is true") : tr("a.equals(b) is false"));
    setTone(m_equality, equal ? Tone::Good : Tone::Plain);
    if (equal) {
        m_reason->setText(
            tr("The same elements, in the same order. But a == b is false: they are two objects."));
    } else if (m_a.toString() == m_b.toString()) {
        m_reason->setText(tr("They print alike, but their elements differ."));
    } else {
        m_reason->setText(m_a.rowCount() == m_b.rowCount()
                              ? tr("The same size, but the elements or their order differ.")
                              : tr("Their sizes differ."));
    }
}

} // namespace playbench
