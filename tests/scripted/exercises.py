"""Grades right solutions to Forneymon and Baskets, and the usual faults, each of which has its item."""

import argparse
import json
import os
import re
import subprocess
import sys
import tempfile
import zipfile
from dataclasses import dataclass
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parents[2]
EXERCISES = ROOT / "resources/exercises"

Files = dict[str, str]
Row = dict[str, Any]


@dataclass(frozen=True)
class Fault:
    before: str
    after: str
    lost: str  # every item that it costs, by name
    said: str = ""  # by default, the first lost item's hint


FORNEYMON_FAULTS = (
    Fault("return forneymon.getName();", "return forneymon.getName().replace(':', ' ');", "name"),
    Fault("forneymon.getClass().getSimpleName()", 'forneymon instanceof Burnymon ? "Burnymon" : "Dampymon"', "new_species"),
    Fault("getSimpleName()", "getName()", "type new_species card_text"),
    Fault('"MissingNu"', '"MissingNo"', "default_card default_flipping"),
    Fault("IllegalArgumentException", "NullPointerException", "null_card null_flipping"),
    Fault('": " + getName()', '":" + getName()', "card_text"),
    Fault("forneymon.equals(((ForneymonCard) other).forneymon)", "forneymon == ((ForneymonCard) other).forneymon", "card_equals match_face_up"),
    Fault("@Override\n    public boolean equals(Object", "public boolean equals(ForneymonCard", "card_equals"),
    Fault("return forneymon.hashCode();", "return 31 + forneymon.hashCode();", "card_hash"),
    Fault("private final Forneymon", "public final Forneymon", "private_fields"),
    Fault("private boolean faceDown", "boolean faceDown", "private_fields", "faceDown of FlippingForneymonCard is neither private nor protected"),
    Fault("public String get", "String get", "private_fields", "cannot use them: getName(), getType()."),
    Fault("public FlippingForneymonCard(F", "protected FlippingForneymonCard(F", "private_fields", "FlippingForneymonCard(Forneymon, boolean)"),
    Fault("boolean faceDown = true;", "boolean faceDown;", "default_flipping"),
    Fault("faceDown = !faceDown;\n        return faceDown;", "return !faceDown;", "flip"),
    Fault("return faceDown;", "return !faceDown;", "flip_result"),
    Fault("faceDown || other", "faceDown && other", "match_face_down"),
    Fault("equals(other) ? 1", "getName().equals(other.getName()) ? 1", "match_face_up"),
    Fault('"?: ?"', '"?:?"', "hidden_text"),
    Fault("forneymon.equals(((ForneymonCard) other).forneymon)", "toString().equals(other.toString())", "face_ignored"),
    Fault("forneymon.hashCode()", "forneymon.hashcode()", "card_hash face_ignored", "ForneymonCard.hashCode does not compile"),
    Fault("public int match(", "public int matches(", "match_face_down match_face_up", "cannot find symbol: method match("),
    Fault("super(forneymon);", "super(forneymon, 1);", "*flipping", "FlippingForneymonCard's constructor does not compile"),
    Fault("return equals(other) ? 1 : 0;", "while (true) {}", "match_face_down match_face_up", "did not end within 2 seconds"),
    Fault("faceDown = !faceDown;\n        return faceDown;", "throw new UnsupportedOperationException();", "flip flip_result", "Not written yet"),
)

TWO_COINS = "(!isIncomparable(viewOfA) || COIN.nextBoolean()) && (!isIncomparable(viewOfB) || COIN.nextBoolean())"
BASKETS_FAULTS = (
    Fault("return basket.colour == null;", "return basket.colour == null && basket.count > 0;", "fruit"),
    Fault("return basket.count;", "return basket.colour == null ? basket.count : 0;", "count"),
    Fault("return result == Result.Worse;", "return result != Result.Better && result != Result.Incomparable;", "results"),
    Fault("? Result.Better : a.count < b.count ? Result.Worse", "? Result.Worse : a.count < b.count ? Result.Better", "fuller"),
    Fault("a.count > b.count", "a.count >= b.count", "equal"),
    Fault("isAppleBasket(a) != isAppleBasket(b)", "!java.util.Objects.equals(a.colour, b.colour)", "colour"),
    Fault("isAppleBasket(a) != isAppleBasket(b)", "isAppleBasket(a) && isOrangeBasket(b)", "mixed"),
    Fault("return kid.name;", "return kid.name.toUpperCase();", "kid"),
    Fault(": view != Result.Worse", ": view != Result.Better", "house"),
    Fault(": view != Result.Worse", ": view == Result.Better", "house_equal"),
    Fault("? COIN.nextBoolean() :", "? new Random(1).nextBoolean() :", "house_coin"),
    Fault("!opposed &&", "!opposed && viewOfA != Result.Equal &&", "friends"),
    Fault("Result.Worse || viewOfB", "Result.Worse && viewOfB", "friends_opposed"),
    Fault("Result.Incomparable || viewOfB", "Result.Incomparable && viewOfB", "friends_coin"),
    Fault("(!undecided || COIN.nextBoolean())", TWO_COINS, "friends_one_coin", "toss one coin for both"),
    Fault("apply(a.basket, b.basket)", "apply(b.basket, a.basket)", "friends friends_opposed friends_coin"),
    Fault("makeOrangeBasket(count) : makeAppleBasket(count,", "makeOrangeBasket(count % 10) : makeAppleBasket(count,", "parse"),
    Fault("parseBasket(sides[1])));", 'parseBasket(sides[1])) + "!");', "main"),
    Fault("System.out.println(", "System.out.printline(", "main", "Baskets.main does not compile"),
    Fault("visitHouse(", "visithouse(", "house house_equal house_coin unchanged", "Yours is spelt visithouse"),
)
FAULTS = {"forneymon": FORNEYMON_FAULTS, "baskets": BASKETS_FAULTS}
FLIPPING_ITEMS = "private_fields is_a default_flipping null_flipping flip flip_result match_face_down match_face_up hidden_text face_ignored"


def files_in(folder: Path) -> Files:
    return {path.name: path.read_text() for path in sorted(folder.glob("*.java"))}


def right_solutions(exercise: str) -> dict[str, Files]:
    others = sorted((ROOT / "tests/java" / exercise).iterdir())
    return {"model": files_in(EXERCISES / exercise / "solution")} | {folder.name: files_in(folder) for folder in others}


def other_ways(exercise: str, model: Files) -> dict[str, tuple[Files, float, str]]:
    """Each has its total, and what is said of it."""

    def changed(*pairs: tuple[str, str]) -> Files:
        files = dict(model)
        for before, after in pairs:
            files = {name: re.sub(before, after, text) for name, text in files.items()}
        return files

    if exercise == "baskets":
        scanner = (r"new Scanner\(System.in\)", "INPUT"), ("enum Result", "static Scanner INPUT = new Scanner(System.in); enum Result")
        exits = (r"(System.out.println.*)", r"\1 System.exit(0);")
        return {"exits": (changed(exits), 100, ""), "static Scanner": (changed(*scanner), 100, ""), "both": (changed(*scanner, exits), 100, "")}
    package = "should start with 'package main.forneymon.cards;'"
    copies = (
        ("final Forneymon forneymon;", "final String name, type; private final int hash;"),
        ("this.forneymon = .*", "name = forneymon.getName(); type = forneymon.getClass().getSimpleName(); hash = forneymon.hashCode();"),
        (r"return forneymon.getName\(\)", "return name"),
        ("return forneymon.getClass.*", "return type;"),
        ("return forneymon.hashCode.*", "return hash;"),
        ("forneymon.equals.*", "name.equals(((ForneymonCard) other).name) && type.equals(((ForneymonCard) other).type);"),
    )
    return {
        "an earlier year's packages": (changed((r"main\.forneymon", "forneymon")), 100, package),
        "the same with a wildcard": (changed((r"main\.forneymon", "forneymon"), (r"species\.\w+", "species.*")), 100, package),
        "one package for all": (changed(("main.forneymon.cards", "cardgame"), ("import .*", "")), 100, package),
        "no package": (changed(("(package|import) .*", "")), 100, package),
        "a forgotten import": (changed(("import .*Burnymon;", "")), 90, "cannot find symbol: class Burnymon"),
        "no Forneymon kept": (changed(*copies), 97, "Whether a field of the card holds a Forneymon"),
    }


def items_of(exercise: str) -> dict[str, Row]:
    return {item["name"]: item for item in json.loads((EXERCISES / exercise / "exercise.json").read_text())["items"]}


def grade_repositories(program: str, folder: Path, teams: list[dict[str, bytes]], *flags: str) -> list[Row]:
    """The exercise is not named, so it must be recognised."""
    download = folder / "lab-submissions"
    for number, files in enumerate(teams):
        for name, content in {"README.md": b"", **{f"src/{name}": text for name, text in files.items()}}.items():
            path = download / f"team{number:05}" / name
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(content)
    done = subprocess.run([program, "grade", download, "--json", *flags], capture_output=True, text=True)
    if done.returncode != 0 or len(rows := json.loads(done.stdout)["submissions"]) != len(teams):
        sys.exit(f"The run did not end with a row for each team:\n{done.stderr}")
    return list(rows)


def as_saved(files: Files) -> dict[str, bytes]:
    return {name: text.encode() for name, text in files.items()}


def remarks(row: Row) -> list[str]:
    return [text for text in row["problems"] if not text.startswith("Identical to")]


def unwritten(files: Files, body: str) -> Files:
    """Every method's body is replaced; RESULT stands for what its type's default is."""

    def blank(method: re.Match[str]) -> str:
        result = {"int": "0", "boolean": "false", "void": ""}.get(method.group(2), "null")
        is_constructor = method.group(2) == "public"
        return f"{method.group(1)} {'' if is_constructor and 'RESULT' in body else body.replace('RESULT', result)} }}"

    methods = re.compile(r"^(    (?=\S)[^\n(=]*?([\w>]+) \w+\([^\n]*\{)\n.*?^    \}", re.MULTILINE | re.DOTALL)
    return {name: methods.sub(blank, text.replace("private final", "private")) for name, text in files.items()}


def try_faults(program: str, folder: Path, exercise: str, *flags: str) -> list[str]:
    right = right_solutions(exercise)
    model, faults, items = right["model"], FAULTS[exercise], items_of(exercise)
    faulty = [{name: text.replace(fault.before, fault.after) for name, text in model.items()} for fault in faults]
    blanks = [unwritten(model, "throw new UnsupportedOperationException();"), unwritten(model, "return RESULT;")]
    others = other_ways(exercise, model)
    teams = [*faulty, *right.values(), *(files for files, _, _ in others.values()), *blanks]
    rows = grade_repositories(program, folder, [as_saved(files) for files in teams], *flags)

    found = []
    for fault, row in zip(faults, rows):
        expected = fault.lost.replace("*flipping", FLIPPING_ITEMS).split()
        lost = [name for name, item in items.items() if row["points"][name] != item["points"]]
        said = fault.said or items[expected[0]]["hint"]
        if set(lost) != set(expected) or row["total"] is None or said not in " ".join(remarks(row)):
            found.append(f"{exercise}, '{fault.after}': lost {lost}: {remarks(row)}")
    for name, row in zip(right, rows[len(faults) :]):
        if row["total"] != 100 or remarks(row):
            found.append(f"{exercise}, {name}: right work got {row['total']}: {remarks(row)}")
    for (name, (_, total, said)), row in zip(others.items(), rows[len(faults) + len(right) :]):
        if row["total"] != total or said not in " ".join(remarks(row)):
            found.append(f"{exercise}, {name}: got {row['total']} for {total}: {remarks(row)}")
    for row in rows[-len(blanks) :]:
        if row["total"] != 0:
            found.append(f"{exercise}: unwritten work earned {[name for name in items if row['points'][name] != 0]}")
    print(f"{exercise}: {len(right)} right solutions, {len(faults)} usual faults, {len(blanks)} blanks")
    return found


def course_library(folder: Path) -> Path:
    """A stand-in of our own, with as much as these files use."""
    sources = {
        "Pair": "public record Pair<A, B>(A first, B second) {}",
        "Functions": "public class Functions { public static int RandomNumber(int n) { return (int) (Math.random() * n); } }",
    }
    folder.mkdir()
    for name, text in sources.items():
        (folder / f"{name}.java").write_text(f"package comp1110.lib; {text}")
    subprocess.run(["javac", "--release", "17", "-d", str(folder), *map(str, folder.glob("*.java"))], check=True)
    with zipfile.ZipFile(folder / "course.jar", "w") as jar:
        for path in folder.rglob("*.class"):
            jar.write(path, path.relative_to(folder))
    return folder / "course.jar"


def try_course_style(program: str, folder: Path, *flags: str) -> list[str]:
    """With a library of the instructor's and with our kit, and with no class around the file."""
    plain = right_solutions("baskets")["records"]["Baskets.java"]
    uses_library = "import comp1110.lib.*;\nimport static comp1110.lib.Functions.*;\n" + re.sub(
        r".*record Pair.*", "", plain.replace("Math.random() <", "RandomNumber(2) / 2.0 <")
    )
    classless = re.sub(r"class Baskets \{|^\}|import java.*|.*INPUT[ .][=c].*", "", uses_library, flags=re.MULTILINE)
    classless = classless.replace("System.out.", "").replace("INPUT.nextLine()", 'readln("> ")')
    no_main = classless.replace("void main()", "void demo()")
    teams = [as_saved({"Baskets.java": text}) for text in (uses_library, classless, no_main)]

    folder.mkdir()
    given = grade_repositories(program, folder, teams, "--lib", str(course_library(folder / "library")), *flags)
    done = subprocess.run([program, "grade", folder / "lab-submissions", "--json", *flags], capture_output=True, text=True)
    result = json.loads(done.stdout)
    is_new = int(result["java"].split(".")[0]) >= 21
    too_old = "needs Java 21 or later"
    expected = [(100, ""), (100, "") if is_new else (None, too_old), (96, "main") if is_new else (None, too_old)]
    print(f"baskets: as the course writes it, on Java {result['java']}")
    return [
        f"course style, {row['team']}: {row['total']} for {total}: {remarks(row)}"
        for row, (total, said) in zip(given + result["submissions"], 2 * expected)
        if row["total"] != total or said not in " ".join(remarks(row))
    ]


def main() -> int:
    parser = argparse.ArgumentParser(prog="./dev exercises", description=__doc__)
    parser.add_argument("program", help=argparse.SUPPRESS)
    parser.add_argument("--jdk", help="a JDK of version 17 or later to try, in place of the usual one")
    arguments = parser.parse_args()
    flags = ["--jdk", arguments.jdk] if arguments.jdk else []
    with tempfile.TemporaryDirectory() as scratch:
        os.environ["XDG_CACHE_HOME"] = scratch
        found = [text for name in FAULTS for text in try_faults(arguments.program, Path(scratch, name), name, *flags)]
        found += try_course_style(arguments.program, Path(scratch, "course"), *flags)
        # The cache keeps results, and never a solution's classes or source.
        for path in Path(scratch, "playbench").rglob("*"):
            if path.is_file() and re.search(rb'"student_classes":\{"(main\.|Baskets)|A card needs a', path.read_bytes()):
                found.append(f"{path.name} in the cache holds a solution")
    print("\n".join([*found, f"Findings: {len(found)}"]))
    return 1 if found else 0


if __name__ == "__main__":
    sys.exit(main())
