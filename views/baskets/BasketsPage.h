#pragma once

#include "views/baskets/BalanceWidget.h"
#include "views/widgets/Field.h"
#include "views/widgets/Page.h"

namespace playbench {

/// Compares two baskets as they are typed.
class BasketsPage : public Page {
    Q_OBJECT

public:
    BasketsPage();

    QString command() override;

private:
    void showComparison();
    void showExample();
    void swapSides();

    TextField* m_line = new TextField(tr("Two baskets, with =? between them"), {});
    BalanceWidget* m_balance = new BalanceWidget;
    QLabel* m_verdict = makeLabel({}, theme::Type::Title);
    QLabel* m_reason = makeLabel({}, theme::Type::Body, Tone::Muted);
    QPushButton* m_swap = makeButton("swap", tr("Swap sides"));
    QList<QLabel*> m_opinions; // one for each built-in preference
    std::size_t m_example = 0;
};

} // namespace playbench
