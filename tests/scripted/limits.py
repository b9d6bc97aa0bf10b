"""Tries each documented limit at its edge and just past it, under a cap on memory and time.

Usage: limits.py PLAYBENCH, which should be the release build.
"""

import json
import os
import resource
import subprocess
import sys
import tempfile
import unittest
import zipfile
from collections.abc import Iterable
from pathlib import Path

PLAYBENCH = str(Path(sys.argv.pop(1)).resolve())
MEBIBYTE = 1 << 20
LARGEST_COUNT = 2**31 - 1
MILLION = 10**6
MEMORY_CAP = 1024 * MEBIBYTE
PROCESSOR_SECONDS = 60  # not the clock's, so that a busy machine fails nothing

TAKE_ALL = "import sys\nfor line in sys.stdin:\n    print(line.split()[0]%s, flush=True)\n"
JAVA_PLAYER = """public class TowerNimPlayer extends Player<TowerNim> {
  public TowerNim getMove(TowerNim position, int playerId) {
    PureStack<Integer> piles = position.getPiles();
    piles.pop();
    return new TowerNim(piles);
  }
}
"""


def apply_caps() -> None:
    resource.setrlimit(resource.RLIMIT_DATA, (MEMORY_CAP, MEMORY_CAP))
    resource.setrlimit(resource.RLIMIT_CPU, (PROCESSOR_SECONDS, PROCESSOR_SECONDS))
    # Arguments may take a quarter of the stack, and a million piles are 2 MB of them.
    resource.setrlimit(resource.RLIMIT_STACK, (16 * MEBIBYTE, 16 * MEBIBYTE))


def write(name: str, lines: Iterable[str]) -> str:
    with open(name, "w", encoding="utf-8") as file:
        file.writelines(lines)
    return name


def roster(kids: int, houses: int) -> str:
    return write("roster.csv", ["role,name,basket,preference\n",
                                "kid,Ada,4 oranges,apples\n" * kids,
                                "house,Mill,3 oranges,\n" * houses])


def town(baskets: int = 1, name: str = "Ada", script_bytes: int = 0, scripts: int = 1) -> str:
    script = '(offered, held) => "Equal"'.ljust(script_bytes)
    return write("town.json", [json.dumps({
        "format": "playbench-town", "version": 1,
        "preferences": [{"name": f"p{number}", "script": script} for number in range(scripts)],
        "kids": [{"name": name, "basket": f"{count} oranges", "preference": "p0"}
                 for count in range(baskets)]})])


def padded(path: str, size: int) -> str:
    """Adds blank lines up to the size."""
    with open(path, "a", encoding="utf-8") as file:
        lines, rest = divmod(size - file.tell(), 1000)
        file.write((" " * 999 + "\n") * lines + " " * rest)
    return path


def submission(sizes: list[int]) -> str:
    """A zip with a player of the first size, and a helper for each of the others."""
    with zipfile.ZipFile("TeamProject3.zip", "w", zipfile.ZIP_DEFLATED) as upload:
        upload.writestr("TowerNimPlayer.java", JAVA_PLAYER.ljust(sizes[0]))
        for number, size in enumerate(sizes[1:]):
            upload.writestr(f"Helper{number}.java", f"class Helper{number} {{}}".ljust(size))
    return "TeamProject3.zip"


class Limits(unittest.TestCase):
    def setUp(self) -> None:
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        os.chdir(folder.name)
        os.environ["XDG_CACHE_HOME"] = folder.name

    def expect(self, status: int, text: str, line: str, *more: str) -> None:
        ran = subprocess.run([PLAYBENCH, *line.split(), *more], capture_output=True, text=True,
                             stdin=subprocess.DEVNULL, preexec_fn=apply_caps, timeout=600)
        self.assertEqual(ran.returncode, status, f"{line}: {ran.stderr[:500]}")
        self.assertIn(text, ran.stderr if status else ran.stdout, line)

    def accepts(self, line: str, *more: str) -> None:
        self.expect(0, "{", line, *more, "--json")

    def refuses(self, limit: int | str, line: str, *more: str) -> None:
        self.expect(2, limit if isinstance(limit, str) else f"{limit:,}", line, *more)

    def edge(self, limit: int, line: str) -> None:
        self.accepts(line.format(limit))
        self.refuses(limit, line.format(limit + 1))

    def test_fruit_in_a_basket(self) -> None:
        self.edge(LARGEST_COUNT, "compare {} oranges =? 1 orange")
        self.refuses(LARGEST_COUNT, "halloween", write(
            "roster.csv", [f"name,basket,preference\nAda,{LARGEST_COUNT + 1} oranges,apples"]))

    def test_sticks_in_a_pile(self) -> None:
        self.edge(LARGEST_COUNT, "solve {}")
        self.edge(LARGEST_COUNT, "gauntlet --games 10 --max-size {}")

    def test_piles_in_a_tower(self) -> None:
        self.edge(MILLION, "gauntlet --games 2 --piles {}")
        self.edge(1000, "tournament perfect random --games 2 --piles {}")
        million_piles = ["1 " * 50_000] * 20
        self.accepts("solve", *million_piles)
        self.refuses(MILLION, "solve", *million_piles, "1")

    def test_piles_for_an_outside_player(self) -> None:
        write("player.py", [TAKE_ALL % ""])
        self.edge(1000, "gauntlet --left player.py --games 2 --piles {}")
        self.edge(1000, "audit player.py --max-size 1 --piles {}")
        self.edge(1000, "tournament player.py random --games 2 --piles {}")
        self.refuses(1000, "grade --piles 1001", submission([0]))

    def test_games(self) -> None:
        self.refuses(10**12, f"gauntlet --games {10**12 + 1}")
        self.refuses(10**9, f"tournament perfect random --games {10**9 + 1}")

    def test_seeds(self) -> None:
        for command in ["gauntlet", "halloween", "tournament perfect random"]:
            self.edge(2**53 - 1, command + " --seed {}")

    def test_towers_in_an_audit(self) -> None:
        self.edge(10**7, "audit perfect --piles 1 --max-size {}")
        self.refuses(10**7, f"audit perfect --piles 1000 --max-size {LARGEST_COUNT}")
        self.edge(MILLION, "audit perfect --piles 30 --sample {}")

    def test_piles_times_size_in_odds(self) -> None:
        self.edge(10**8, "odds --piles 1 --max-size {}")
        self.accepts(f"odds --piles {MILLION} --max-size 100")
        self.refuses(10**8, f"odds --piles {MILLION} --max-size 101")

    def test_players_in_a_tournament(self) -> None:
        self.refuses(1000, "tournament --games 2", *["random"] * 1001)

    def test_kids_and_houses(self) -> None:
        self.edge(MILLION, "halloween --rounds 1 --kids {}")
        self.edge(MILLION, "halloween --rounds 1 --houses {}")
        self.accepts("halloween --rounds 1", roster(MILLION, MILLION))
        self.refuses(MILLION, "halloween", roster(MILLION + 1, 1))
        self.refuses(MILLION, "halloween", roster(1, MILLION + 1))
        self.refuses(MILLION, f"sweep --vary kids --values {MILLION + 1}")

    def test_rounds_and_sweeps(self) -> None:
        self.refuses(10**9, f"halloween --rounds {10**9 + 1}")
        self.edge(1000, "sweep --rounds 1 --replicates 1 --vary houses --values 1..{}:1")
        self.edge(100_000, "sweep --rounds 1 --values 1 --replicates {}")

    def test_scripts(self) -> None:
        self.accepts("halloween", town(baskets=1000))
        self.refuses(1000, "halloween", town(baskets=1001))
        self.accepts("halloween", town(script_bytes=30_000))
        self.refuses(30_000, "halloween", town(script_bytes=30_001))
        self.accepts("halloween", town(scripts=252))
        self.refuses(256, "halloween", town(scripts=253))

    def test_a_name(self) -> None:
        self.accepts("halloween", town(name="a" * 1000))
        self.refuses(1000, "halloween", town(name="a" * 1001))

    def test_the_size_of_a_town(self) -> None:
        for path in [roster(1, 1), town()]:
            self.accepts("halloween", padded(path, 256 * MEBIBYTE))
            self.refuses("256 MiB", "halloween", padded(path, 256 * MEBIBYTE + 1))
            os.remove(path)
        self.refuses("256 MiB", "halloween /dev/zero")

    def test_one_cell_as_large_as_a_file(self) -> None:
        word = "x" * (100 * MEBIBYTE)
        for cause, row in [("preference", ["Ada,1 orange,", word]),
                           ("oranges or apples", ["Ada,1 ", word, ",apples"])]:
            self.refuses(cause, "halloween", write("roster.csv", ["name,basket,preference\n", *row]))

    def test_a_line_from_a_player(self) -> None:
        line = "gauntlet --left player.py --piles 1 --games 6 --seed 1 --move-time 60000 --json"
        write("player.py", [TAKE_ALL % ".rjust(65536)"])
        self.expect(0, '"restarts": 0', line + " --right player.py")
        write("player.py", [TAKE_ALL % ".rjust(65537)"])
        self.expect(0, "64 KiB", line)

    def test_a_zip_inside_the_download(self) -> None:
        with zipfile.ZipFile("class.zip", "w", zipfile.ZIP_DEFLATED) as download:
            download.writestr("a_1_1_AProject3.zip", bytes(64 * MEBIBYTE + 1))
        self.expect(0, "64 MiB", "grade class.zip --json")

    def test_a_marking_file(self) -> None:
        marking = write("marking.json", ['{"format": "playbench-marking", "version": 1}'])
        line = "tournament perfect random --games 2 --marking"
        self.accepts(line, padded(marking, 16 * MEBIBYTE))
        self.refuses("16 MiB", line, padded(marking, 16 * MEBIBYTE + 1))

    def test_the_data_of_an_exercise(self) -> None:
        self.expect(0, "Wrote", "new-exercise lab")
        write("lab/exercise.json", ['{"format": "playbench-exercise", "version": 1, "files": ["Counter.java"], "data": ["big.txt"]}'])
        line = "grade lab/Counter.java --exercise ./lab"
        padded(write("lab/big.txt", []), 32 * MEBIBYTE)
        self.expect(0, "100", line)
        padded(write("lab/big.txt", []), 32 * MEBIBYTE + 1)
        self.expect(2, "32 MiB", line)

    def test_a_submission(self) -> None:
        audit = "audit --piles 1"
        self.accepts(audit, submission([MEBIBYTE] * 16))
        self.expect(1, "1 MiB", audit, submission([MEBIBYTE + 1]))
        self.expect(1, "16 MiB", audit, submission([MEBIBYTE] * 16 + [1]))
        # In a class, one team's excess must not stop the marking of the others.
        self.expect(0, "1 MiB", "grade --json", submission([MEBIBYTE + 1]))
        self.expect(0, "16 MiB", "grade --json", submission([MEBIBYTE] * 16 + [1]))


if __name__ == "__main__":
    unittest.main(verbosity=2)
