#pragma once

#include "models/engine/grading/marks/Marks.h"
#include "views/code/SourceView.h"
#include "views/widgets/Card.h"
#include "views/widgets/Field.h"

namespace playbench {

/// Shows one team's source files, one at a time. The files that were graded are listed first.
class SourcePanel : public Card {
    Q_OBJECT

public:
    SourcePanel();

    /// Shows a team's files, opened at the location `place`. If they are already shown, keeps the
    /// scroll position. `team` and `marks` may be null.
    void showTeam(const Submission* team, const Marks* marks, bool isSample, const QString& place);

    /// Shows the file and line of a location such as "PureStack.java:12".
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
