#include "views/stack/StackPage.h"

#include "views/code/ResultList.h"
#include "views/stack/StackPanel.h"

namespace playbench {

StackPage::StackPage(std::shared_ptr<MyWork> work)
    : CodePage(
          tr("Stack"), tr("Last in, first out: the PureStack that every tower is made of."),
          {tr("push puts an element on top. pop removes the top and returns it. peek returns it "
              "and removes nothing. isEmpty says whether there is none."),
           tr("On an empty stack, pop and peek throw NoSuchElementException and change nothing."),
           tr("Two stacks are equal when they hold the same elements in the same order. Their text "
              "is not enough: push \"x, y\" on one, and \"y\" and then \"x\" on the other."),
           tr("In Java, a == b asks whether a and b are one object, and b = a makes them one. Use "
              "equals to compare two stacks, and push each element to copy one."),
           tr("With My code, the buttons call your PureStack, which is drawn from its fields. Each "
              "time you save, the calls are made again, up to the first that is wrong.")},
          Stage::Stack, std::move(work)) {
    panel()->addWidget(makeCaption(tr("Calls"), theme::Type::Strong));
    panel()->addWidget(new ResultList(m_calls.list(), tr("Calls")), 1);

    auto* a = new StackPanel("a", &m_calls, &code(), Emphasis::Primary);
    auto* b = new StackPanel("b", &m_calls, &code(), Emphasis::Normal);
    for (StackPanel* stack : {a, b}) {
        stack->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    }
    mainArea()->setSpacing(theme::grid);
    addTo(mainArea(), {{makeRow({{a, 1}, {b, 1}}, theme::grid), 1}, pane()});
    buildRunBar();
    connect(&m_calls, &StackCallsModel::changed, this, [this, b] {
        b->setVisible(m_calls.hasStack("b"));
        pane()->showCall(m_calls.currentCall());
    });

    describeKeys({{tr("Enter"), tr("Push the text that you typed")}});
    updateTabOrder();
    setFocusProxy(a);
    loadExample();
}

void StackPage::setUpCase(const QStringList& words) {
    std::vector<StackCall> calls;
    std::ranges::transform(words, std::back_inserter(calls), StackCall::parse);
    m_calls.playCase(calls.empty() ? std::vector<StackCall>{{"a", "new"}} : calls);
}

void StackPage::buildRunBar() {
    QToolButton* back = makeIconButton("previous", tr("Back one call"));
    QToolButton* forward = makeIconButton("next", tr("Forward one call"));
    QPushButton* equals = makeButton("equals", "a.equals(b)");
    QPushButton* copy = makeButton("copy", tr("Copy a to b"));
    QPushButton* reset = makeButton("reset", tr("Start again"));
    addTo(runBar(), {back, forward, equals, copy});
    runBar()->addStretch();
    runBar()->addWidget(reset);
    onPress(back, Qt::SHIFT | Qt::Key_F6, this, [this] { m_calls.step(-1); });
    onPress(forward, Qt::Key_F6, this, [this] { m_calls.step(1); });
    onPress(equals, {}, this, [this] { m_calls.call({"a", "equals", "stack", "b"}); });
    onPress(copy, {}, &m_calls, &StackCallsModel::copyAToB);
    onPress(reset, QKeySequence::New, this, &StackPage::loadExample);
    connect(&code(), &StageCode::stateChanged, this, [=, this] {
        equals->setEnabled(code().canAnswer());
        copy->setEnabled(code().canAnswer());
    });
}

void StackPage::loadExample() {
    const auto push = [](const QString& stack, const QString& text) {
        return StackCall{stack, "push", "typed", text};
    };
    m_calls.load({{"a", "new"},
                  push("a", "Hi"),
                  push("a", "yo"),
                  push("a", "Animal!"),
                  {"b", "new"},
                  push("b", "Hi"),
                  push("b", "yo"),
                  {"a", "equals", "stack", "b"}});
}

} // namespace playbench
