#pragma once

#include "models/stack/StackModel.h"
#include "views/widgets/Page.h"
#include "views/widgets/ReportView.h"

namespace playbench {

/// Two PureStacks side by side, to try the operations and equals on.
class StackPage : public Page {
    Q_OBJECT

public:
    StackPage();

private:
    void loadExample();
    void showEquality();

    StackModel& m_a = own<StackModel>();
    StackModel& m_b = own<StackModel>();
    QLabel* m_equality = makeCaption({}, theme::Type::Heading);
    QLabel* m_reason = makeLabel({}, theme::Type::Body, Tone::Muted);
    ReportView* m_calls = new ReportView(tr("Calls"));
};

} // namespace playbench
