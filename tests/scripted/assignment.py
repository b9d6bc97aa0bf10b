"""Grades right and faulty Balloons, and the whole assignment u1."""

import argparse
import json
import os
import re
import struct
import subprocess
import sys
import tempfile
import zlib
from pathlib import Path

from exercises import EXERCISES, ROOT, Fault, Row, as_saved, grade_repositories, items_of, remarks, right_solutions

GAME = (EXERCISES / "balloons/solution/Balloons.java").read_text()
BASKETS = (EXERCISES / "u1/sample/Baskets.java").read_text()
PICTURE = (ROOT / "tests/java/balloons/picture/images/balloon.png").read_bytes()
PAPERS = {"notebook.yml": b"", "soo.txt": b"I, Otter, wrote this."}
DRAWING = "size drawn menu_text score_text time_text last_score high_score"
SKY = "Image sky = Rectangle(800, 500, LIGHT_BLUE);"

BALLOONS_FAULTS = (
    Fault("new World(false, 0, MakeList(), 0, 0)", "new World(true, 0, MakeList(), 0, 0)", "menu"),
    Fault("event.kind() != MouseEventKind.LEFT_BUTTON_DOWN", "event.kind() == MouseEventKind.LEFT_BUTTON_UP", "menu miss"),
    Fault(">= 600", ">= 500", "length"),
    Fault(">= 600", ">= 607", "length"),
    Fault("% 5 == 0", "% 6 == 0", "spawn"),
    Fault("% 5 == 0", "% 4 == 0", "spawn"),
    Fault("801), 520)", "801), 480)", "below"),
    Fault("RandomNumber(0, 801)", "RandomNumber(0, 816)", "spread"),
    Fault("RandomNumber(0, 801)", "400", "spread"),
    Fault("balloon.y() - 4", "balloon.y() - 2 - world.steps() / 100", "rise"),
    Fault("balloon.y() - 4", "balloon.y() - 2 - balloon.x() % 3", "rise"),
    Fault("new Balloon(balloon.x(), balloon.y() - 4)", "new Balloon(balloon.x() + RandomNumber(-2, 3), balloon.y() - 4)", "rise"),
    Fault("balloon.y() > -20", "balloon.y() > 200", "rise"),
    Fault("world.steps(), missed,", "world.steps(), world.balloons(),", "pop"),
    Fault("world.steps(), missed,", "world.steps(), pops > 0 ? MakeList() : missed,", "pop"),
    Fault("world.score() + pops", "world.score() + 2 * pops", "score"),
    Fault("world.score() + pops", "world.score() + 1", "miss"),
    Fault("/ 15.0", "/ 30.0", "miss"),
    Fault("Rectangle(800, 500", "Rectangle(800, 600", "size"),
    Fault("RED), balloon.x(), balloon.y())", "RED), balloon.x() - 15, balloon.y() - 20)", "drawn"),
    Fault("Ellipse(30, 40", "Ellipse(40, 30", "drawn"),
    Fault("Fold(this::withBalloon, sky, world.balloons())", "PlaceXY(Fold(this::withBalloon, sky, world.balloons()), sky, 400, 250)", "drawn"),
    Fault('"Click to Start Game"', '"Balloons"', "menu_text"),
    Fault('"Score: " + world.score()', '"Score: " + world.best()', "score_text"),
    Fault("20), 70, 24)", "20), 700, 24)", "score_text"),
    Fault("(600 - world.steps()) / 30.0", "600 - world.steps()", "time_text"),
    Fault("new World(true, 0, MakeList(), 0,", "new World(true, 0, MakeList(), world.score(),", "second_game"),
    Fault('"Last score: " + world.score()', '"Last score: " + 0', "last_score"),
    Fault("Max(world.best(), world.score())", "world.score()", "high_score"),
    Fault("Max(world.best(), world.score())", "world.best() + world.score()", "high_score"),
    Fault(">= 600", "< 0", "length second_game last_score high_score", "it has not ended"),
    Fault(SKY, "Image sky = draw(world);", DRAWING, "StackOverflowError"),
    Fault(SKY, 'Image sky = FromFile("sky.png");', DRAWING, "The picture sky.png cannot be used: it is not among the files"),
    Fault("Image draw(", "Image Draw(", DRAWING, "Yours is spelt Draw"),
    Fault("Length(missed);", "Length(missed)", "start length spawn below spread rise pop score miss menu " + DRAWING + " second_game", "mouseEvent does not compile"),
)


def huge_picture() -> bytes:
    """Only the start of a PNG file, which says that it has 30,000 by 30,000 pixels."""
    header = b"IHDR" + struct.pack(">IIBBBBB", 30_000, 30_000, 8, 6, 0, 0, 0)
    return b"\x89PNG\r\n\x1a\n" + struct.pack(">I", 13) + header + struct.pack(">I", zlib.crc32(header))


def lost_items(row: Row, exercise: str) -> set[str]:
    return {name for name, item in items_of(exercise).items() if row["points"][name] != item["points"]}


def try_right_work(program: str, folder: Path, *flags: str) -> list[str]:
    found = []
    games = [as_saved(files) | {"images/balloon.png": PICTURE} for files in right_solutions("balloons").values()]
    baskets = [as_saved(files) for files in [{"Baskets.java": BASKETS}, *right_solutions("baskets").values()]]
    for name, teams in (("games", games), ("baskets", baskets)):
        rows = grade_repositories(program, folder / name, teams, *flags)
        found += [f"{name}, {row['team']}: right work got {row['total']}: {remarks(row)}" for row in rows if row["total"] != 100 or remarks(row)]
    print(f"{len(games)} right games, and {len(baskets)} right Baskets")
    return found


def try_faults(program: str, folder: Path, *flags: str) -> list[str]:
    items = items_of("balloons")
    teams = [as_saved({"Balloons.java": GAME.replace(fault.before, fault.after)}) for fault in BALLOONS_FAULTS]
    found = []
    for fault, row in zip(BALLOONS_FAULTS, grade_repositories(program, folder, teams, *flags)):
        said = fault.said or items[fault.lost.split()[0]]["hint"]
        if lost_items(row, "balloons") != set(fault.lost.split()) or row["total"] is None or said not in " ".join(remarks(row)):
            found.append(f"balloons, '{fault.after}': lost {sorted(lost_items(row, 'balloons'))}: {remarks(row)}")
    print(f"balloons: {len(BALLOONS_FAULTS)} faults")
    return found


def try_odd_games(program: str, folder: Path, *flags: str) -> list[str]:
    """Each has its total, and what is said of it."""
    outside = folder.parent / "outside.png"
    outside.write_bytes(PICTURE)
    in_a_file = GAME.replace("Ellipse(30, 40, RED)", 'FromFile("b.png")')
    many = "Fold((Integer i, Image all) -> Place(all, Circle(1, RED)), Rectangle(800, 500, RED), BuildList(20_000))"
    cases: list[tuple[str, dict[str, bytes], int | None, str]] = [
        (GAME.replace(SKY, f"Image sky = {many};").replace("Image sky", "if (inMainMenu(world)) return Rectangle(800, 500, RED); Image sky"), {}, 74, "more than 10,000 shapes"),
        (GAME.replace("Image withBalloon(Balloon balloon, Image picture) {", "Image withBalloon(Balloon balloon, Image picture) { while (picture != null && balloon.y() == 492 && balloon.x() >= 0 && balloon.x() < 40) {}"), {}, 88, "did not end within"),
        (in_a_file, {"b.png": huge_picture()}, 80, "more than 16 million pixels"),
        (in_a_file, {"b.png": bytes(9 << 20)}, 80, "past the limit of 8 MiB"),
        (in_a_file, {"b.png": b"not a picture"}, 80, "not a PNG, JPEG, GIF or BMP"),
        (in_a_file.replace("b.png", str(outside)), {}, 80, "not among the files"),
        (in_a_file, {"art/B.PNG": PICTURE}, None, "may have a clear margin"),
        (GAME.replace('Text("Click to Start Game", 40)', 'FromFile("b.png")'), {"b.png": PICTURE}, None, "inside a picture file"),
        (GAME.replace("world.steps() + 1 >= 600", "System.currentTimeMillis() < 0"), {}, None, "reads the clock"),
        (GAME.replace("    void main() {", "    { main(); }\n    void main() {"), {}, 100, ""),
    ]
    rows = grade_repositories(program, folder, [as_saved({"Balloons.java": text}) | more for text, more, _, _ in cases], *flags)
    return [f"odd game, {row['team']}: {row['total']} for {total}: {remarks(row)}" for row, (_, _, total, said) in zip(rows, cases) if row["total"] != total or said not in " ".join(remarks(row))]


def line_of(text: str, part: str) -> int:
    return text[: text.index(part)].count("\n") + 1


def try_breaches(program: str, folder: Path, *flags: str) -> list[str]:
    """Each addition to a right Baskets has the rules that it breaks, and what is said of it."""
    additions = {
        "int f(int a) { a = 2; return a; }": ("assignment", ""),
        "void f(int[] a) { a[0] += 1; }": ("assignment", ""),
        "int f(int a) { for (int i = 0; i < 2; i++) {} return a; }": ("assignment loop", ""),
        "void f(ConsList<String> all) { for (String s : all) {} do {} while (false); }": ("loop", ""),
        "class Box {}": ("class", ""),
        "Runnable r = new Runnable() { public void run() {} };": ("class", ""),
        "int f() { return new java.util.Random().nextInt(); }": ("library", ""),
        'Object f(String s) { return s.split(" "); }': ("library", ""),
        "java.util.function.IntUnaryOperator g = Math::abs;": ("library", ""),
        "int f(int a) { while (a > 0) { nonsense(; } }": ("loop", "does not compile"),
        '/** while (a++) { new Random(); } */ String s = "for (;;) a = 1; class X {}";': ("", ""),
        '@SuppressWarnings(value = "all") record R(int a) { R(int a) { this.a = Integer.max(a, 0); } } enum E { A {} } interface I {}': ("", ""),
        "/** */ int f(int a) { if (a > 0) { if (a > 1) { return 2; } } else if (a < 0) { return 1; } return 0; }": ("", "inside another of its kind: if"),
        "int bare() { return 0; }": ("", "no comment above them: bare"),
    }
    texts = [BASKETS.replace("    void main() {", f"    {added}\n    void main() {{") for added in additions]
    rows = grade_repositories(program, folder, [as_saved({"Baskets.java": text, "Balloons.java": GAME}) | PAPERS for text in texts], *flags)
    found = []
    for (added, (rules, said)), text, row in zip(additions.items(), texts, rows):
        expected = {(rule, f"{row['team']}/src/Baskets.java", line_of(text, added)) for rule in rules.split()}
        breaches = {(breach["rule"], breach["file"].split("submissions/")[-1], breach["line"]) for breach in row["breaches"]}
        if breaches != expected or row["total"] != (None if rules else 100) or said not in " ".join(remarks(row)):
            found.append(f"u1, '{added}': {row['total']}, {breaches}: {remarks(row)}")
    marking = folder / "marking.json"
    penalties: list[tuple[list[str], int]] = [(["--style-penalty", "0"], 100), (["--style-penalty", "25%"], 75), ([], 75)]
    for more, total in penalties:
        done = subprocess.run([program, "grade", folder / "lab-submissions", "--json", "--marking", marking, *more, *flags], capture_output=True, text=True)
        if (totals := [row["total"] for row in json.loads(done.stdout)["submissions"]]) != [total if rules else 100 for rules, _ in additions.values()]:
            found.append(f"u1, {more}: {totals}")
    print(f"u1: {len(additions)} additions")
    return found


def try_repositories(program: str, folder: Path, *flags: str) -> list[str]:
    """Each has its total, and all that must be said of it."""
    whole = as_saved({"Baskets.java": BASKETS, "Balloons.java": GAME}) | PAPERS

    def changed(before: str, after: str) -> dict[str, bytes]:
        return {name: text.replace(before.encode(), after.encode()) for name, text in whole.items()}

    cases: list[tuple[dict[str, bytes], float, list[str]]] = [
        (whole, 100, ["The test() of Baskets.java passes, with 1 test.", "The test() of Balloons.java passes, with 2 tests."]),
        (whole | {"Balloons.java": b"class Balloons { void main() { this is not java"}, 60, ["does not compile"]),
        (whole | {"Baskets.java": b""}, 40, []),
        (as_saved({"Baskets.java": BASKETS}), 60, ["Balloons.java is missing", "notebook.yml is missing", "soo.txt is missing"]),
        (whole | {"soo.txt": "I, [your\xa0name here], [your UID\r\nhere]".encode("utf-16")}, 100, ["still holds [your name here]", "still holds [your UID here]"]),
        (whole | {"soo.txt": b"\n"}, 100, ["soo.txt is empty"]),
        (changed("void test()", "void tests()"), 100, ["Baskets.java has no test()"]),
        (changed("testTrue(hits", "testFalse(hits"), 100, ["The test() of Balloons.java fails: 1 of 2 tests failed."]),
        (changed("    void test() {", '    void test() { Error("no");'), 100, ["The test() of Baskets.java stopped early"]),
        (changed("comp1110.testing", "comp110.testing"), 100, ["comp110.testing.Comp1110Unit.* is misspelt. Did you mean 'comp1110.testing.Comp1110Unit.*'?"]),
        (changed("import static comp1110.universe.Colour.*;", ""), 88, ["add 'import static comp1110.universe.Colour.*;'"]),
        (changed("RandomNumber(2) == 0", "new Random().nextBoolean()"), 75.4, ["Use the course's library"]),
    ]
    rows = grade_repositories(program, folder, [files for files, _, _ in cases], *flags)
    found = [
        f"u1, {row['team']}: {row['total']} for {total}: {remarks(row)}"
        for row, (_, total, sayings) in zip(rows, cases)
        if row["total"] != total or any(said not in " ".join(remarks(row)) for said in sayings)
    ]
    hints = " ".join(item["hint"] for exercise in ("baskets", "balloons") for item in items_of(exercise).values())
    return found + [f"a hint names {word}" for word in re.findall(r"\b(?:[Ss]plit|Pattern|Scanner|Random|ArrayList|Math|loop)\b", hints)]


def main() -> int:
    parser = argparse.ArgumentParser(prog="./dev assignment", description=__doc__)
    parser.add_argument("program", help=argparse.SUPPRESS)
    parser.add_argument("--right-only", action="store_true", help="try only the right games and Baskets")
    arguments, flags = parser.parse_known_args()
    trials = [try_right_work] if arguments.right_only else [try_right_work, try_faults, try_odd_games, try_breaches, try_repositories]
    with tempfile.TemporaryDirectory() as scratch:
        os.environ["XDG_CACHE_HOME"] = scratch
        found = [text for trial in trials for text in trial(arguments.program, Path(scratch, trial.__name__), *flags)]
    print("\n".join([*found, f"Findings: {len(found)}"]))
    return 1 if found else 0


if __name__ == "__main__":
    sys.exit(main())
