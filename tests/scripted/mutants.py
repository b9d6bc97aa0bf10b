"""Grades generated Java that nobody thought of, and checks what must hold for all of it."""

import argparse
import json
import os
import random
import subprocess
import sys
import tempfile
from collections import Counter
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

import junit_mutants
from exercises import Row, as_saved, remarks
from java_variants import KIT, PLAYER, REWRITES, RIGHT_PLAYER, RIGHT_STACKS, STACK, Mutant, method_at, mutants_of, saved_somehow

EXERCISE_NAMES = ("tower-nim", "forneymon", "baskets")
STACK_ITEMS = ("fields", "push", "pop", "peek", "isEmpty", "equals")
PLAYER_ITEMS = ("player", "wins")
ITEM_OF_METHOD = {"PureStack": "fields", "grow": "push"}

# Work to rewrite: right, wrong, and not compiling.
FAULTS = (
    ("", ""),
    ("NoSuchElementException(", "IllegalStateException("),
    ("boolean isEmpty", "bool isEmpty"),
    ("equals(Object other)", "equals(PureStack<E> other)"),
    ("int top = piles.pop();", "int top = piles.pop() + (int) Math.random();"),
)


@dataclass(frozen=True)
class Case:
    original: str  # "list", "array", "linked" or "player"
    mutant: Mutant

    def files(self) -> dict[str, bytes]:
        name = PLAYER if self.original == "player" else STACK
        return as_saved({STACK: RIGHT_STACKS["list"], PLAYER: RIGHT_PLAYER, name: self.mutant.text})

    def __str__(self) -> str:
        return f"{self.original}, line {self.mutant.line + 1}: {self.mutant.change}"


def grade(program: str, folder: Path, teams: list[dict[str, bytes]]) -> list[Row]:
    for number, files in enumerate(teams):
        for name, content in files.items():
            path = folder / f"T{number:05}Project3" / name
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(content)
    flags = "--piles 3 --max-size 9 --move-time 300 --seed 1 --json".split()
    done = subprocess.run([program, "grade", folder, *flags], capture_output=True, text=True)
    if done.returncode != 0 or len(rows := json.loads(done.stdout)["submissions"]) != len(teams):
        sys.exit(f"The run did not end with a row for each team:\n{done.stderr}")
    return list(rows)


def javac_accepts(project: Path) -> bool:
    kit = [path for path in KIT.glob("*.java") if path.name != STACK]
    fast = ["-J-XX:TieredStopAtLevel=1", "-J-XX:+UseSerialGC"]
    command = ["javac", *fast, "-d", project, project / STACK, project / PLAYER, *kit]
    if (project / PLAYER).read_text() == RIGHT_PLAYER:
        command = command[: -len(kit) - 1]
    return subprocess.run([str(word) for word in command], capture_output=True).returncode == 0


def faults_of(case: Case, row: Row, right: Row) -> Iterator[str]:
    points = row["points"]
    own, other = (PLAYER_ITEMS, STACK_ITEMS) if case.original == "player" else (STACK_ITEMS, PLAYER_ITEMS)
    if any(points[item] != right["points"][item] for item in other):
        yield "the other file's points changed"
    if any(points[item] != right["points"][item] for item in own if item != "wins") and not remarks(row):
        yield "points are missing with no reason"
    if "could not be tested" in (said := " ".join(remarks(row))) or "without a result" in said:
        yield "the tools broke down"
    if "module" in said or "loader" in said:
        yield "it talks of modules or loaders"
    lost = {item for item in own if points[item] is not None and points[item] < right["points"][item]}
    method = method_at(RIGHT_STACKS[case.original], case.mutant.line) if own == STACK_ITEMS else None
    if method and "It does not compile" in said and lost != set(own):
        # A method whose name is lost is missing for its callers too, and they do not compile.
        if lost - {ITEM_OF_METHOD.get(method, method)} and f"method {method}(" not in said:
            yield f"an error in {method} cost {', '.join(sorted(lost))}"


def try_mutants(program: str, folder: Path, count: int | None, rng: random.Random) -> list[str]:
    originals = {**RIGHT_STACKS, "player": RIGHT_PLAYER}
    unique = {mutant.text: Case(kind, mutant) for kind, text in originals.items() for mutant in mutants_of(text)}
    cases = list(unique.values()) if count is None else rng.sample(list(unique.values()), count)
    unchanged = [Case(kind, Mutant("unchanged", 0, text)) for kind, text in originals.items()]
    rows = grade(program, folder, [case.files() for case in cases + unchanged])
    right = rows[-1]
    found = [f"{case}: right work got {row}" for case, row in zip(unchanged, rows[len(cases) :]) if remarks(row)]
    for case, row in zip(cases, rows):
        found += [f"{case}: {fault}: {remarks(row)}" for fault in faults_of(case, row, right)]

    spotless = [(case, row) for case, row in zip(cases, rows) if not remarks(row)]
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        verdicts = pool.map(javac_accepts, [folder / f"{row['team']}Project3" for _, row in spotless])
    found += [f"{case}: javac refuses it, unremarked" for (case, _), ok in zip(spotless, verdicts) if not ok]

    kinds = Counter(
        "to decide" if row["total"] is None else "full marks" if row["total"] == right["total"] else "marked down"
        for row in rows[: len(cases)]
    )
    print(f"{len(cases)} mutants: {dict(kinds)}; {len(spotless)} with no remark, all put to javac")
    return found


def try_rewrites(program: str, folder: Path, count: int, rng: random.Random) -> list[str]:
    originals = [
        {STACK: stack.replace(*fault), PLAYER: RIGHT_PLAYER.replace(*fault)}
        for stack in RIGHT_STACKS.values()
        for fault in FAULTS
    ]
    chosen = [number % len(originals) for number in range(count)]
    rewrites = [saved_somehow(originals[number], REWRITES, rng) for number in chosen]
    rows = grade(program, folder, [as_saved(files) for files in originals] + [files for _, files in rewrites])
    print(f"{count} rewrites of {len(originals)} submissions")
    return [
        f"{row['team']} ({how}): {row['points']} for {rows[number]['points']}: {remarks(row)}"
        for number, (how, _), row in zip(chosen, rewrites, rows[len(originals) :])
        if row["points"] != rows[number]["points"]
    ]


def main() -> int:
    parser = argparse.ArgumentParser(prog="./dev mutants", description=__doc__)
    parser.add_argument("program", help=argparse.SUPPRESS)
    parser.add_argument("--mutants", type=int, help="how many to draw for Tower Nim (default: all); a third as many for each other exercise")
    parser.add_argument("--rewrites", type=int, default=300, help="how many to make, likewise (default: 300)")
    parser.add_argument("--exercise", choices=EXERCISE_NAMES, help="only this one")
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    rng = random.Random(arguments.seed)
    with tempfile.TemporaryDirectory() as scratch:
        os.environ["XDG_CACHE_HOME"] = scratch
        found = []
        for name in [arguments.exercise] if arguments.exercise else EXERCISE_NAMES:
            mutants, rewrites = Path(scratch, name, "mutants"), Path(scratch, name, "rewrites")
            if name == "tower-nim":
                found += try_mutants(arguments.program, mutants, arguments.mutants, rng)
                found += try_rewrites(arguments.program, rewrites, arguments.rewrites, rng)
            else:
                found += junit_mutants.try_mutants(arguments.program, mutants, name, (arguments.mutants or 2400) // 3, rng)
                found += junit_mutants.try_rewrites(arguments.program, rewrites, name, arguments.rewrites // 3, rng)
    print("\n".join([*found, f"Findings: {len(found)}"]))
    return 1 if found else 0


if __name__ == "__main__":
    sys.exit(main())
