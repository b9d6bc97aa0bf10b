#include "models/town/village/Staging.h"

namespace playbench {

std::chrono::milliseconds Staging::Act::beatTime() const {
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

std::span<const TradeRing> Staging::Act::ringsNow() const {
    constexpr std::size_t mostBeats = 40;
    const auto left = rings ? std::span(*rings).subspan(ringsDone) : std::span<const TradeRing>();
    return left.first(std::min(left.size(), rings ? 1 + rings->size() / mostBeats : 0));
}

Staging::Staging() {
    m_timer.setSingleShot(true);
    connect(&m_timer, &QTimer::timeout, this, &Staging::nextBeat);
}

const Staging::Act* Staging::closeUp() const {
    return m_act && m_act->kind != Kind::Round && m_act->kind != Kind::Best ? &*m_act : nullptr;
}

std::size_t Staging::owed() const {
    const bool isOfRun = m_act && (m_act->kind == Kind::Encounter || m_act->kind == Kind::Round);
    return isOfRun && m_act->beat != Beat::Result ? m_act->encounters.size() : 0;
}

bool Staging::isWaiting() const {
    return isDismissable() || (owed() > 0 && !m_act->time);
}

void Staging::begin(Act act) {
    m_act = std::move(act);
    awaitNextBeat();
    emit changed();
}

void Staging::nextBeat() {
    if (!m_act) {
        return;
    }
    if (m_act->beat == Beat::Result) {
        clear();
        emit ended();
        return;
    }
    const std::size_t count = owed();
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

void Staging::setTime(std::optional<std::chrono::milliseconds> time) {
    if (m_act && m_act->kind == Kind::Encounter) {
        m_act->time = time;
        awaitNextBeat();
    }
}

void Staging::skipToEnd() {
    const std::size_t count = owed();
    clear();
    if (count > 0) {
        emit encountersDue(count);
    }
}

void Staging::clear() {
    m_timer.stop();
    if (std::exchange(m_act, std::nullopt)) {
        emit changed();
    }
}

void Staging::dismiss() {
    if (isDismissable()) {
        clear();
    }
}

void Staging::awaitNextBeat() {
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
