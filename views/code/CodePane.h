#pragma once

#include "models/code/StageCode.h"
#include "views/code/CodeExcerpt.h"
#include "views/widgets/Card.h"

namespace playbench {

/// A card that describes one method call. With "My code" on, it also shows the student's source and
/// output, or why their code cannot run.
class CodePane : public Card {
    Q_OBJECT

public:
    explicit CodePane(StageCode* code);

    /// Shows `call`. If `call` is nullopt, shows `invitation`, which tells the user what to do
    /// next.
    void showCall(const std::optional<CheckedCall>& call, const QString& invitation = {});

private:
    void showState();
    void showReady();
    void showMessage(const QString& headline, const QString& detail, Tone tone = Tone::Plain);

    StageCode* m_code;
    std::optional<CheckedCall> m_call;
    QString m_invitation;
    bool m_showsSlowMessage = false;
    QLabel* m_headline = makeLabel({}, theme::Type::Strong);
    QLabel* m_detail = makeLabel({}, theme::Type::Body, Tone::Muted);
    QPushButton* m_run = makeButton("play", tr("Run my code"));
    QPushButton* m_work;
    CodeExcerpt* m_excerpt = new CodeExcerpt(Qt::Horizontal);
};

} // namespace playbench
