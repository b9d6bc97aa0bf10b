"""Writes broken work for ShowMeTest, a folder each: the usual faults, and seeded mutants.

Usage: write_mutants.py FOLDER EXERCISE COUNT SEED
"""

import random
import re
import sys
from collections.abc import Iterator
from pathlib import Path

from assignment import BALLOONS_FAULTS
from exercises import FAULTS, Files, right_solutions
from java_variants import PLAYER, RIGHT_PLAYER, RIGHT_STACKS, STACK, mutants_of

# Most mutants of mutants_of do not compile. These do, and so reach the stages.
SWAPS = {"==": "!=", "!=": "==", "&&": "||", "||": "&&", " > ": " >= ", " < ": " <= ", " - ": " + ", " + 1": "", "++": "--", "--": "++",
         "true": "false", "false": "true", " 0": " 1", " 1": " 0", " 2": " 1", "!": "", "Better": "Equal", "Worse": "Equal"}


def swapped(text: str) -> Iterator[str]:
    for before, after in SWAPS.items():
        for found in re.finditer(re.escape(before), text):
            yield text[: found.start()] + after + text[found.end() :]


def main() -> None:
    folder, exercise, count, rng = Path(sys.argv[1]), sys.argv[2], int(sys.argv[3]), random.Random(int(sys.argv[4]))
    usual: list[Files] = []
    if exercise == "tower-nim":
        solutions = [{STACK: stack, PLAYER: RIGHT_PLAYER} for stack in RIGHT_STACKS.values()]
    else:
        solutions = [files for name, files in right_solutions(exercise).items() if name != "picture"]
        faults = BALLOONS_FAULTS if exercise == "balloons" else FAULTS[exercise]
        usual = [{name: text.replace(fault.before, fault.after) for name, text in solutions[0].items()} for fault in faults]
    files = [(solution, name, text) for solution in solutions for name, text in solution.items()]
    running = [solution | {name: changed} for solution, name, text in files for changed in swapped(text)]
    others = [solution | {name: mutant.text} for solution, name, text in files for mutant in mutants_of(text)]
    kinds = [kind for kind in (usual, running, others) if kind]
    chosen = [work for kind in kinds for work in rng.sample(kind, min(len(kind), count // len(kinds)))]
    for number, work in enumerate(chosen):
        (folder / f"{number:04}").mkdir(parents=True)
        for name, text in work.items():
            (folder / f"{number:04}" / name).write_text(text, encoding="utf-8")


if __name__ == "__main__":
    main()
