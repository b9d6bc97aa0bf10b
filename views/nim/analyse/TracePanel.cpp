#include "views/nim/analyse/TracePanel.h"

#include "views/code/ResultList.h"
#include "views/stack/StackWidget.h"

namespace playbench {

TracePanel::TracePanel(TraceModel* trace) : m_trace(trace) {
    auto* stack = new StackWidget(trace->stack());
    stack->setFixedWidth(9 * theme::grid);
    m_stackName->setAlignment(Qt::AlignCenter);
    m_tower->setFixedWidth(24 * theme::grid);
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->addWidget(m_tower, 0, 0);
    grid->addWidget(new ResultList(trace->list(), tr("Stack calls")), 1, 0);
    grid->addWidget(m_sentence, 0, 1, 1, 2);
    grid->addLayout(makeColumn({{stack, 1}, m_stackName}, 0), 1, 1);
    grid->addWidget(m_excerpt, 1, 2);
    grid->setRowStretch(1, 1);
    grid->setColumnStretch(2, 1);
    connect(m_tower, &Field::committed, this, &TracePanel::towerChosen);
    connect(trace, &TraceModel::changed, this, &TracePanel::showStep);
}

std::optional<Position> TracePanel::tower() {
    return m_tower->attempt([this] {
        Position tower = parseTower(m_tower->text().toStdString());
        outsidePilesRange.check(tower.size());
        return tower;
    });
}

void TracePanel::showStep() {
    const PlayerTrace::Step* step = m_trace->currentStep();
    const CheckedCall call = step != nullptr ? step->call : CheckedCall();
    m_sentence->setText(
        (step != nullptr ? joinLines({call.sentence(), call.detail}) : m_trace->failure())
            .left(300));
    setTone(m_sentence, step == nullptr || call.isWrong ? Tone::Danger : Tone::Plain);
    m_stackName->setText(step != nullptr ? step->stack : QString());
    m_excerpt->showSource(call, m_trace->sources());
    m_excerpt->showPrinted(m_trace->printed());
}

} // namespace playbench
