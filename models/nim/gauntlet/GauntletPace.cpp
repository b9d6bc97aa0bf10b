#include "models/nim/gauntlet/GauntletPace.h"

#include "models/engine/jobs/Runner.h"

#include <cmath>

namespace playbench {
namespace {

using namespace std::chrono_literals;

enum WatchingSpeed { EveryMove, QuickMoves };

// For the speeds after QuickMoves.
constexpr std::array<std::uint64_t, 4> gamesPerSecond{5, 50, 1000, 100'000};

constexpr ReplayPace everyMovePace{700ms, 3000ms, unlimited, 1h};
constexpr ReplayPace quickMovesPace{160ms, 700ms, 1, 1min};
constexpr ReplayPace highlightPace{150ms, 1400ms, 1, 2s};

/// The automatic pace watches these games, and then plays ten times as many every few seconds.
constexpr std::array<ReplayPace, 2> openingGames{{{650ms, 2800ms, 2, 7s}, {320ms, 2000ms, 1, 3s}}};
constexpr std::chrono::duration<double> tenfoldInMatch = 4.2s;
constexpr std::chrono::duration<double> tenfoldInRace = 6.5s;

} // namespace

QStringList GauntletPace::speedNames() {
    return {QObject::tr("Automatic"),       QObject::tr("Every move"), QObject::tr("Quick moves"),
            QObject::tr("5 games/s"),       QObject::tr("50 games/s"), QObject::tr("1,000 games/s"),
            QObject::tr("100,000 games/s"), QObject::tr("Flat out")};
}

bool GauntletPace::watchesMoves(std::uint64_t played) const {
    return speed == automatic ? !isRace && played < openingGames.size() : speed <= QuickMoves;
}

bool GauntletPace::isFlatOut(std::uint64_t played) const {
    return speed == flatOut || (speed == automatic && played > 10'000'000);
}

ReplayPace GauntletPace::liveReplay(std::uint64_t played) const {
    if (!watchesMoves(played)) {
        return highlightPace;
    }
    return speed == automatic ? openingGames.at(played) : chosenReplay();
}

ReplayPace GauntletPace::chosenReplay() const {
    return speed == QuickMoves ? quickMovesPace : everyMovePace;
}

std::uint64_t GauntletPace::allowed(std::uint64_t from, std::chrono::milliseconds elapsed) const {
    if (speed == flatOut) {
        return unlimited;
    }
    if (speed != automatic) {
        return from + 1 +
               static_cast<std::uint64_t>(elapsed.count()) *
                   gamesPerSecond.at(speed - QuickMoves - 1) / 1000;
    }
    const double games = static_cast<double>(from + 1) *
                         std::pow(10.0, elapsed / (isRace ? tenfoldInRace : tenfoldInMatch));
    return static_cast<std::uint64_t>(std::min(games, 1e18));
}

} // namespace playbench
