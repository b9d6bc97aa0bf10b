#include "models/tournament/TournamentModel.h"

#include "models/engine/text/Wording.h"

namespace playbench {
namespace {

/// Describes the progress of a league's job, whose items are the entries and then the pairings.
QString leagueStatus(const Runner& job, std::uint64_t entries) {
    const std::uint64_t done = job.done();
    return done < entries
               ? TournamentModel::tr("Getting entrant %1 of %2 ready…")
                     .arg(countText(done + 1), countText(entries))
               : TournamentModel::tr("Getting the league ready: %1 of %2…")
                     .arg(countText(done - entries), countText(job.items() - entries, "pairing"));
}

} // namespace

TournamentModel::TournamentModel() {
    connect(&m_names, &PlayerNames::dataChanged, this, &TournamentModel::changed);
    connect(&m_tasks, &TaskQueue::failed, this,
            [this](const QString& message) { setState(State::Failed, message); });
}

void TournamentModel::start(const Lineup& lineup, TournamentSettings settings,
                            std::size_t playoffSize) {
    const auto read = lineup.reader();
    clear();
    m_settings = std::move(settings);
    m_settings.isForAudience = true;
    m_playoffSize = playoffSize;
    setState(State::Playing, tr("Reading the entrants…"));
    m_tasks.replace([this, read](const JobControl& control) {
        const Entrants entrants = read(control);
        entrantsRange.check(entrants.entries.size());
        return [this, entrants] {
            m_labels = entrants.labels;
            m_tasks.follow(startTournament(entrants.entries, m_settings),
                           std::bind_front(&TournamentModel::pollLeague, this));
        };
    });
}

void TournamentModel::clear() {
    m_tasks.stop();
    m_league = {};
    m_playoff = {};
    m_labels.clear();
    setState(State::Empty);
    m_names.setPlayers({});
}

void TournamentModel::pollLeague(const Job<TournamentResult>& job, bool hasEnded) {
    m_status = hasEnded ? tr("Getting the playoff ready…") : leagueStatus(job, m_labels.size());
    if (hasEnded || m_league.names.size() < std::min<std::uint64_t>(job.done(), m_labels.size())) {
        takeLeague(job.snapshot());
    }
    if (!hasEnded) {
        emit changed();
        return;
    }
    const std::exception_ptr failure = job.failure();
    if (failure) {
        setState(State::Failed, messageOf(failure));
        return;
    }
    emit changed();
    m_tasks.replace([this, league = m_league, settings = m_settings,
                     size = m_playoffSize](const JobControl& control) {
        return [this, playoff = playPlayoff(league, settings, size, control)] {
            m_playoff = playoff;
            setState(State::Ready);
        };
    });
}

void TournamentModel::takeLeague(TournamentResult league) {
    m_league = std::move(league);
    std::vector<PlayerNames::Player> players;
    for (const std::optional<QString>& own : m_league.names) {
        const std::size_t entry = players.size();
        const QString& label = m_labels.at(static_cast<qsizetype>(entry));
        const QString name = own.value_or(label.isEmpty() ? tr("Team %1").arg(entry + 1) : label);
        players.push_back(
            {name, name, own ? faceOf(m_league.contestant(entry).builtIn()) : QString()});
    }
    m_names.setPlayers(std::move(players));
}

void TournamentModel::setState(State state, const QString& status) {
    m_state = state;
    m_status = status;
    emit stateChanged();
    emit changed();
}

std::vector<std::size_t> TournamentModel::entrants() const {
    std::vector<std::size_t> entries;
    for (std::size_t entry = 0; entry < m_league.names.size(); ++entry) {
        if (m_league.names[entry] && !m_league.neverMoved(entry)) {
            entries.push_back(entry);
        }
    }
    return entries;
}

std::vector<TournamentModel::Absent> TournamentModel::absent() const {
    std::vector<Absent> all;
    for (std::size_t entry = 0; entry < m_league.names.size(); ++entry) {
        if (!m_league.names[entry]) {
            all.push_back({character(entry).name, m_league.notPlaying.at(entry).summary});
        } else if (m_league.neverMoved(entry)) {
            all.push_back({character(entry).name, m_league.givenUp.contains(entry)
                                                      ? tr("crashes or does not answer")
                                                      : tr("makes no legal move")});
        }
    }
    return all;
}

std::vector<TournamentResult::Standing>
TournamentModel::tableOf(const TournamentResult& results) const {
    std::vector<TournamentResult::Standing> table = results.standings();
    std::erase_if(table,
                  [this](const auto& standing) { return m_league.neverMoved(standing.player); });
    return table;
}

Character TournamentModel::character(std::size_t entry) const {
    Character character = m_names.shown(entry);
    character.series = static_cast<int>(entry);
    return character;
}

} // namespace playbench
