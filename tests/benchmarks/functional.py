"""Times the assignment u1: a class beside plain javac and JUnit, and a student's game in the window."""

import statistics
import subprocess
import sys
import tempfile
from pathlib import Path

from grading import CALLER, RESOURCES, TEAMS, note_run, plain_seconds, time_playbench
from measuring import run
from workloads import Bench

EXERCISES = RESOURCES / "exercises"
JUNIT = "/usr/share/java/junit4.jar"
CHECKS = [*(f"baskets.checks.{name}Checks" for name in ("Comparing", "Swapping", "Reading")), "balloons.checks.BalloonChecks"]

# Plain Java is timed on so many of the teams, since it takes the same time for each.
PLAIN_TEAMS = 10


def write_class(download: Path, teams: int) -> None:
    """Right work, with no two files alike."""
    for team in range(teams):
        folder = download / f"team{team}"
        folder.mkdir(parents=True)
        for source in (EXERCISES / "u1/sample/Baskets.java", EXERCISES / "balloons/solution/Balloons.java"):
            (folder / source.name).write_text(source.read_text().replace("void test() {", f"void test() {{ int team = {team};"))


def plain_seconds_for_team(work: Path, kit: Path) -> float:
    """Our IO stands in for that of Java 23, so that any JDK from 17 will do."""
    plain = work.parent.parent / f"plain-{work.name}"
    plain.mkdir()
    for source in work.glob("*.java"):
        (plain / source.name).write_text(source.read_text().replace("java.io.IO", "playbench.IO"))
    sources = [*plain.glob("*.java"), *EXERCISES.glob("ba*s/tests/*.java")]
    path = f"{plain}:{kit}:{JUNIT}"
    return plain_seconds(["javac", "-cp", path, "-d", plain, *sources]) + plain_seconds(["java", "-cp", path, "org.junit.runner.JUnitCore", *CHECKS])


def assignment_class(bench: Bench) -> None:
    """100 repositories of u1, beside javac and then JUnit for each (about three minutes)"""
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        runs = []
        for size in (TEAMS // 4, TEAMS):
            download = folder / f"{size}-submissions"
            write_class(download, size)
            runs.append(time_playbench([str(bench.program), "grade", str(download)], folder / f"cache{size}"))
        quarter, whole = runs
        note_run(bench, "grade u1, with an empty cache", whole, sum(team["total"] == 100 for team in whole.result["submissions"]))
        kit = folder / "kit"
        subprocess.run(["javac", "-d", kit, CALLER, RESOURCES / "harness/IO.java", *(RESOURCES / "course").rglob("*.java")], check=True)
        plain = TEAMS * statistics.mean(plain_seconds_for_team(download / f"team{team}", kit) for team in range(PLAIN_TEAMS))
        bench.report.at_most(0.5, "grade u1 / javac and JUnit", whole.seconds / plain, f"{plain:.0f} s plainly")
        bench.report.at_most(1.25, "memory, JVMs included, with four times the teams", whole.total_megabytes / quarter.total_megabytes)


def own_game(bench: Bench) -> None:
    """A student's Balloons with 120 balloons on screen: one tick, from the call to the painted page"""
    with tempfile.TemporaryDirectory() as scratch:
        game = Path(scratch, "Balloons.java")
        text = (RESOURCES.parent / "tests/java/balloons/fractions/Balloons.java").read_text()
        game.write_text(text.replace("new Play(600,", "new Play(900,").replace("- 0.7", "- 0.8"))
        done = run("env", f"XDG_CACHE_HOME={scratch}", f"XDG_DATA_HOME={scratch}", "QT_QPA_PLATFORM=offscreen", bench.build / "OwnGameBenchmark", game)
        ticks = sorted(map(float, done.output.split()))
        if len(ticks) < 200:
            sys.exit("Too few frames had 120 balloons, so their time means nothing.")
        bench.report.at_most(1000 / 30, "a tick, 95th percentile, ms", ticks[len(ticks) * 95 // 100], f"median {statistics.median(ticks):.1f} ms")
