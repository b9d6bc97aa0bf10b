"""Times grading and the tournament on a generated class, beside plain javac on the same files."""

import contextlib
import json
import os
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
import zipfile
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from measuring import run
from workloads import Bench

TEAMS = 100

# The most time from a save to its result, in runs of plain javac. Each is half of what it takes
# when every save starts a compiler of its own.
STACK_SAVE = 0.6
PLAYER_SAVE = 0.9
RESOURCES = Path(__file__).resolve().parents[2] / "resources"
CALLER = RESOURCES / "harness/WorkUnderTest.java"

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
    stack = (RESOURCES / "exercises/tower-nim/sample/PureStack.java").read_text()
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


def time_javac(folder: Path, teams: range) -> float:
    kit = folder / "kit"
    subprocess.run(["javac", "-d", kit, *(RESOURCES / "exercises/tower-nim/kit").glob("*.java")], check=True)
    start = time.perf_counter()
    for team in teams:
        subprocess.run(["javac", "-cp", kit, *(folder / f"Team{team}Project3").glob("*.java")], check=True)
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


def note_run(bench: Bench, title: str, done: FamilyRun, finished: int) -> None:
    if finished != TEAMS:
        sys.exit(f"{title}: only {finished} of {TEAMS} teams came through, so its time means nothing.")
    memory = f"{done.own_megabytes:.0f} MB of its own, {done.total_megabytes:.0f} MB with its JVMs"
    bench.report.note(f"{title}, seconds", done.seconds, memory)


def whole_class(bench: Bench) -> None:
    """A class of 100, beside plain javac (about three minutes)"""
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        download = str(write_class(folder, TEAMS))
        # Half before and half after, so that a slow spell falls on both sides.
        javac = time_javac(folder, range(0, TEAMS, 2))
        first, again = (time_playbench([str(bench.program), "grade", download], folder / "cache") for _ in range(2))
        javac += time_javac(folder, range(1, TEAMS, 2))
        bench.report.note("plain javac, one team after another, seconds", javac)
        for title, done in (("grade, with an empty cache", first), ("grade again, unchanged", again)):
            note_run(bench, title, done, sum(not team["problems"] for team in done.result["submissions"]))
        bench.report.at_most(0.3, "grade, with an empty cache / javac", first.seconds / javac)


def league(bench: Bench) -> None:
    """A tournament of 40 Java players, beside grading them (about a minute)"""
    teams = 40
    with tempfile.TemporaryDirectory() as scratch:
        download, cache = str(write_class(Path(scratch), teams)), Path(scratch) / "cache"
        graded = time_playbench([str(bench.program), "grade", download], cache)
        first, again = (
            time_playbench([str(bench.program), "tournament", download, *flags], cache)
            for flags in ((), ("--playoff", "8"))
        )
        if len(first.result["standings"]) != teams:
            sys.exit("Not every team played, so the time means nothing.")
        detail = f"{first.seconds:.1f} s against {graded.seconds:.1f} s"
        bench.report.at_most(1, "the league after grading / grading", first.seconds / graded.seconds, detail)
        bench.report.note("the league again, with a playoff of 8, seconds", again.seconds)


def time_javac_and_junit(folder: Path, teams: range) -> float:
    exercise = RESOURCES / "exercises/forneymon"
    given = [*exercise.glob("provided/*.java"), *exercise.glob("tests/*.java")]
    tests = [f"main.forneymon.cards.{name}Checks" for name in ("Card", "Flipping")]
    start = time.perf_counter()
    for team in teams:
        classes = folder / f"classes{team}"
        path = f"{classes}:/usr/share/java/junit4.jar"
        own = (folder / f"100-submissions/team{team}/src").glob("*.java")
        subprocess.run(["javac", "-cp", path, "-d", classes, *own, *given], check=True)
        subprocess.run(["java", "-cp", path, "org.junit.runner.JUnitCore", *tests], check=True, capture_output=True)
    return time.perf_counter() - start


def junit_class(bench: Bench) -> None:
    """100 Forneymon submissions, beside javac and then JUnit for each (about three minutes)"""
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        for size in (TEAMS // 4, TEAMS):
            for team in range(size):
                source = folder / f"{size}-submissions/team{team}/src"
                source.mkdir(parents=True)
                for file in (RESOURCES / "exercises/forneymon/solution").glob("*.java"):
                    (source / file.name).write_text(file.read_text().replace("other", f"other{team}"))
        plain = time_javac_and_junit(folder, range(0, TEAMS, 2))
        few, many = (
            time_playbench([str(bench.program), "grade", str(folder / f"{size}-submissions")], folder / f"cache{size}")
            for size in (TEAMS // 4, TEAMS)
        )
        plain += time_javac_and_junit(folder, range(1, TEAMS, 2))
        bench.report.note("javac and JUnit, one team after another, seconds", plain)
        note_run(bench, "grade, with an empty cache", many, sum(team["total"] == 100 for team in many.result["submissions"]))
        bench.report.at_most(0.3, "grade, with an empty cache / the plain way", many.seconds / plain)
        bench.report.at_most(1.25, "memory, JVMs included, with four times the teams", many.total_megabytes / few.total_megabytes)


def large_gradebook(bench: Bench) -> None:
    """Choosing a team, and changing the late penalty, in the window with 1,000 students"""
    students = 1000
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        rows = ["Student,ID,Section,Project 3 (71)"]
        with zipfile.ZipFile(folder / "download.zip", "w") as download:
            for number in range(1, students + 1):
                rows.append(f'"Surname{number}, Jo",{number},A,')
                start = f"surname{number}jo_{'LATE_' if number % 3 == 0 else ''}{number}_{9000 + number}_"
                for name, text in sources_of(number % 8).items():
                    download.writestr(start + name, text)
        (folder / "list.csv").write_text("\n".join(rows))
        program = ("env", f"XDG_CACHE_HOME={scratch}", "QT_QPA_PLATFORM=offscreen", bench.build / "GradebookBenchmark")
        graded, choice, penalty = map(float, run(*program, folder / "download.zip", folder / "list.csv").output.split())
        if graded != students:
            sys.exit(f"Only {graded} of {students} students came through, so the times mean nothing.")
        bench.report.at_most(100, "choosing a team, slowest, ms", choice)
        bench.report.at_most(100, "changing the late penalty, slowest, ms", penalty)


def check_my_work(bench: Bench) -> None:
    """From a save to its result in Check my work, beside plain javac"""
    for file, word, target in (("PureStack.java", "items3", STACK_SAVE), ("TowerNimPlayer.java", "piles", PLAYER_SAVE)):
        with tempfile.TemporaryDirectory() as scratch:
            folder = Path(scratch)
            write_class(folder, 10)
            check = ("env", f"XDG_CACHE_HOME={scratch}", bench.build / "CheckBenchmark")
            javac = time_javac(folder, range(5))
            saves = run(*check, folder / "Team3Project3" / file, word).output.split()
            javac = (javac + time_javac(folder, range(5, 10))) / 10
            seconds = statistics.median(map(float, saves))
            bench.report.at_most(target, f"saving {file} / javac", seconds / javac, f"{seconds:.2f} s")


def plain_seconds(command: list[str | Path]) -> float:
    start = time.perf_counter()
    subprocess.run(command, check=True, capture_output=True)
    return time.perf_counter() - start


def own_code(bench: Bench) -> None:
    """A student's own code on Check, on the Stack page and in a town, beside plain javac and java"""
    junit = "/usr/share/java/junit4.jar"
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        cached = ("env", f"XDG_CACHE_HOME={scratch}")
        for name, file, word in (("forneymon", "ForneymonCard.java", "other"), ("baskets", "Baskets.java", "swaps")):
            exercise, work = RESOURCES / "exercises" / name, folder / name
            shutil.copytree(exercise / "solution", work)
            sources = [*work.glob("*.java"), *exercise.glob("provided/*.java"), *exercise.glob("tests/*.java"), CALLER]
            package = "main.forneymon.cards" if name == "forneymon" else "baskets.checks"
            tests = [f"{package}.{path.stem}" for path in exercise.glob("tests/*Checks.java")]
            path = f"{folder / 'classes'}:{junit}"
            plain = statistics.median(
                plain_seconds(["javac", "-cp", junit, "-d", folder / "classes", *sources])
                + plain_seconds(["java", "-cp", path, "org.junit.runner.JUnitCore", *tests])
                for _ in range(5)
            )
            seconds = statistics.median(map(float, run(*cached, bench.build / "CheckBenchmark", work / file, word).output.split()))
            bench.report.at_most(0.5, f"saving {file} / javac and java", seconds / plain, f"{seconds:.2f} s")

        stack = RESOURCES / "exercises/tower-nim/sample/PureStack.java"
        calls = sorted(map(float, run(*cached, bench.build / "CallBenchmark", stack).output.split()))
        bench.report.at_most(16, "a button's call, 95th percentile, ms", calls[len(calls) * 95 // 100], f"median {statistics.median(calls):.1f} ms")

        code = folder / "baskets/Baskets.java"
        javac = statistics.median(plain_seconds(["javac", "-d", folder / "classes", code]) for _ in range(5))
        towns = [time_playbench([str(bench.program), "halloween", "--code", str(code), "--rounds", "1000"], folder) for _ in range(3)]
        if any(town.result["visits"] != 24_000 for town in towns):
            sys.exit("The town stopped early, so its time means nothing.")
        seconds = statistics.median(town.seconds for town in towns)
        bench.report.at_most(5, "24 kids for 1,000 rounds on the student's code / javac", seconds / javac, f"{seconds:.2f} s")
