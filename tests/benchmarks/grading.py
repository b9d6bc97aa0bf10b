"""Times grading and the tournament on a generated class, beside plain javac on the same files."""

import contextlib
import json
import os
import subprocess
import sys
import tempfile
import time
import zipfile
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from workloads import Bench

TEAMS = 100
RESOURCES = Path(__file__).resolve().parents[2] / "resources"

# Each sets `take` from `top` and the `piles` under it.
STRATEGIES = (
    "int take = top;",
    "int take = top == 1 || piles.isEmpty() ? top : top - 1;",
    "int take = top == 1 || piles.isEmpty() || piles.peek() == 1 ? top : top - 1;",
    """PureStack<Integer> rest = new TowerNim(piles).getPiles();
        int ones = 0;
        for (; !rest.isEmpty() && rest.peek() == 1; rest.pop()) {
            ones++;
        }
        int take = top > 1 && (ones % 2 == 0) != rest.isEmpty() ? top - 1 : top;""",
)


@dataclass
class FamilyRun:
    """Unlike measuring.Run, it has the memory of all that the program started, too."""

    seconds: float
    own_megabytes: float
    total_megabytes: float
    result: dict[str, Any]


def sources_of(team: int) -> dict[str, str]:
    """A right stack and a legal player. The first 252 teams all play differently at 5 and 9."""
    variant, strategy = divmod(team, len(STRATEGIES))
    quirk = f"""
        if (top == {3 + variant % 7} && !piles.isEmpty() && piles.peek() == {1 + variant // 7}) {{
            take = 1;
        }}"""
    stack = (RESOURCES / "class/PureStack.java").read_text()
    player = (RESOURCES / "starters/java/TowerNimPlayer.java").read_text()
    player = player.replace("int take = 1;", STRATEGIES[strategy] + quirk)
    return {
        "PureStack.java": stack.replace("items", f"items{team}"),
        "TowerNimPlayer.java": player.replace("One at a time", f"Player {team}"),
    }


def write_class(folder: Path, teams: int) -> Path:
    """A folder for each team, for javac, and the same files as a course site's download."""
    download = folder / "download"
    download.mkdir()
    for team in range(teams):
        project = folder / f"Team{team}Project3"
        project.mkdir()
        with zipfile.ZipFile(download / f"student_{team}_1_{project.name}.zip", "w") as upload:
            for name, text in sources_of(team).items():
                (project / name).write_text(text)
                upload.writestr(f"{project.name}/{name}", text)
    return download


def time_javac(folder: Path) -> float:
    kit = folder / "kit"
    kit.mkdir()
    subprocess.run(["javac", "-d", kit, *(RESOURCES / "kit").glob("*.java")], check=True)
    start = time.perf_counter()
    for project in folder.glob("*Project3"):
        subprocess.run(["javac", "-cp", kit, *project.glob("*.java")], check=True)
    return time.perf_counter() - start


def megabytes(process: int, measure: str) -> float:
    """A line of the process's status, or 0 once it has ended."""
    try:
        status = Path(f"/proc/{process}/status").read_text().splitlines()
    except OSError:
        return 0
    return sum(int(line.split()[1]) for line in status if line.startswith(measure)) / 1024


def family_of(process: int) -> list[int]:
    try:
        lists = [path.read_text() for path in Path(f"/proc/{process}/task").glob("*/children")]
    except OSError:
        return []
    return [process, *(kin for child in " ".join(lists).split() for kin in family_of(int(child)))]


def time_playbench(command: list[str], cache: Path) -> FamilyRun:
    with tempfile.TemporaryFile() as output, tempfile.TemporaryFile("w+") as errors:
        start = time.perf_counter()
        process = subprocess.Popen(
            [*command, "--seed", "1", "--json"],
            stdout=output,
            stderr=errors,
            env={**os.environ, "XDG_CACHE_HOME": str(cache)},
        )
        own = together = 0.0
        while process.returncode is None:
            own = max(own, megabytes(process.pid, "VmHWM:"))
            together = max(together, sum(megabytes(kin, "VmRSS:") for kin in family_of(process.pid)))
            with contextlib.suppress(subprocess.TimeoutExpired):
                process.wait(0.2)
        seconds = time.perf_counter() - start
        output.seek(0)
        errors.seek(0)
        if process.returncode != 0:
            sys.exit(f"{' '.join(command)} failed:\n{errors.read()}")
        return FamilyRun(seconds, own, together, json.load(output))


def note_run(bench: Bench, title: str, run: FamilyRun, finished: int) -> None:
    if finished != TEAMS:
        sys.exit(f"{title}: only {finished} of {TEAMS} teams came through, so its time means nothing.")
    memory = f"{run.own_megabytes:.0f} MB of its own, {run.total_megabytes:.0f} MB with its JVMs"
    bench.report.note(f"{title}, seconds", run.seconds, memory)


def whole_class(bench: Bench) -> None:
    """A class of 100, beside plain javac (about five minutes)"""
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        download = str(write_class(folder, TEAMS))
        javac = time_javac(folder)
        bench.report.note("plain javac, one team after another, seconds", javac)

        for title in ("grade, with an empty cache", "grade again, unchanged"):
            run = time_playbench([str(bench.program), "grade", download], folder / "cache")
            note_run(bench, title, run, sum(not team["problems"] for team in run.result["submissions"]))
            bench.report.at_most(2, f"{title} / javac", run.seconds / javac)

        for title in ("tournament, after grading", "tournament again"):
            run = time_playbench([str(bench.program), "tournament", download], folder / "cache")
            note_run(bench, title, run, len(run.result["standings"]))
