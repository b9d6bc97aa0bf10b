#include "views/town/TrialPanel.h"

#include "models/town/TradeText.h"
#include "rules/town/Trial.h"

namespace playbench {

TrialPanel::TrialPanel(TownModel* town, TownDocument* document)
    : m_town(town), m_document(document),
      m_guest(new ResidentField(tr("Send"), town, {TownRole::Kid})),
      m_host(new ResidentField(tr("To"), town, {TownRole::House, TownRole::Kid})) {
    QPushButton* once = makeButton({}, tr("Try"));
    QPushButton* often = makeButton({}, tr("1,000 times"));
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->addWidget(m_guest, 0, 0, Qt::AlignTop);
    grid->addWidget(m_host, 0, 1, Qt::AlignTop);
    grid->addWidget(once, 1, 0);
    grid->addWidget(often, 1, 1);
    grid->addWidget(m_result, 2, 0, 1, 2);
    grid->addWidget(m_apply, 3, 0);
    grid->setColumnStretch(0, 2);
    grid->setColumnStretch(1, 3);
    grid->setRowStretch(4, 1);

    connect(once, &QPushButton::clicked, this, [this] { tryTimes(1); });
    connect(often, &QPushButton::clicked, this, [this] { tryTimes(1000); });
    connect(m_apply, &QPushButton::clicked, this, &TrialPanel::apply);
    connect(m_guest, &Field::committed, this, &TrialPanel::forget);
    connect(m_host, &Field::committed, this, &TrialPanel::forget);
    connect(town, &TownModel::advanced, this, &TrialPanel::forget);
    forget();
}

void TrialPanel::pick(Resident who) {
    m_guestJustPicked = who.isKid() && !m_guestJustPicked;
    (m_guestJustPicked ? m_guest : m_host)->setValue(who);
    forget();
}

void TrialPanel::tryTimes(std::uint64_t times) {
    m_town->setRunning(false);
    const auto guest = m_guest->value();
    const auto host = m_host->value();
    if (!guest || !host) {
        return;
    }
    const auto trials = m_host->attempt([&] {
        return tryEncounters(m_town->simulation(), guest->index, *host, m_attempts, times);
    });
    if (!trials) {
        return;
    }
    m_attempts += times;
    m_encounter = trials->last;
    m_result->setText(trialText(*trials));
    setTone(m_result, Tone::Plain);
    m_apply->setEnabled(m_encounter.swapped());
    emit tried(m_encounter);
}

void TrialPanel::apply() {
    m_document->edit([pair = std::array{m_encounter.guest(), m_encounter.host()}](
                         TownDraft& draft) { draft.passBaskets(pair); });
    forget();
}

void TrialPanel::forget() {
    m_result->setText(
        tr("Send a kid to a house or a friend. It is only a trial until you apply it."));
    setTone(m_result, Tone::Muted);
    m_apply->setEnabled(false);
}

} // namespace playbench
