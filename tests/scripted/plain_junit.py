"""Marks other people's JUnit tests with Playbench and with plain JUnit, and compares every test's result.

FOLDER holds exercises at any depth. Each has its tests in src/test/java, a stub in src/main/java, and
a solution in .meta/src/reference/java, as in the public repository exercism/java.
"""

import argparse
import json
import os
import random
import re
import shutil
import subprocess
import sys
import tempfile
import time
import xml.etree.ElementTree as xml
from collections import Counter
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path

SYSTEM_JARS = (
    "junit-platform-console junit-platform-reporting junit-platform-launcher junit-platform-engine junit-platform-commons "
    "junit-jupiter-api junit-jupiter-engine junit-jupiter-params junit-vintage-engine junit4 hamcrest opentest4j "
    "opentest4j-reporting-events opentest4j-reporting-schema apiguardian-api univocity-parsers picocli"
).split()
QUICK_START = ["-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-XX:-UsePerfData"]
PLAIN_SECONDS = 90
SLOW_SECONDS = 10
SOLUTION = Path(".meta/src/reference/java")
MAIN = Path("src/main/java")

# Changes that still compile, as a rule, and alter what the code does.
SWAPS = {" < ": " <= ", " > ": " >= ", " <= ": " < ", " >= ": " > ", " == ": " != ", " != ": " == ", " && ": " || ",
         " || ": " && ", " - ": " + ", " * ": " + ", " / ": " * ", " 0": " 1", " 1": " 2", "(0": "(1", "true": "false",
         "false": "true", '("': '("x'}  # fmt: skip

Files = dict[str, str]
Results = dict[str, str]  # "passed", "failed" or "skipped", by class and method


@dataclass
class Findings:
    counts: Counter[str] = field(default_factory=Counter)
    differences: list[str] = field(default_factory=list)


def mutants_of(files: Files, count: int, rng: random.Random) -> list[Files]:
    places = [
        (name, found.start(), before)
        for name, text in sorted(files.items())
        for before in SWAPS
        for found in re.finditer(re.escape(before), text)
        if not text[text.rfind("\n", 0, found.start()) + 1 :].lstrip().startswith(("*", "/"))
    ]
    return [
        files | {name: files[name][:at] + SWAPS[before] + files[name][at + len(before) :]}
        for name, at, before in rng.sample(places, min(count, len(places)))
    ]


def write_files(folder: Path, files: Files) -> None:
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text)


def results_in(reports: Path) -> Results:
    """A test fails when any of its cases does, and is skipped only when all are."""
    cases: dict[str, set[str]] = {}
    for report in reports.glob("TEST-*.xml"):
        for case in xml.parse(report).iter("testcase"):
            name = case.attrib["classname"].split(".")[-1].replace("$", ".") + "." + re.split(r"[(\[{]", case.attrib["name"])[0]
            tags = {child.tag for child in case}
            cases.setdefault(name, set()).add("failed" if tags & {"failure", "error"} else "skipped" if "skipped" in tags else "passed")
    return {name: next(word for word in ("failed", "passed", "skipped") if word in words) for name, words in cases.items()}


def run_plain(project: Path, work: Files, jars: list[str]) -> Results | str:
    """As on the instructor's computer, with the team's files in place. A text says why there are no results."""
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(shutil.copytree(project, Path(scratch, "project")))
        write_files(folder / MAIN, work)
        for test in (folder / "src/test").rglob("*.java"):
            test.write_text(re.sub(r'@(Disabled|Ignore)\b(\("[^"]*"\))?', "", test.read_text()))
        path = os.pathsep.join([*jars, *(f"/usr/share/java/{name}.jar" for name in SYSTEM_JARS)])
        javac = ["javac", *("-J" + flag for flag in QUICK_START), "-proc:none", "-encoding", "UTF-8", "-cp", path, "-d", "classes"]
        if subprocess.run([*javac, *map(str, folder.rglob("*.java"))], cwd=folder, capture_output=True).returncode != 0:
            return "does not compile"
        java = ["java", *QUICK_START, "-ea", "-Xmx256m", "-Dfile.encoding=UTF-8", "-Duser.language=en", "-Duser.country=US", "-Duser.timezone=UTC"]
        java += ["-cp", os.pathsep.join(["classes", "src/test/resources", "src/main/resources", path])]
        java += ["org.junit.platform.console.ConsoleLauncher", "--scan-classpath", "classes", "-n", ".*", "--details=none", "--reports-dir", "reports"]
        try:
            subprocess.run(java, cwd=folder, stdin=subprocess.DEVNULL, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL, timeout=PLAIN_SECONDS)
        except subprocess.TimeoutExpired:
            return f"takes over {PLAIN_SECONDS} s"
        return results_in(folder / "reports") if list((folder / "reports").glob("TEST-*jupiter.xml")) else "ends JUnit"


def compare(name: str, ours: Results, plain: Results | str, run_again: Callable[[], Results | str], findings: Findings) -> None:
    if isinstance(plain, str):
        # Plain JUnit has no result for any test. Playbench's rule is that only the tests at fault are lost.
        findings.counts[f"submissions with no plain result: it {plain}"] += 1
        if set(ours.values()) == {"passed"} and plain != "does not compile":
            findings.differences.append(f"{name}: it {plain} under plain JUnit, and passes every test here")
        return
    differing = {test for test in plain.keys() | ours.keys() if plain.get(test) != ours.get(test)}
    for _ in range(5):  # a test that draws random numbers may go either way
        if differing and not isinstance(again := run_again(), str):
            by_chance = {test for test in differing if again.get(test) == ours.get(test)}
            findings.counts["results that vary under plain JUnit too"] += len(by_chance)
            differing -= by_chance
    findings.counts["submissions compared"] += 1
    findings.counts.update(f"results compared: {word}" for word in plain.values())
    findings.differences += [f"{name}: {test} {ours.get(test, 'is absent')} here, {plain.get(test, 'is absent')} under plain JUnit" for test in sorted(differing)]


def try_exercise(source: Path, arguments: argparse.Namespace) -> Findings:
    findings = Findings()
    with tempfile.TemporaryDirectory() as scratch:
        project = Path(scratch, source.name)
        shutil.copytree(source / "src", project / "src")
        shutil.copytree(source / SOLUTION, project / MAIN, dirs_exist_ok=True)
        start = time.monotonic()
        if isinstance(of_solution := run_plain(project, {}, arguments.lib), str):
            findings.counts[f"exercises skipped: under plain JUnit with these libraries, the solution {of_solution}"] += 1
            print(f"{source.name}: skipped", flush=True)
            return findings
        seconds = time.monotonic() - start
        made = subprocess.run([arguments.program, "new-exercise", project, "--json"], capture_output=True, text=True)
        if made.returncode != 0:
            return Findings(differences=[f"{source.name}: {made.stderr.strip()}"])
        exercise = json.loads(made.stdout)["exercise"]
        handed_in = exercise["files"]
        if seconds > SLOW_SECONDS:  # as its instructor would
            (project / "exercise.json").write_text(json.dumps(exercise | {"seconds_per_test": PLAIN_SECONDS}))
            findings.counts["exercises given more seconds_per_test, since their solution is slow"] += 1

        def files_in(folder: Path) -> Files:
            return {str(path.relative_to(folder)): path.read_text() for path in folder.rglob("*.java") if path.name in handed_in}

        solution = files_in(project / MAIN)
        teams = {"solution": solution, "stub": solution | files_in(source / MAIN)}
        rng = random.Random(f"{arguments.seed} {source.name}")
        teams |= {f"mutant{number}": files for number, files in enumerate(mutants_of(solution, arguments.mutants, rng))}
        for team, files in teams.items():
            write_files(Path(scratch, "class", team), files)
        command = [arguments.program, "grade", Path(scratch, "class"), "--exercise", project, "--json", "--threads", "1"]
        done = subprocess.run(command + [f"--lib={jar}" for jar in arguments.lib], capture_output=True, text=True)
        if done.returncode != 0:
            return Findings(differences=[f"{source.name}: {done.stderr.strip()}"])
        rows = json.loads(done.stdout)["submissions"]
        if sorted(row["team"] for row in rows) != sorted(teams):
            return Findings(differences=[f"{source.name}: the teams were read as {[row['team'] for row in rows]}"])
        for row in rows:
            ours = {test: "skipped" if points is None else "passed" if points > 0 else "failed" for test, points in row["points"].items()}
            run = partial(run_plain, project, teams[row["team"]], arguments.lib)
            compare(f"{source.name}, {row['team']}", ours, of_solution if row["team"] == "solution" else run(), run, findings)
    findings.counts["exercises compared"] += 1
    print("\n".join([f"{source.name}: {len(findings.differences)} differences", *findings.differences[:5]]), flush=True)
    return findings


def main() -> int:
    parser = argparse.ArgumentParser(prog="./dev plain-junit", description=__doc__)
    parser.add_argument("program", help=argparse.SUPPRESS)
    parser.add_argument("folder", type=Path, metavar="FOLDER")
    parser.add_argument("--only", nargs="+", metavar="NAME", help="the exercises to try, by their folders' names")
    parser.add_argument("--lib", action="append", default=[], metavar="JAR", help="a library, in place of Debian's of the same classes")
    parser.add_argument("--mutants", type=int, default=3, help="how many of each solution (default 3)")
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    arguments.lib = [os.path.abspath(jar) for jar in arguments.lib]
    arguments.lib += [f"/usr/share/java/{name}.jar" for name in ("assertj-core", "byte-buddy", "json-android")]
    sources = sorted(tests.parents[2] for tests in arguments.folder.rglob("src/test/java") if (tests.parents[2] / SOLUTION).is_dir())
    sources = [source for source in sources if not arguments.only or source.name in arguments.only]
    if not sources:
        parser.error(f"there is no such exercise in {arguments.folder}")
    with tempfile.TemporaryDirectory() as cache, ThreadPoolExecutor(os.cpu_count()) as pool:
        os.environ["XDG_CACHE_HOME"] = cache
        found = list(pool.map(lambda source: try_exercise(source, arguments), sources))
    differences = [text for findings in found for text in findings.differences]
    counts = sum((findings.counts for findings in found), Counter[str]())
    print("\n".join(["", *differences, *(f"{count:6} {what}" for what, count in sorted(counts.items())), f"Differences: {len(differences)}"]))
    return 1 if differences else 0


if __name__ == "__main__":
    sys.exit(main())
