#pragma once

#include "models/code/StageCode.h"
#include "views/code/CodeExcerpt.h"
#include "views/widgets/Card.h"

namespace playbench {

/// Under a stage: one call in words. With "My code" it also has the student's line and prints, or
/// else says why their code cannot run.
class CodePane : public Card {
    Q_OBJECT

public:
    explicit CodePane(StageCode* code);

    /// With none, it shows `invitation`, which says what to do next.
    void showCall(const std::optional<CheckedCall>& call, const QString& invitation = {});

private:
    void showState();
    void showReady();
    void say(const QString& headline, const QString& detail, Tone tone = Tone::Plain);

    StageCode* m_code;
    std::optional<CheckedCall> m_call;
    QString m_invitation;
    bool m_saidSlow = false;
    QLabel* m_headline = makeLabel({}, theme::Type::Strong);
    QLabel* m_detail = makeLabel({}, theme::Type::Body, Tone::Muted);
    QPushButton* m_run = makeButton("play", tr("Run my code"));
    QPushButton* m_work;
    CodeExcerpt* m_excerpt = new CodeExcerpt(Qt::Horizontal);
};

} // namespace playbench
