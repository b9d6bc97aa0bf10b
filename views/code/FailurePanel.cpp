#include "views/code/FailurePanel.h"

namespace playbench {

FailurePanel::FailurePanel(CheckModel* check) : m_check(check) {
    m_title->setMinimumHeight(theme::controlHeight);
    m_detail->setFont(theme::font(theme::Type::Code, 12));
    setLayout(makeColumn({makeRow({{m_title, 1}, m_showMe}),
                          m_description,
                          m_summary,
                          m_detail,
                          m_hint,
                          {m_excerpt, 1}},
                         theme::grid / 2));

    m_showMe->setToolTip(tr("Play this very case on its stage, with your code"));
    addShortcut(m_showMe, Qt::Key_F6);
    connect(m_showMe, &QPushButton::clicked, this,
            [this] { emit caseChosen(m_check->currentEntry()->outcome.stageCase); });
    connect(check->list(), &ResultListModel::currentChanged, this, &FailurePanel::showEntry);
    showEntry();
}

void FailurePanel::showEntry() {
    constexpr qsizetype longestSummary = 600;
    constexpr qsizetype mostLines = 8;
    const CheckModel::Entry entry =
        m_check->currentEntry() != nullptr ? *m_check->currentEntry() : CheckModel::Entry();
    const Outcome& outcome = entry.outcome;
    m_title->setText(entry.title);
    setTextOrHide(m_description, entry.description.left(longestSummary));
    setTextOrHide(m_summary,
                  outcome.detailSaysAll ? QString() : outcome.summary.left(longestSummary));
    setTextOrHide(m_hint, outcome.hint.left(longestSummary));
    setTone(m_summary, outcome.isLoss() ? Tone::Danger : Tone::Plain);

    const QString detail = outcome.detail.isEmpty() ? outcome.secretDetail : outcome.detail;
    qsizetype lines = 0;
    for (const QString& line : detail.split('\n')) {
        lines += 1 + m_detail->fontMetrics().horizontalAdvance(line) /
                         std::max(1, width() - 3 * theme::grid);
    }
    m_detail->setReport(detail);
    m_detail->setFixedHeight(static_cast<int>(std::min(lines, mostLines)) *
                                 m_detail->fontMetrics().lineSpacing() +
                             2 * theme::grid);
    m_detail->setVisible(!detail.isEmpty());

    // Only a built-in exercise has stages, whatever the tests of another may say.
    const auto& result = m_check->result();
    m_showMe->setVisible(result && result->marking.exercise->folder.isEmpty() &&
                         !outcome.stageCase.isEmpty());
    m_excerpt->showSource(outcome, result ? result->sources : std::vector<JavaSource>());
    m_excerpt->showPrinted(outcome.printed);
}

} // namespace playbench
