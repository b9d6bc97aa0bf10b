#pragma once

#include "models/engine/grading/intake/Submission.h"
#include "views/code/SourceView.h"
#include "views/widgets/Card.h"
#include "views/widgets/Field.h"

namespace playbench {

/// Shows two differing versions of a file side by side, so that the instructor can choose which
/// counts.
class VersionsPanel : public Card {
    Q_OBJECT

public:
    VersionsPanel();

    /// Shows the versions of a file at `paths`, which must hold at least two of the team's paths.
    void showVersions(const Submission& team, const QStringList& paths);

signals:
    void chosen(const QString& path);

private:
    struct Side {
        ChoiceField* version;
        SourceView* view;
        QPushButton* use;
    };

    void compare();

    std::array<Side, 2> m_sides{Side{new ChoiceField(tr("One version"), {}),
                                     new SourceView(tr("One version's source")),
                                     makeButton("check", tr("Use the left one"))},
                                Side{new ChoiceField(tr("Another version"), {}),
                                     new SourceView(tr("Another version's source")),
                                     makeButton("check", tr("Use the right one"))}};
    QLabel* m_summary = makeLabel({}, theme::Type::Strong);
    QStringList m_paths;
    QStringList m_texts;
};

} // namespace playbench
