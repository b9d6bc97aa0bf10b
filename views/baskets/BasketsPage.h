#pragma once

#include "models/baskets/ScaleModel.h"
#include "views/baskets/BalanceWidget.h"
#include "views/code/CodePage.h"
#include "views/widgets/Field.h"

namespace playbench {

/// Compares two baskets as they are typed.
class BasketsPage : public CodePage {
    Q_OBJECT

public:
    explicit BasketsPage(std::shared_ptr<MyWork> work = std::make_shared<MyWork>());

    ScaleModel& model() { return m_scale; }
    QString command() override;

private:
    void setUpCase(const QStringList& words) override;
    void buildMainArea();
    QWidget* makeGrid();
    void buildPanel();
    /// Compares the two typed baskets. `runsMain` also runs the student's `main` method.
    void readLine(bool runsMain = false);
    void setLine(const QString& first, const QString& second);
    void showWeighing();
    void showExample();

    ScaleModel& m_scale = own<ScaleModel>(&code());
    TextField* m_line = new TextField(tr("Two baskets, with =? between them"), {});
    BalanceWidget* m_balance = new BalanceWidget;
    QLabel* m_verdict = makeLabel({}, theme::Type::Title);
    QLabel* m_reason = makeLabel({}, theme::Type::Body, Tone::Muted);
    QPushButton* m_swap = makeButton("swap", tr("Swap sides"));
    QList<QLabel*> m_opinions; // one for each built-in preference
    std::size_t m_example = 0;
};

} // namespace playbench
