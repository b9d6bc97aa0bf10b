"""Measures Playbench beside its baselines, and prints each ratio with its target.

The exit status is 1 when a target is missed. Leave the machine otherwise idle.
"""

import argparse
import os
import sys
import tempfile
from pathlib import Path

import engines
import functional
import grading
import window
from measuring import Report
from workloads import Bench

PARTS = {
    "gauntlet": engines.gauntlets,
    "rotisserie": engines.rotisserie,
    "town": engines.towns,
    "scripts": engines.scripts,
    "sweep": engines.sweeps,
    "growth": engines.growth,
    "window": window.flat_out,
    "start": window.start_up,
    "frames": window.frames,
    "class": grading.whole_class,
    "league": grading.league,
    "junit": grading.junit_class,
    "gradebook": grading.large_gradebook,
    "check": grading.check_my_work,
    "code": grading.own_code,
    "u1": functional.assignment_class,
    "game": functional.own_game,
}


def read_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        prog="./dev bench",
        description=__doc__,
        epilog="parts:\n" + "\n".join(f"  {name:<12}{p.__doc__}" for name, p in PARTS.items()),
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    parser.add_argument("--build", type=Path, required=True, help=argparse.SUPPRESS)
    parser.add_argument("parts", nargs="*", metavar="PART", help="what to measure (default: all)")
    parser.add_argument("--repeats", type=int, default=3, help="runs of each rate (default: 3)")
    parser.add_argument("--mesa", type=Path, metavar="PYTHON", help="a Python that has Mesa 3")
    arguments = parser.parse_args()
    for name in arguments.parts:
        if name not in PARTS:
            parser.error(f"there is no part '{name}'; the parts are {', '.join(PARTS)}")
    if arguments.repeats < 1:
        parser.error("--repeats must be 1 or more")
    if arguments.mesa and not os.access(arguments.mesa, os.X_OK):
        parser.error(f"--mesa: '{arguments.mesa}' is not a program")
    return arguments


def main() -> int:
    arguments = read_arguments()
    report = Report()
    with tempfile.TemporaryDirectory() as scratch:
        # Leaves the user's own settings and scores alone.
        os.environ.update(XDG_CONFIG_HOME=scratch, XDG_DATA_HOME=scratch, XDG_RUNTIME_DIR=scratch)
        bench = Bench(arguments.build, Path(scratch), arguments.repeats, arguments.mesa, report)
        for name in arguments.parts or PARTS:
            print(f"{name}: {PARTS[name].__doc__}", flush=True)
            PARTS[name](bench)
    print(f"Targets missed: {report.missed}")
    return 1 if report.missed else 0


if __name__ == "__main__":
    sys.exit(main())
