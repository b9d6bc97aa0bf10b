#include "views/town/CirclePanel.h"

#include "models/town/TradeText.h"

namespace playbench {

CirclePanel::CirclePanel(TownModel* town, TownDocument* document) : m_town(town) {
    m_picture->setAccessibleName(tr("Trade circle"));
    m_story->setAccessibleName(tr("Steps of the circle"));
    m_story->setReadOnly(true);
    m_story->setTabChangesFocus(true);
    m_story->setFrameShape(QFrame::NoFrame);
    m_story->document()->setDocumentMargin(theme::grid / 2.0);
    m_story->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Expanding);
    auto* words = new QVBoxLayout;
    words->addWidget(m_title);
    words->addWidget(m_story, 1);
    words->addWidget(m_trade, 0, Qt::AlignLeft);
    auto* row = new QHBoxLayout;
    row->addWidget(m_picture, 3);
    row->addLayout(words, 2);
    column()->addLayout(row);

    connect(town, &TownModel::advanced, this, &CirclePanel::search);
    connect(town, &TownModel::runningChanged, this, &CirclePanel::search);
    connect(&m_tasks, &TaskQueue::failed, this,
            [this](const QString& message) { say(tr("The search failed"), {message}); });
    connect(m_trade, &QPushButton::clicked, this, [this, document] {
        m_story->setFocus(); // or it would pass to the list of towns
        m_trade->setEnabled(false);
        m_justTraded = m_circle.kids.size();
        document->edit([kids = m_circle.kids](TownDraft& draft) { draft.passBaskets(kids); });
    });
}

void CirclePanel::search() {
    if (!isVisible()) {
        return;
    }
    m_tasks.stop();
    m_trade->setEnabled(false);
    m_picture->showCircle(nullptr, {});
    if (!m_town->isPlayable()) {
        return say(tr("A script does not work"), {tr("Fix it to look for a trade circle.")});
    }
    if (m_town->isRunning()) {
        return say(tr("The town is running"), {tr("Pause it to look for a trade circle.")});
    }
    say(tr("Looking…"), {});
    m_tasks.replace([this, run = m_town->run()](const JobControl& control) {
        const Simulation& now = run->simulation();
        return [this, run,
                circle = findTradeCircle(*now.verdicts(), now.holdings(), heartbeatOf(control))] {
            showCircle(run, circle);
        };
    });
}

void CirclePanel::showCircle(const TownModel::Run& run, const TradeCircle& circle) {
    QStringList story = circleStory(run->simulation(), circle);
    if (const std::size_t kids = std::exchange(m_justTraded, 0); kids > 0) {
        story.prepend(tr("The %1 kids have traded. Undo takes it back.").arg(kids));
    }
    say(circleTitle(circle), story);
    m_circle = circle;
    m_picture->showCircle(run, circle.kids);
    m_trade->setEnabled(!circle.kids.empty());
}

void CirclePanel::say(const QString& title, const QStringList& paragraphs) {
    m_title->setText(title);
    m_story->setPlainText(paragraphs.join("\n\n"));
}

} // namespace playbench
