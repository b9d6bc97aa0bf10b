#pragma once

#include "models/stack/StackCallsModel.h"
#include "views/code/CodePage.h"

namespace playbench {

/// The page that shows two PureStacks side by side, for trying their operations and equals.
class StackPage : public CodePage {
    Q_OBJECT

public:
    explicit StackPage(std::shared_ptr<MyWork> work = std::make_shared<MyWork>());

    StackCallsModel& model() { return m_calls; }

private:
    void setUpCase(const QStringList& words) override;
    void buildRunBar();
    void loadExample();

    StackCallsModel& m_calls = own<StackCallsModel>(&code());
};

} // namespace playbench
