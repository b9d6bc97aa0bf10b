#include "views/code/CodePane.h"

#include "views/code/MyWorkMenu.h"

namespace playbench {

CodePane::CodePane(StageCode* code) : m_code(code), m_work(makeMyWorkButton(&code->myWork())) {
    QHBoxLayout* top = makeRow({{makeColumn({m_headline, m_detail}, 2), 1},
                                {m_run, 0, Qt::AlignTop},
                                {m_work, 0, Qt::AlignTop}});
    column()->setContentsMargins(2 * theme::grid, theme::grid, theme::grid, theme::grid);
    column()->setSpacing(theme::grid / 2);
    column()->addLayout(top);
    column()->addWidget(m_excerpt, 1);

    connect(&code->tasks(), &TaskQueue::becameSlow, this, [this] {
        if (m_code->canAnswer()) {
            showMessage(tr("Your code is still running…"), {});
            m_showsSlowMessage = true;
        }
    });
    connect(&code->tasks(), &TaskQueue::busyChanged, this, [this] {
        if (std::exchange(m_showsSlowMessage, false)) {
            showState(); // which takes that message away
        }
    });
    connect(m_run, &QPushButton::clicked, code, &StageCode::run);
    connect(code, &StageCode::stateChanged, this, &CodePane::showState);
    showState();
}

void CodePane::showCall(const std::optional<CheckedCall>& call, const QString& invitation) {
    m_call = call;
    m_invitation = invitation;
    showState();
}

void CodePane::showState() {
    using enum StageCode::State;
    const StageCode::State state = m_code->state();
    const QString name = m_code->myWork().work().name();
    const QString permission = permissionText(name, m_code->whyNoSandbox());
    const Outcome& problem = m_code->problem();
    // The height is fixed, so that longer text never moves the picture above.
    setFixedHeight((state == Off ? 8 : 25) * theme::grid);
    m_run->setVisible(state == Waiting);
    m_work->setVisible(state != Off);
    m_excerpt->setVisible(state != Off);
    if (state == NoWork || state == Waiting) {
        m_excerpt->showSource(Outcome(), {});
        m_excerpt->showPrinted({});
    }
    switch (state) {
    case NoWork:
        return showMessage(tr("Drop your Java file or your folder on this window."),
                           tr("Or press Choose my work. Nothing runs until you ask."));
    case Waiting:
        if (m_code->whyNoSandbox().isEmpty()) {
            return showMessage(tr("Press Run my code to compile and run %1.").arg(name), {});
        }
        return showMessage(permission.section('\n', 0, 0), permission.section('\n', 1));
    case Building:
        return showMessage(tr("Compiling %1…").arg(name),
                           tr("It is compiled again each time you save."));
    case Broken:
        m_excerpt->showSource(problem, m_code->sources());
        m_excerpt->showOutput(tr("Details"), problem.detail);
        return showMessage(problem.summary,
                           (problem.hint + ' ' + tr("Save your work to try again.")).trimmed(),
                           Tone::Danger);
    case Off:
    case Ready:
        showReady();
    }
}

void CodePane::showReady() {
    const CheckedCall call = m_call.value_or(CheckedCall());
    const bool isLong = call.detail.contains('\n') || call.detail.size() > 120;
    m_excerpt->showSource(call, m_code->sources());
    if (isLong) {
        m_excerpt->showOutput(tr("Details"), call.detail + "\n\n" + call.printed);
    } else {
        m_excerpt->showPrinted(call.printed);
    }
    if (!m_call) {
        return showMessage(m_invitation, {});
    }
    QString sign;
    if (call.actual) {
        sign = call.isWrong ? "✗ " : "✓ ";
    }
    showMessage(sign + call.sentence(),
                (call.reason + ' ' + (isLong ? QString() : call.detail)).trimmed(),
                call.isWrong ? Tone::Danger : Tone::Plain);
}

void CodePane::showMessage(const QString& headline, const QString& detail, Tone tone) {
    constexpr qsizetype longest = 400;
    m_headline->setText(headline.left(longest));
    setTone(m_headline, tone);
    m_detail->setText(detail.left(longest));
}

} // namespace playbench
