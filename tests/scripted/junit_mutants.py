"""The mutants and the harmless rewrites of mutants.py, for the exercises that have JUnit tests."""

import os
import random
import re
import subprocess
from collections import Counter
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

from exercises import EXERCISES, FAULTS, Files, Row, as_saved, files_in, grade_repositories, remarks, right_solutions
from java_variants import Mutant, each, laid_out, method_at, mutants_of, saved_somehow, with_other_imports

# The items that can be lost when a method of the model solution does not compile.
USERS = {
    "flip": "flip flip_result",
    "match": "match_face_down match_face_up",
    "hashCode": "card_hash face_ignored",
    "equals": "card_equals match_face_down match_face_up face_ignored",
    "main": "main",
}
PLAIN_CARD_ITEMS = "name type new_species default_card null_card card_text card_equals card_hash has_a".split()


@dataclass(frozen=True)
class Case:
    solution: str
    files: tuple[tuple[str, str], ...]
    changed: str
    mutant: Mutant

    def saved(self) -> dict[str, bytes]:
        return as_saved(dict(self.files) | {self.changed: self.mutant.text})

    def __str__(self) -> str:
        return f"{self.solution}/{self.changed}, line {self.mutant.line + 1}: {self.mutant.change}"


def faults_of(case: Case, row: Row, right: Row) -> Iterator[str]:
    said = " ".join(remarks(row))
    lost = {item for item, points in row["points"].items() if points is not None and points < right["points"][item]}
    if row["total"] != 100 and not said:
        yield "points are missing with no reason"
    if "could not be tested" in said or "did not run it" in said:
        yield "the tools broke down"
    if re.search(r"module|loader|playbench\.|assert[A-Z]", said):
        yield "it shows Java's insides, or ours, or a test's source"
    if case.changed != "ForneymonCard.java" and lost & set(PLAIN_CARD_ITEMS):
        yield "the other file's points changed"
    method = method_at(dict(case.files)[case.changed], case.mutant.line)
    if case.solution == "model" and method in USERS and f".{method} does not compile" in said:
        if extra := lost - set(USERS[method].split()):
            yield f"an error in {method} cost {', '.join(sorted(extra))}"


def javac_accepts(exercise: str, project: Path) -> bool:
    files = [*project.glob("src/*.java"), *(EXERCISES / exercise).glob("provided/*.java")]
    command = ["javac", "-J-XX:TieredStopAtLevel=1", "-J-XX:+UseSerialGC", "-d", project / "classes", *files]
    return subprocess.run([str(word) for word in command], capture_output=True).returncode == 0


def try_mutants(program: str, folder: Path, exercise: str, count: int, rng: random.Random) -> list[str]:
    solutions = right_solutions(exercise)
    unique = {
        mutant.text: Case(solution, tuple(files.items()), name, mutant)
        for solution, files in solutions.items()
        for name, text in files.items()
        for mutant in mutants_of(text)
    }
    cases = rng.sample(list(unique.values()), min(count, len(unique)))
    *rows, right = grade_repositories(program, folder, [case.saved() for case in cases] + [as_saved(solutions["model"])])
    found = [f"{case}: {fault}: {remarks(row)}" for case, row in zip(cases, rows) for fault in faults_of(case, row, right)]

    spotless = [(case, folder / "lab-submissions" / row["team"]) for case, row in zip(cases, rows) if not remarks(row)]
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        verdicts = pool.map(lambda entry: javac_accepts(exercise, entry[1]), spotless)
    found += [f"{case}: javac refuses it, unremarked" for (case, _), ok in zip(spotless, verdicts) if not ok]
    kinds = Counter("to decide" if row["total"] is None else "full marks" if row["total"] == 100 else "marked down" for row in rows)
    print(f"{exercise}, {len(cases)} of {len(unique)} mutants: {dict(kinds)}; {len(spotless)} with no remark, all put to javac")
    return found


def renamed(files: Files, _: random.Random) -> Files:
    names = {"other": "$o", "faceDown": "flip", "count": "größe", "kid": "Compare", "Result": "Test", "Kid": "Method"}
    return each(files, lambda text: re.sub(r"\w+", lambda word: names.get(word.group(), word.group()), text))


def in_other_packages(files: Files, rng: random.Random) -> Files:
    """With the student's own copies of the provided classes, which are wrong."""
    provided = files_in(EXERCISES / "forneymon/provided") if "ForneymonCard.java" in files else {}
    files = files | each(provided, lambda text: text.replace("return name;", "return null;"))
    package = rng.choice(["", "lab", "edu.course.cards"])
    if not provided:
        return each(files, lambda text: f"package {package};\n{text}" if package else text)
    if not package:
        return each(files, lambda text: re.sub(r"(package|import) main\.[\w.*]+;|main\.forneymon\.species\.", "", text))
    species = rng.choice([package, "main.forneymon.species", "lab.kinds"])
    return each(files, lambda text: text.replace("main.forneymon.cards", package).replace("main.forneymon.species", species))


def with_litter(files: Files, _: random.Random) -> Files:
    passes = "public class {0} {{ @org.junit.Test public void givesTheName() {{}} }}"
    tests = {f"test/{name}.java": passes.format(name) for name in ("CardChecks", "SwappingChecks")}
    return {**files, **tests, "Tester.java": "class Tester { oops"}


def try_rewrites(program: str, folder: Path, exercise: str, count: int, rng: random.Random) -> list[str]:
    solutions = right_solutions(exercise)
    faults = [fault for fault in FAULTS[exercise] if "while" not in fault.after][::4]
    originals = [*solutions.values()]
    originals += [{name: text.replace(fault.before, fault.after) for name, text in solutions["model"].items()} for fault in faults]
    chosen = [number % len(originals) for number in range(count)]
    steps = (renamed, with_other_imports, in_other_packages, laid_out, with_litter)
    rewrites = [saved_somehow(originals[number], steps, rng) for number in chosen]
    rows = grade_repositories(program, folder, [as_saved(files) for files in originals] + [files for _, files in rewrites])
    print(f"{exercise}, {count} rewrites of {len(originals)} submissions")
    return [
        f"{exercise}, {row['team']} ({how}): {row['total']} for {rows[number]['total']}: {remarks(row)}"
        for number, (how, _), row in zip(chosen, rewrites, rows[len(originals) :])
        if row["points"] != rows[number]["points"]
    ]
