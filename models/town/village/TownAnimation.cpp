#include "models/town/village/TownAnimation.h"

namespace playbench {

std::chrono::milliseconds TownAnimation::Act::beatTime() const {
    constexpr std::array percentOfAct{25, 0, 40, 25, 35};
    constexpr std::chrono::milliseconds byHand{1200};
    if (kind == Kind::Best) {
        const std::size_t links = ringsNow().empty() ? 0 : ringsNow().back().size();
        return byHand + std::min<std::size_t>(links, 12) * std::chrono::milliseconds(900);
    }
    if (!time) {
        return byHand;
    }
    return kind == Kind::Round ? *time
                               : *time * percentOfAct.at(static_cast<std::size_t>(beat)) / 100;
}

std::span<const TradeRing> TownAnimation::Act::ringsNow() const {
    constexpr std::size_t mostBeats = 40;
    const auto left = rings ? std::span(*rings).subspan(ringsDone) : std::span<const TradeRing>();
    return left.first(std::min(left.size(), rings ? 1 + rings->size() / mostBeats : 0));
}

TownAnimation::TownAnimation() {
    m_timer.setSingleShot(true);
    connect(&m_timer, &QTimer::timeout, this, &TownAnimation::nextBeat);
}

const TownAnimation::Act* TownAnimation::closeUp() const {
    return m_act && m_act->kind != Kind::Round && m_act->kind != Kind::Best ? &*m_act : nullptr;
}

std::size_t TownAnimation::pendingEncounters() const {
    const bool isOfRun = m_act && (m_act->kind == Kind::Encounter || m_act->kind == Kind::Round);
    return isOfRun && m_act->beat != Beat::Result ? m_act->encounters.size() : 0;
}

bool TownAnimation::isWaiting() const {
    return isDismissable() || (pendingEncounters() > 0 && !m_act->time);
}

void TownAnimation::begin(Act act) {
    m_act = std::move(act);
    awaitNextBeat();
    emit changed();
}

void TownAnimation::nextBeat() {
    if (!m_act) {
        return;
    }
    if (m_act->beat == Beat::Result) {
        clear();
        emit ended();
        return;
    }
    const std::size_t count = pendingEncounters();
    const auto isSkipped = [this](Beat beat) {
        return m_act->kind == Kind::Round || (beat == Beat::Guess && m_act->time) ||
               (beat == Beat::Coin && !m_act->encounter().coinDecided());
    };
    if (m_act->kind == Kind::Best) {
        m_act->ringsDone += m_act->ringsNow().size();
        m_act->beat = m_act->ringsNow().empty() ? Beat::Result : Beat::Offer;
    } else {
        do {
            m_act->beat = static_cast<Beat>(static_cast<int>(m_act->beat) + 1);
        } while (m_act->beat != Beat::Result && isSkipped(m_act->beat));
    }
    const bool isDue = count > 0 && m_act->beat == Beat::Result;
    awaitNextBeat();
    emit changed();
    if (isDue) {
        emit encountersDue(count);
    }
}

void TownAnimation::setTime(std::optional<std::chrono::milliseconds> time) {
    if (m_act && m_act->kind == Kind::Encounter) {
        m_act->time = time;
        awaitNextBeat();
    }
}

void TownAnimation::skipToEnd() {
    const std::size_t count = pendingEncounters();
    clear();
    if (count > 0) {
        emit encountersDue(count);
    }
}

void TownAnimation::clear() {
    m_timer.stop();
    if (std::exchange(m_act, std::nullopt)) {
        emit changed();
    }
}

void TownAnimation::dismiss() {
    if (isDismissable()) {
        clear();
    }
}

void TownAnimation::awaitNextBeat() {
    const bool isOver = m_act->beat == Beat::Result;
    if (m_act->kind == Kind::Round && isOver) {
        m_timer.start(0); // everyone is home already
    } else if (m_act->time && (!isOver || m_act->kind == Kind::Encounter)) {
        m_timer.start(m_act->beatTime());
    } else {
        m_timer.stop();
    }
}

} // namespace playbench
