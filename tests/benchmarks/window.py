"""The window's speed, on a virtual display, and how soon the program is ready."""

import contextlib
import os
import statistics
import subprocess
import time
from collections.abc import Iterator

from measuring import Workload, fastest, millions, run
from workloads import Bench

STARTS = 15


@contextlib.contextmanager
def virtual_display() -> Iterator[None]:
    """A real X server, so that the cost of getting each frame to the screen is counted."""
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1440x900x24", "-nolisten", "tcp"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        assert server.stdout is not None
        os.environ.update(DISPLAY=":" + server.stdout.readline().strip(), QT_QPA_PLATFORM="xcb")
        try:
            yield
        finally:
            server.terminate()


def flat_out(bench: Bench) -> None:
    """A gauntlet and a town, run flat out in the window"""
    command = bench.gauntlet(5, 9, len(os.sched_getaffinity(0)), "--explain")
    window = Workload(lambda games: run(bench.build / "GauntletBenchmark", games), command.items)
    waits = []

    def window_rate() -> float:
        result = window.measure().result
        waits.append(result["longest_wait_ms"])
        return float(result["rate"])

    with virtual_display():
        headless, shown = fastest(bench.repeats, command.rate, window_rate)
        peaks = [window.start(10**power).peak_megabytes for power in (8, 9)]
        town = run(bench.build / "TownBenchmark", 100_000).result
        questions = run(bench.build / "QuestionBenchmark").result
    bench.report.at_least(0.8, "gauntlet: window / --explain", shown / headless, millions(shown))
    bench.report.at_most(50, "gauntlet: longest wait of an event, ms", max(waits))
    bench.report.at_most(1.1, "gauntlet: memory with ten times the games", peaks[1] / peaks[0])
    worst = max(town, key=town.get)
    bench.report.note("town of 100,000 kids: longest wait, ms", town[worst], worst)
    slowest = max(questions, key=questions.get)
    bench.report.at_most(500, "a question's first figure, ms", questions[slowest], slowest)


def start_up(bench: Bench) -> None:
    """Starting, in milliseconds"""
    whole = statistics.median(run(bench.program, "solve", 1).seconds for _ in range(STARTS))
    bench.report.at_most(50, "a whole command: solve 1", 1000 * whole)
    with virtual_display():
        for page in ("", "gauntlet", "class", "halloween", "memory"):
            wait = statistics.median(_first_frame(bench, page) for _ in range(STARTS))
            bench.report.at_most(500, f"first frame: {page or 'first launch'}", 1000 * wait)


def _first_frame(bench: Bench, page: str) -> float:
    """Qt's own log says when a window's pixels go to the screen."""
    command = [str(bench.program), *(("--page", page) if page else ())]
    logged = {**os.environ, "QT_LOGGING_RULES": "qt.widgets.painting=true"}
    logged["XDG_CONFIG_HOME"] = str(bench.scratch / f"settings-{time.monotonic_ns()}")
    start = time.perf_counter()
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True, env=logged) as program:
        assert program.stderr is not None
        flushed = any("Flushing" in line for line in program.stderr)
        seconds = time.perf_counter() - start
        program.kill()
    if not flushed:
        raise SystemExit("bench: the window ended without drawing a frame")
    return seconds


def frames(bench: Bench) -> None:
    """Drawing a frame of each game at 1440 x 900, and of the arena and the village at 1920 x 1080"""
    bench.report.missed += subprocess.run([bench.build / "FrameBenchmark"]).returncode != 0
