#pragma once

#include "models/nim/analyse/TraceModel.h"
#include "views/code/CodeExcerpt.h"
#include "views/widgets/Field.h"

namespace playbench {

/// One tower, and the player's stack calls on it: each with the stack, its line and what was
/// printed.
class TracePanel : public QWidget {
    Q_OBJECT

public:
    explicit TracePanel(TraceModel* trace);

    /// Nothing, with a note beside the field, when it is not a tower that a player can be asked
    /// about.
    std::optional<Position> tower();
    void setTower(const QString& text) { m_tower->setText(text); }

signals:
    void towerChosen();

private:
    void showStep();

    TraceModel* m_trace;
    TextField* m_tower = new TextField(tr("Tower, top first"), "3 1 2");
    QLabel* m_sentence = makeLabel({}, theme::Type::Strong);
    QLabel* m_stackName = makeLabel({}, theme::Type::Body, Tone::Muted);
    CodeExcerpt* m_excerpt = new CodeExcerpt(Qt::Vertical);
};

} // namespace playbench
