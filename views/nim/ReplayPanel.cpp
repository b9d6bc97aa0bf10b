#include "views/nim/ReplayPanel.h"

#include "models/engine/text/Wording.h"
#include "views/nim/TowerWidget.h"
#include "views/theme/Art.h"

namespace playbench {

ReplayPanel::ReplayPanel(ReplayModel* replay) : m_replay(replay) {
    auto* header = new QHBoxLayout;
    header->setSpacing(0);
    header->addWidget(m_title, 1);
    m_title->setMinimumWidth(1);
    for (QToolButton* button : {m_back, m_play, m_forward}) {
        button->setAutoRaise(true);
        header->addWidget(button);
    }
    m_caption->setAlignment(Qt::AlignCenter);
    column()->setSpacing(theme::grid / 2);
    column()->addLayout(header);
    column()->addWidget(new TowerWidget(replay->tower()), 1);
    column()->addWidget(m_caption);

    connect(m_play, &QToolButton::clicked, this, &ReplayPanel::playOrPause);
    connect(m_back, &QToolButton::clicked, this, [replay] {
        replay->pause();
        replay->seek(replay->position() - 1);
    });
    connect(m_forward, &QToolButton::clicked, this, [replay] {
        replay->pause();
        replay->forward();
    });
    connect(replay, &ReplayModel::changed, this, &ReplayPanel::showPosition);
    showPosition();
}

void ReplayPanel::setState(bool controlled, const QString& waiting) {
    m_controlled = controlled;
    m_waiting = waiting;
    showPosition();
}

void ReplayPanel::playOrPause() {
    if (m_replay->isPlaying()) {
        return m_replay->pause();
    }
    if (m_replay->position() == m_replay->length()) {
        m_replay->seek(0);
    }
    m_replay->play();
}

void ReplayPanel::showPosition() {
    const GameRecord* record = m_replay->record();
    m_title->setText(record != nullptr ? tr("Game %1").arg(countText(record->number))
                                       : tr("The first tower"));
    m_caption->setText(record != nullptr ? m_replay->caption() : m_waiting);
    const bool free = record != nullptr && !m_controlled;
    m_back->setEnabled(free && m_replay->position() > 0);
    m_forward->setEnabled(free && m_replay->position() < m_replay->length());
    m_play->setEnabled(free);
    m_play->setIcon(art::icon(m_replay->isPlaying() ? "pause" : "play"));
}

} // namespace playbench
