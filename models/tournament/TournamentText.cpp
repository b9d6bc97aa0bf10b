#include "models/tournament/TournamentText.h"

#include "models/engine/text/Wording.h"

namespace playbench {
namespace {

Caption entrantsCaption(const TournamentEveningModel& evening) {
    const TournamentModel& tournament = evening.tournament();
    const NimRules& game = *tournament.settings().programs.game;
    switch (tournament.state()) {
    case TournamentModel::State::Empty:
        return {QObject::tr("Tournament night"),
                QObject::tr("Press Start to get the entrants ready. That runs their code.")};
    case TournamentModel::State::Playing:
        return {QObject::tr("Tournament night"), tournament.status()};
    case TournamentModel::State::Failed:
        return {QObject::tr("The tournament cannot be played"), tournament.status().simplified()};
    case TournamentModel::State::Ready:
        break;
    }
    return {QObject::tr("%1: %2").arg(qString(game.title),
                                      countText(tournament.entrants().size(), "entrant")),
            QObject::tr("%1 Everyone meets everyone, and then the best go on to a playoff.")
                .arg(rulesText(game))};
}

Caption leagueCaption(const TournamentEveningModel& evening) {
    const TournamentStep& step = evening.step();
    const QString rounds =
        (step.end > step.first + 1
             ? QObject::tr("Rounds %1 to %2").arg(countText(step.first + 1), countText(step.end))
             : QObject::tr("Round %1").arg(countText(step.end))) +
        QObject::tr(" of %1").arg(countText(evening.rounds().size()));
    const TournamentEveningModel::Table& table = evening.table();
    if (table.empty() || table.front().games == 0) {
        return {rounds,
                QObject::tr("Each pair plays %1, starting in turn.")
                    .arg(countText((evening.tournament().settings().games + 1) / 2 * 2, "game"))};
    }
    Playoff::Seat leaders;
    for (const auto& standing : table) {
        if (standing.rank == table.front().rank) {
            leaders.push_back(standing.player);
        }
    }
    const bool isOver = evening.isRevealed() && step.end == evening.rounds().size();
    QString headline = rounds;
    if (isOver) {
        headline = QObject::tr("The final table");
    } else if (evening.isRevealed()) {
        headline = QObject::tr("%1: the results").arg(rounds);
    }
    QString lead = QObject::tr("%1 leads, with %2 of its games won.");
    if (leaders.size() > 1) {
        lead = QObject::tr("%1 share the lead, with %2 of their games won.");
    } else if (isOver) {
        lead = QObject::tr("%1 tops the league, with %2 of its games won.");
    }
    return {headline, lead.arg(seatText(leaders, evening.tournament().nameOf()),
                               percentText(table.front().share()))};
}

Caption playoffCaption(const TournamentEveningModel& evening) {
    const TournamentModel& tournament = evening.tournament();
    const Playoff& playoff = tournament.playoff();
    const Playoff::Match& match = playoff.matches.at(evening.step().first);
    const NameOf nameOf = tournament.nameOf();
    if (evening.isRevealed()) {
        return {matchText(match, nameOf), matchReason(match, nameOf)};
    }
    const bool isShared = match.seats[0].size() + match.seats[1].size() > 2;
    return {roundText(match.round),
            (playoff.piles > tournament.settings().piles
                 ? QObject::tr("Simple rules do worse now, on %1.")
                 : QObject::tr("The playoff is on %1."))
                    .arg(towersText(playoff.piles, playoff.maxSize,
                                    *tournament.settings().programs.game)) +
                (isShared ? QObject::tr(" Equal players share a seat.") : QString())};
}

} // namespace

Caption captionOf(const TournamentEveningModel& evening) {
    switch (evening.step().part) {
    case TournamentStep::Part::Entrants:
        return entrantsCaption(evening);
    case TournamentStep::Part::League:
        return leagueCaption(evening);
    case TournamentStep::Part::Playoff:
        return playoffCaption(evening);
    case TournamentStep::Part::Podium:
        break;
    }
    return {championText(evening.tournament().playoff(), evening.tournament().nameOf()),
            finalText(evening.tournament())};
}

QString arenaTitle(const TournamentEveningModel& evening, const ReplayModel& replay) {
    if (replay.record() == nullptr) {
        return {};
    }
    const auto [first, second] = evening.featured()->wins;
    const QString game =
        QObject::tr("game %1 of %2")
            .arg(countText(replay.record()->number + 1), countText(first + second));
    if (evening.isRevealed()) {
        return first == second ? QObject::tr("The match was level. This is only one of its games")
                               : QObject::tr("The match's final score, and its deciding game");
    }
    if (evening.step().part == TournamentStep::Part::League) {
        return QObject::tr("The closest match: %1").arg(game);
    }
    if (first == second) {
        return QObject::tr("Neck and neck: %1").arg(game);
    }
    if (replay.record()->number == evening.decidingGame()) {
        return QObject::tr("The deciding game: %1").arg(game);
    }
    return QObject::tr("Up to the deciding game: %1").arg(game);
}

QString rankText(const TournamentResult::Standing& standing) {
    return standing.games == 0 ? QString() : countText(standing.rank) + (standing.tied ? "=" : "");
}

QString roundResultText(const TournamentEveningModel& evening, std::size_t entry) {
    const TournamentStep& step = evening.step();
    if (step.part != TournamentStep::Part::League || step.end > step.first + 1 ||
        !evening.isRevealed()) {
        return {};
    }
    for (const auto [a, b] : evening.rounds().at(step.first)) {
        if (a == entry || b == entry) {
            const std::size_t other = a == entry ? b : a;
            const std::uint64_t won = evening.results().wins[entry][other];
            const std::uint64_t lost = evening.results().wins[other][entry];
            QString text = QObject::tr("tied with %1, %2 to %3");
            if (won != lost) {
                text = won > lost ? QObject::tr("beat %1, %2 to %3")
                                  : QObject::tr("lost to %1, %2 to %3");
            }
            return text.arg(evening.tournament().character(other).name, countText(won),
                            countText(lost));
        }
    }
    return QObject::tr("sat this round out");
}

QString absentText(const TournamentModel& tournament, qsizetype most) {
    QStringList parts;
    for (const auto& [name, reason] : tournament.absent()) {
        parts << name + ' ' + reason;
    }
    return parts.isEmpty() ? QString()
                           : QObject::tr("Not playing: %1.").arg(shortList(parts, most));
}

QString finalText(const TournamentModel& tournament) {
    const Playoff& playoff = tournament.playoff();
    if (playoff.matches.empty()) {
        if (playoff.podium.empty()) {
            return {};
        }
        return playoff.podium.front().size() > 1
                   ? QObject::tr("They tied in the league, and again on harder positions.")
                   : QObject::tr("There was nobody to meet in a final.");
    }
    const Playoff::Match& last = playoff.matches.back();
    return QObject::tr("In the final, %1. %2")
        .arg(matchText(last, tournament.nameOf()), matchReason(last, tournament.nameOf()))
        .trimmed();
}

QString settingsText(const TournamentModel& tournament) {
    const TournamentSettings& settings = tournament.settings();
    return QObject::tr("%1: %2 for each pair, on %3, seed %4")
        .arg(qString(settings.programs.game->title),
             countText((settings.games + 1) / 2 * 2, "game"),
             towersText(settings.piles, settings.maxSize, *settings.programs.game),
             QString::number(settings.seed));
}

} // namespace playbench
