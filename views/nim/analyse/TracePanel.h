#pragma once

#include "models/nim/analyse/TraceModel.h"
#include "views/code/CodeExcerpt.h"
#include "views/widgets/Field.h"

namespace playbench {

/// Shows the stack calls that a player makes on a tower that the user types. For each call, it
/// shows the stack, the line of code and the printed output.
class TracePanel : public QWidget {
    Q_OBJECT

public:
    explicit TracePanel(TraceModel* trace);

    /// Returns the typed tower. If it is invalid or too tall, shows an error beside the field and
    /// returns nullopt.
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
