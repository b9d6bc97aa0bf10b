// Times the frames of both games, drawn in software on a page of 1440 x 900.
// The arena, the tournament and the village are timed as they are presented on 1920 x 1080.
// Each frame repaints the whole of the sky, the table or the screen, the most that real play does.
// The model's step, which includes saving to the store, is timed apart.
// Usage: FrameBenchmark [PART OF A SCENE'S NAME]

#include "app/window/Presenter.h"
#include "rules/nim/Rotisserie.h"
#include "views/balloons/BalloonStage.h"
#include "views/balloons/BalloonsPage.h"
#include "views/cards/MemoryPage.h"
#include "views/nim/gauntlet/GauntletPage.h"
#include "views/tournament/TournamentPage.h"
#include "views/town/TownPage.h"

#include <QApplication>
#include <QElapsedTimer>
#include <QTemporaryDir>
#include <QTest>
#include <QThread>

#include <cstdio>

namespace playbench {
namespace {

using namespace std::chrono_literals;

constexpr int resultFrames = 170; // while the confetti falls
constexpr double gameBudgetMilliseconds = 4;
constexpr double frameBudgetMilliseconds = 16;
constexpr double arenaBudgetMilliseconds = 12;

std::chrono::milliseconds gameTime{0};
const GameClock benchmarkClock = [] { return gameTime; };

double millisecondsOf(const QElapsedTimer& timer) {
    return static_cast<double>(timer.nsecsElapsed()) / 1e6;
}

void showLarge(QWidget& page) {
    page.resize(1440, 900);
    page.show();
    if (!QTest::qWaitForWindowActive(&page)) {
        qFatal("The page did not appear.");
    }
}

/// Calls `play` for each frame until it returns false, at about 60 frames a second, since
/// animations run by the real clock. Returns whether 95% of the frames were within the budget.
bool timeFrames(const char* name, QWidget& game, const std::function<bool(int)>& play,
                double budgetMilliseconds = gameBudgetMilliseconds) {
    std::vector<double> times;
    double slowestStep = 0;
    for (bool more = true; more; QThread::msleep(15)) {
        QElapsedTimer timer;
        timer.start();
        more = play(static_cast<int>(times.size()));
        slowestStep = std::max(slowestStep, millisecondsOf(timer));
        timer.start();
        game.update();
        for (QWidget* widget : game.findChildren<QWidget*>()) {
            widget->update(); // an opaque child is not repainted with its parent
        }
        QApplication::processEvents();
        times.push_back(millisecondsOf(timer));
    }
    std::ranges::sort(times);
    const double slow = times[times.size() * 95 / 100];
    std::printf("%-24s %4zu frames, in ms: median %.2f, 95th percentile %.2f, slowest %.2f; "
                "slowest step %.2f\n",
                name, times.size(), times[times.size() / 2], slow, times.back(), slowestStep);
    return slow < budgetMilliseconds;
}

bool timeBalloons(GameStore& store) {
    BalloonsPage page(benchmarkClock, store, 1);
    showLarge(page);
    BalloonModel& game = page.model();
    QWidget& stage = *page.findChild<BalloonStage*>();
    game.startOrPause();
    const bool playing = timeFrames("Balloons, a whole game", stage, [&](int frame) {
        gameTime += 33ms;
        game.advance();
        if (const auto& sky = getBalloons(game.world()); frame % 15 == 14 && !sky.empty()) {
            const balloons::Balloon target = sky[sky.size() / 2];
            game.press(QPointF(target.x, target.y));
        }
        return game.isRunning();
    });
    return timeFrames("Balloons, a new record", stage,
                      [](int frame) { return frame < resultFrames; }) &&
           playing;
}

bool timeMemory(const char* name, GameStore& store, std::size_t pairs) {
    constexpr int framesPerFlip = 20;
    MemoryPage page(benchmarkClock, store);
    showLarge(page);
    DeckModel& deck = page.model();
    deck.deal({.pairs = pairs});
    MemoryComputer player(MemoryComputer::perfectMemory, 1);
    int lastFlip = 0;
    return timeFrames(name, *page.findChild<MemoryTable*>(), [&](int frame) {
        if (frame - lastFlip == framesPerFlip && !deck.game().isOver()) {
            gameTime += DeckModel::mismatchTime;
            deck.advance();
            deck.flip(static_cast<int>(player.choose(deck.game())));
            player.watch(deck.game());
            lastFlip = frame;
        }
        return frame - lastFlip < resultFrames;
    });
}

/// From the first move to the result card and its confetti.
bool timeArena(const char* name, const GauntletSettings& settings) {
    Presenter screen;
    screen.resize(1920, 1080);
    screen.show();
    auto* page = new GauntletPage;
    screen.present(page); // and owns it from here on
    GauntletModel& gauntlet = page->model();
    gauntlet.start(settings);
    int lastFrame = 0;
    return timeFrames(
        name, screen,
        [&](int frame) {
            lastFrame = gauntlet.isUnderWay() ? frame : lastFrame;
            return frame - lastFrame < resultFrames;
        },
        arenaBudgetMilliseconds);
}

/// A whole evening of one minute, with 40 entrants and a playoff of 8.
bool timeTournament(const char* name) {
    Presenter screen;
    screen.resize(1920, 1080);
    screen.show();
    auto* page = new TournamentPage;
    screen.present(page);
    Lineup lineup{.players = {}};
    for (int entrant = 0; entrant < 40; ++entrant) {
        lineup.players << QString("noisy-%1").arg(entrant * 37 % 100);
    }
    page->model().start(lineup, {}, 8);
    page->evening().setLength(1min);
    page->evening().setRunning(true);
    int lastFrame = 0;
    return timeFrames(
        name, screen,
        [&](int frame) {
            lastFrame = page->evening().isRunning() ? frame : lastFrame;
            return frame - lastFrame < resultFrames;
        },
        frameBudgetMilliseconds);
}

/// 60 kids and 15 houses, for 15 seconds at one of the speeds that are acted out.
bool timeVillage(const char* name, int speed) {
    Presenter screen;
    screen.resize(1920, 1080);
    screen.show();
    auto* page = new TownPage;
    screen.present(page);
    page->openRun({.kids = 60, .rounds = 0});
    page->model().tasks()->waitUntilDone();
    page->model().setSpeed(speed);
    page->model().setRunning(true);
    QElapsedTimer clock;
    clock.start();
    return timeFrames(
        name, screen, [&](int) { return clock.elapsed() < 15'000; }, frameBudgetMilliseconds);
}

} // namespace
} // namespace playbench

int main(int argc, char** argv) {
    using namespace playbench;
    qputenv("QT_LOGGING_RULES", "default.warning=false"); // on what this platform lacks
    qputenv("QT_QPA_PLATFORM", "offscreen");
    const QApplication application(argc, argv);
    theme::apply(theme::Mode::Light);
    const QTemporaryDir folder;
    GameStore store(folder.filePath("games.sqlite"));

    using Scene = std::function<bool(const char*)>;
    const auto memory = [&store](std::size_t pairs) -> Scene {
        return [&store, pairs](const char* name) { return timeMemory(name, store, pairs); };
    };
    const auto arena = [](const GauntletSettings& settings) -> Scene {
        return [settings](const char* name) { return timeArena(name, settings); };
    };
    bool withinBudget = true;
    for (const auto& [name, time] : std::vector<std::pair<const char*, Scene>>{
             {"Balloons", [&](const char*) { return timeBalloons(store); }},
             {"Memory, 2 pairs", memory(2)},
             {"Memory, 6 pairs", memory(6)},
             {"Memory, 26 pairs", memory(26)},
             {"Arena, a whole match", arena({.players = {"leave-one", "noisy-10"}})},
             {"Arena, 1,000 piles", arena({.piles = 1000})},
             {"Arena, piles of 10^6", arena({.maxSize = 1'000'000})},
             {"Arena, Rotisserie Nim",
              arena({.players = {"noisy-30", "random"}, .programs = {.game = &rotisserieRules}})},
             {"Tournament, an evening", timeTournament},
             {"Village, all walking", [](const char* scene) { return timeVillage(scene, 2); }},
             {"Village, close-ups", [](const char* scene) { return timeVillage(scene, 1); }}}) {
        if (QString(name).contains(QApplication::arguments().value(1))) {
            withinBudget = time(name) && withinBudget;
        }
    }
    return withinBudget ? 0 : 1;
}
