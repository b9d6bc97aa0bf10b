"""Timing whole programs, and setting a figure against its target."""

import json
import subprocess
import time
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

SHORTEST_RUN_SECONDS = 2.0


@dataclass(frozen=True)
class Run:
    seconds: float  # by the clock, from before the program starts until it has gone
    peak_megabytes: float
    output: str

    @property
    def result(self) -> Any:
        return json.loads(self.output)


def run(*command: object) -> Run:
    # GNU time reads the memory: a child of this script would be charged the script's own peak.
    words = [str(word) for word in command]
    start = time.perf_counter()
    done = subprocess.run(["time", "--format", "%M", *words], capture_output=True, text=True)
    seconds = time.perf_counter() - start
    if done.returncode != 0:
        raise SystemExit(f"bench: '{' '.join(words)}' failed:\n{done.stderr}")
    return Run(seconds, int(done.stderr.split()[-1]) / 1024, done.stdout)


class Workload:
    """A program that does so many items (games, rounds), given enough to run for 2 s or more."""

    def __init__(self, start: Callable[[int], Run], items: int) -> None:
        self.start = start
        self.items = items

    def measure(self) -> Run:
        while (done := self.start(self.items)).seconds < SHORTEST_RUN_SECONDS:
            self.items = int(self.items * 1.25 * SHORTEST_RUN_SECONDS / done.seconds) + 1
        return done

    def rate(self) -> float:
        seconds = self.measure().seconds
        return self.items / seconds

    def own_rate(self) -> float:
        """As the program itself reports it, which leaves out its start."""
        return float(self.measure().result["rate"])


def fastest(repeats: int, *rates: Callable[[], float]) -> list[float]:
    """The best of each rate, since other work on the machine only ever slows a run.

    They are taken in turns, so that a quiet spell falls on all alike.
    """
    turns = [[rate() for rate in rates] for _ in range(repeats)]
    return [max(samples) for samples in zip(*turns)]


def millions(rate: float) -> str:
    return f"{rate / 1e6:.3g} M/s"


class Report:
    def __init__(self) -> None:
        self.missed = 0

    def note(self, what: str, value: float, detail: str = "") -> None:
        self._line(what, value, "", detail)

    def at_least(self, target: float, what: str, value: float, detail: str = "") -> None:
        self._judge(what, value, f">= {target:g}", value >= target, detail)

    def at_most(self, target: float, what: str, value: float, detail: str = "") -> None:
        self._judge(what, value, f"<= {target:g}", value <= target, detail)

    def _judge(self, what: str, value: float, target: str, met: bool, detail: str) -> None:
        self.missed += not met
        self._line(what, value, f"{target:<8}{'met' if met else 'MISSED'}", detail)

    @staticmethod
    def _line(what: str, value: float, verdict: str, detail: str) -> None:
        print(f"  {what:<52}{value:8.2f}  {verdict:<16}{detail}".rstrip(), flush=True)
