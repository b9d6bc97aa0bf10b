#include "views/town/CirclePanel.h"

#include "models/runs/Wording.h"
#include "models/town/EncounterText.h"
#include "rules/town/Trial.h"

namespace playbench {

CirclePanel::CirclePanel(TownModel* town, TownDocument* document) : m_town(town) {
    m_story->setAccessibleName(tr("Steps of the circle"));
    m_story->setReadOnly(true);
    m_story->setTabChangesFocus(true);
    m_story->setFrameShape(QFrame::NoFrame);
    m_story->document()->setDocumentMargin(0);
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
        m_trade->setEnabled(false);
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
    if (m_town->isRunning()) {
        return say(tr("The town is running"), {tr("Pause it to look for a trade circle.")});
    }
    say(tr("Looking…"), {});
    m_tasks.replace([this, run = m_town->run()](const Control& control) {
        const Simulation& now = run->simulation();
        return [this, run,
                circle = findTradeCircle(*now.verdicts(), now.holdings(), heartbeatOf(control))] {
            showCircle(run, circle);
        };
    });
}

void CirclePanel::showCircle(const TownModel::Run& run, const TradeCircle& circle) {
    const Town& town = run->town();
    const std::size_t size = circle.kids.size();
    QStringList paragraphs{
        size == 0 ? tr("No ring of kids can pass their baskets on so that one gains and "
                       "every other wants what it gets.")
        : circle.pairsRefuse
            ? tr("No two neighbours here would swap. Together they can, and "
                 "nobody loses.")
            : tr("Nobody loses by it, though pairs might get there by themselves.")};
    for (std::size_t i = 0; i < size; ++i) {
        const Resident giver = circle.kids[(i + 1) % size];
        const Encounter pair = tryEncounter(run->simulation(), circle.kids[i].index, giver, 0);
        paragraphs << tr("%1 takes %2's %3: %4.")
                          .arg(qString(town.nameOf(pair.guest())), qString(town.nameOf(giver)),
                               qString(town.basket(pair.second.held).describe()),
                               reasonOf(town, pair.first, pair.second));
    }
    paragraphs << (circle.kidsCovered == town.kidCount()
                       ? tr("The search covered every kid.")
                       : tr("The search covered %1 of the %2.")
                             .arg(countText(circle.kidsCovered),
                                  countText(town.kidCount(), "kid")));
    say(size == 0 ? tr("No trade circle") : tr("A circle of %1").arg(countText(size, "kid")),
        paragraphs);
    m_circle = circle;
    m_picture->showCircle(run, circle.kids);
    m_trade->setEnabled(size > 0);
}

void CirclePanel::say(const QString& title, const QStringList& paragraphs) {
    m_title->setText(title);
    m_story->setPlainText(paragraphs.join("\n\n"));
}

} // namespace playbench
