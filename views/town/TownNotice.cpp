#include "views/town/TownNotice.h"

#include "models/engine/text/Wording.h"

namespace playbench {

TownNotice::TownNotice(TownModel* town, const TownDocument* document)
    : m_town(town), m_document(document) {
    m_dismiss->setAutoRaise(true);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->addWidget(m_label, 1);
    row->addWidget(m_stop);
    row->addWidget(m_dismiss);

    // Most work is over before a message about it could be read.
    m_patience.setSingleShot(true);
    m_patience.setInterval(600);
    connect(&m_patience, &QTimer::timeout, this, [this] {
        m_working = !m_town->isRunning();
        showState();
    });
    connect(town->tasks(), &TaskQueue::busyChanged, this, [this] {
        m_working = false;
        m_town->tasks()->isBusy() ? m_patience.start() : m_patience.stop();
        showState();
    });
    connect(m_stop, &QPushButton::clicked, town->tasks(), &TaskQueue::stop);
    connect(m_dismiss, &QToolButton::clicked, this, [this] { say({}, Tone::Muted); });
    connect(document, &TownDocument::changed, this, [this] { say({}, Tone::Muted); });
    connect(document, &TownDocument::wrote, this,
            [this](const QString& path) { say(tr("Saved %1").arg(path), Tone::Good); });
    connect(town->tasks(), &TaskQueue::failed, this,
            [this](const QString& message) { say(message, Tone::Danger); });
    showState();
}

void TownNotice::say(const QString& text, Tone tone) {
    m_message = text;
    m_tone = tone;
    showState();
}

void TownNotice::showState() {
    constexpr int longestNote = 240;
    const QString note = m_document->note().simplified();
    const ScriptFaults& faults = m_town->run()->faults();
    const auto [text, tone] =
        m_working              ? std::pair(tr("Working…"), Tone::Muted)
        : !m_message.isEmpty() ? std::pair(m_message, m_tone)
        : faults.empty()
            ? std::pair(note.size() > longestNote ? note.left(longestNote) + "…" : note,
                        Tone::Accent)
            : std::pair(tr("This town cannot be played until the script '%1' is fixed "
                           "under Edit, or its kids get another.")
                            .arg(qString(faults.front().name)),
                        Tone::Danger);
    m_label->setText(text);
    setTone(m_label, tone);
    m_stop->setVisible(m_working);
    m_dismiss->setVisible(!m_working && !m_message.isEmpty());
    setHidden(m_label->text().isEmpty());
}

} // namespace playbench
