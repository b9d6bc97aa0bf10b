"""The real commands and their baselines, as things to time."""

import csv
import json
from dataclasses import dataclass
from pathlib import Path
from typing import Optional

from measuring import Report, Run, Workload, run

HERE = Path(__file__).resolve().parent
PREFERENCE_SCRIPTS = HERE.parent.parent / "resources" / "preferences"

# First guesses at 2 s of work. A Workload raises one that is too small.
PILES_IN_A_RUN = 250_000_000
KID_ROUNDS_IN_A_RUN = 200_000_000


def encounters_per_round(kids: int) -> int:
    return kids + kids // 2


@dataclass(frozen=True)
class Bench:
    build: Path
    scratch: Path
    repeats: int
    mesa_python: Optional[Path]
    report: Report

    @property
    def program(self) -> Path:
        return self.build / "playbench"

    def command(self, *words: object) -> Run:
        return run(self.program, *words, "--seed", 1, "--json")

    def gauntlet(self, piles: int, max_size: int, threads: int = 1, *more: str) -> Workload:
        flags = ("--piles", piles, "--max-size", max_size, "--threads", threads, *more)
        return Workload(
            lambda games: self.command("gauntlet", *flags, "--games", games),
            threads * PILES_IN_A_RUN // piles,
        )

    def bare_gauntlet(self, piles: int, max_size: int, game: str = "nim") -> Workload:
        return Workload(
            lambda games: run(self.build / "BareLoop", game, piles, max_size, games),
            PILES_IN_A_RUN // piles,
        )

    def town(self, kids: int, file: Optional[Path] = None) -> Workload:
        source = (file,) if file else ("--kids", kids)
        return Workload(
            lambda rounds: self.command("halloween", *source, "--rounds", rounds),
            KID_ROUNDS_IN_A_RUN // kids,
        )

    def bare_town(self, kids: int) -> Workload:
        return Workload(
            lambda rounds: run(self.build / "BareLoop", "town", kids, rounds),
            KID_ROUNDS_IN_A_RUN // kids,
        )

    def mesa_town(self, kids: int) -> Workload:
        model = HERE / "baselines" / "mesa_town.py"
        return Workload(
            lambda rounds: run(self.mesa_python, model, kids, rounds), max(1, 2_000_000 // kids)
        )

    def sweep(self, threads: int) -> Workload:
        return Workload(
            lambda each: self.command(
                "sweep", "--kids", 1000, "--threads", threads, "--replicates", each
            ),
            threads * 200,
        )

    def town_file(self, kids: int, scripted: bool) -> Path:
        """A generated town, in which each kid has its built-in preference or that one's script."""
        roster = self.scratch / "roster.csv"
        self.command("halloween", "--kids", kids, "--rounds", 0, "--csv", roster)
        with roster.open(encoding="utf-8-sig", newline="") as lines:
            rows = list(csv.DictReader(lines))
        prefix = "js-" if scripted else ""
        names = sorted({row["preference"] for row in rows if row["role"] == "kid"})
        town = {
            "format": "playbench-town",
            "version": 1,
            "preferences": [
                {"name": prefix + name, "script": (PREFERENCE_SCRIPTS / f"{name}.js").read_text()}
                for name in names
                if scripted
            ],
            "kids": [
                {"name": r["name"], "basket": r["basket"], "preference": prefix + r["preference"]}
                for r in rows
                if r["role"] == "kid"
            ],
            "houses": [
                {"name": r["name"], "basket": r["basket"]} for r in rows if r["role"] == "house"
            ],
        }
        file = self.scratch / f"{prefix}town.json"
        file.write_text(json.dumps(town))
        return file
