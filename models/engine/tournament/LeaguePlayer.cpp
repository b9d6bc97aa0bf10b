#include "models/engine/tournament/LeaguePlayer.h"

#include "models/engine/nim/players/PlayerBuild.h"
#include "models/engine/text/Wording.h"

#include <QObject>

namespace playbench {

const std::optional<Contestant>& LeaguePlayer::ready(const TournamentSettings& settings,
                                                     const PositionFactory& positions,
                                                     const JobControl& control) {
    const std::scoped_lock guard(m_mutex);
    const auto leaveOut = [&](const QString& why) {
        if (!settings.isForAudience) {
            throw;
        }
        m_contestant.reset();
        m_absence = NotPlaying{{}, why};
    };
    try {
        if (m_entry) {
            enter(settings.programs, positions, control);
        }
    } catch (const MachineError&) {
        throw;
    } catch (const StartError& error) {
        leaveOut(summaryOf(error));
    } catch (const InputError&) {
        leaveOut(QObject::tr("needs a search of too many positions"));
    }
    m_entry = nullptr;
    return m_contestant;
}

void LeaguePlayer::enter(const PlayerOptions& rules, const PositionFactory& positions,
                         const JobControl& control) {
    auto entered = m_entry(rules, control);
    if (const auto* absence = std::get_if<NotPlaying>(&entered)) {
        m_absence = *absence;
        return;
    }
    m_contestant = std::get<Contestant>(std::move(entered));
    if (const auto& builtIn = m_contestant->builtIn()) {
        checkCanPlay(*builtIn, positions);
    }
    m_book = MoveBook::of(*m_contestant, positions, control);
    m_movesHash = m_book ? m_book->movesHash() : qHash(this);
}

} // namespace playbench
