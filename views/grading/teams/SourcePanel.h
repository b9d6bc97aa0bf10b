#pragma once

#include "models/engine/grading/marks/Marks.h"
#include "views/code/SourceView.h"
#include "views/widgets/Card.h"
#include "views/widgets/Field.h"

namespace playbench {

/// One team's files, one at a time. Those that counted come first.
class SourcePanel : public Card {
    Q_OBJECT

public:
    SourcePanel();

    /// Either may be null. The same work stays as it is scrolled; other work opens at `place`.
    void showTeam(const Submission* team, const Marks* marks, bool isSample, const QString& place);

    /// As a report names it: "PureStack.java:12".
    void goTo(const QString& place);

private:
    void showFile(int line);

    ChoiceField* m_file = new ChoiceField(tr("File"), {});
    SourceView* m_view = new SourceView(tr("Source"));
    std::vector<JavaSource> m_sources;
    QStringList m_shownFor;
    bool m_isSample = false;
};

} // namespace playbench
