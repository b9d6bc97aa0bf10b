"""Makes mutants of right Java, and rewrites of it that change nothing."""

import random
import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

JAVA = Path(__file__).resolve().parents[1] / "java"
KIT = Path(__file__).resolve().parents[2] / "resources/exercises/tower-nim/kit"
STACK = "PureStack.java"
PLAYER = "TowerNimPlayer.java"
RIGHT_STACKS = {kind: (JAVA / kind / STACK).read_text() for kind in ("list", "array", "linked")}
RIGHT_PLAYER = (JAVA / "player" / PLAYER).read_text()
TOKEN = re.compile(r'/\*\*|\*/|"[^"\n]*"|\w+|[=!<>]=|&&|\+\+|--|\S')
KIT_TYPES = "Player|TowerNim|CombinatorialGame"

Files = dict[str, str]


@dataclass(frozen=True)
class Mutant:
    change: str
    line: int  # from 0
    text: str


def mutants_of(text: str) -> Iterator[Mutant]:
    lines = text.splitlines(keepends=True)
    for number, line in enumerate(lines):
        before, after = "".join(lines[:number]), "".join(lines[number + 1 :])
        if not line.strip():
            continue
        yield Mutant("line deleted", number, before + after)
        yield Mutant("line doubled", number, before + line + line + after)
        yield Mutant("file cut", number, before)
        for token in TOKEN.finditer(line):
            word = token.group()
            others = {""}
            if word.isidentifier():
                others |= {word[0].swapcase() + word[1:], word[:-1], word + word[-1]}
            for other in sorted(others):
                changed = line[: token.start()] + other + line[token.end() :]
                yield Mutant(f"'{word}' as '{other}'", number, before + changed + after)


def method_at(text: str, line: int) -> str | None:
    """The method of the first class that a line belongs to, in these files' own layout."""
    lines = text.splitlines()
    for number in range(line, -1, -1):
        if lines[number] == "}" or (number < line and lines[number] == "    }"):
            return None
        if header := re.match(r"    p[\w <>]* (\w+)\(.*\{$", lines[number]):
            return None if "}" in lines[:number] else header.group(1)
    return None


def each(files: Files, change: Callable[[str], str]) -> Files:
    return {name: change(text) for name, text in files.items()}


def renamed(files: Files, _: random.Random) -> Files:
    names = {"E": "Thing", "items": "größe", "element": "push", "other": "$o", "top": "Top", "piles": "pop"}
    return each(files, lambda text: re.sub(r"\w+", lambda word: names.get(word.group(), word.group()), text))


def with_helper_files(files: Files, _: random.Random) -> Files:
    stack, separator, node = files[STACK].partition("\nclass Node<")
    player = files[PLAYER].replace("piles.push(1)", "piles.push(Sticks.Few.ONE)")
    helpers = {"Sticks.java": "public class Sticks {\n  public static class Few { public static final int ONE = 1; }\n}\n"}
    if separator:
        helpers["Node.java"] = "public class Node<" + node
    return {**files, STACK: stack, PLAYER: player, **helpers}


def with_other_imports(files: Files, rng: random.Random) -> Files:
    def rewrite(text: str) -> str:
        imported = re.findall(r"import java\.util\.(\w+);\n", text)
        text = re.sub(r"import java\.util\.\w+;\n", "", text)
        if rng.random() < 0.5:
            return re.sub(r"^(package .*;\n)?", r"\1import java.util.*;\nimport static java.lang.Math.*;\n", text, count=1)
        for name in imported:
            text = re.sub(rf"\b{name}\b", f"java.util.{name}", text)
        return text

    return each(files, rewrite)


def in_packages(files: Files, rng: random.Random) -> Files:
    """The course's classes, the stack and the player each get a package, perhaps the same one."""
    course, stacks, players = (rng.choice(["nim", "edu.course.p3", "Game"]) for _ in range(3))
    style = rng.choice(["single", "wildcard", "qualified", "static"])
    homes = {name: course for name in KIT_TYPES.split("|")} | {"PureStack": stacks}
    moved = {}
    for name, text in files.items():
        package = players if name in (PLAYER, "Sticks.java") else stacks
        imports = []
        if name == PLAYER and style == "qualified":
            text = re.sub(rf"\b({KIT_TYPES}|PureStack)\b", lambda word: f"{homes[word.group()]}.{word.group()}", text)
        elif name == PLAYER:
            imports = [f"import {home}.{'*' if style == 'wildcard' else kind};" for kind, home in homes.items()]
        if name == PLAYER and style == "static":
            text = text.replace("CombinatorialGame.LEFT", "LEFT")
            imports.append(f"import static {course}.CombinatorialGame.LEFT;")
        moved[f"src/{package.replace('.', '/')}/{name}"] = f"package {package};\n{' '.join(imports)}\n{text}"
    if rng.random() < 0.5:
        for kind in KIT_TYPES.split("|"):
            moved[f"src/course/{kind}.java"] = f"package {course};\n" + (KIT / f"{kind}.java").read_text()
    return moved


def laid_out(files: Files, rng: random.Random) -> Files:
    trap = " /* } class PureStack { void main( \" Math.random() */ "
    between = rng.choice([" ", "\n", "\t\n\n", trap, " // { '\n"])
    return each(files, lambda text: re.sub(r"(?<=[;{}])\s+", lambda _: between, text))


def with_litter(files: Files, _: random.Random) -> Files:
    return {**files, "Tester.java": "class Tester { oops", "notes/Old.java": "class Old { PureStack<?> s; }"}


REWRITES = (with_helper_files, renamed, with_other_imports, in_packages, laid_out, with_litter)


def saved_somehow(
    files: Files, steps: Sequence[Callable[[Files, random.Random], Files]], rng: random.Random
) -> tuple[str, dict[str, bytes]]:
    """Takes some of the steps. Returns what was done, and the files as they would be saved."""
    chosen = [step for step in steps if rng.random() < 0.6]
    for step in chosen:
        files = step(files, rng)
    encoding = rng.choice(["utf-8", "utf-8-sig", "utf-16", "cp1252"])
    ending = rng.choice(["\n", "\r\n", "\r"])
    saved = {name: ("// café – Zoë\n" + text).replace("\n", ending).encode(encoding) for name, text in files.items()}
    return ", ".join([*(step.__name__ for step in chosen), encoding, repr(ending)]), saved
