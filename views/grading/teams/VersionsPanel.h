#pragma once

#include "models/engine/grading/intake/Submission.h"
#include "views/code/SourceView.h"
#include "views/widgets/Card.h"
#include "views/widgets/Field.h"

namespace playbench {

/// Differing versions of one file side by side, of which the instructor chooses one.
class VersionsPanel : public Card {
    Q_OBJECT

public:
    VersionsPanel();

    /// At least two of the team's paths.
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
