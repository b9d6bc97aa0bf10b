"""Runs the commands shown in README.md and under docs, and checks the links between the pages.
docs/developers/testing.md says which commands it picks up.

Usage: manual.py PLAYBENCH
"""

import json
import os
import re
import shlex
import shutil
import subprocess
import sys
import tempfile
import zipfile
from collections.abc import Iterator
from pathlib import Path

SOURCE = Path(__file__).resolve().parents[2]
PLAYBENCH = Path(sys.argv[1]).resolve()
COMMAND = re.compile(r"(\w+=\S+ )*(sudo )?(playbench|\./dev|cmake|ctest|build/\S+) ")
PLACEHOLDER = re.compile(r"…|\[|(?<!\S)[A-Z]+(?![^\s…])")
EXAMPLE_FILE = re.compile(r"^```\w+ (\S+)\n(.*?)^```", re.M | re.S)
PAGES = [SOURCE / "README.md", *sorted(SOURCE.glob("docs/**/*.md"))]
CODE_BLOCK = re.compile(r"^```.*?^```", re.M | re.S)
RELATIVE_LINK = re.compile(r"\]\((?!\w+:)([^)\s]+)\)")
HELP = subprocess.check_output([PLAYBENCH, "--help"], text=True)
SUBCOMMANDS = re.findall(r"^  ([a-z-]+) ", HELP.partition("Commands:")[2].split("\n\n")[0], re.M)


class Wrong(Exception):
    pass


def commands_in(page: str) -> Iterator[str]:
    """In the page's order: lines of code blocks, and spans in backquotes."""
    fenced = False
    for line in page.replace("\\\n", " ").splitlines():
        fenced ^= line.startswith("```")
        shown = [line] if fenced or line.startswith("    ") else re.findall(r"`([^`]+)`", line)
        for text in shown:
            command = re.sub(r"\s+#.*", "", text).strip().replace("./dev run", "playbench")
            if COMMAND.match(command) or "./dev run" in text or "| playbench " in command:
                yield command


def lay_out_examples(folder: Path) -> None:
    """The files that the manual supposes its reader to have."""
    shutil.copy(SOURCE / "tests/kept/roster.csv", folder)
    for page in PAGES:
        for name, content in EXAMPLE_FILE.findall(page.read_text(encoding="utf-8")):
            (folder / name).write_text(content, encoding="utf-8")
    with zipfile.ZipFile(folder / "submissions.zip", "w") as download:
        for source in ["exercises/tower-nim/sample/PureStack.java", "starters/java/TowerNimPlayer.java"]:
            download.write(SOURCE / "resources" / source, f"OtterProject3/{Path(source).name}")
        download.extractall(folder)


def run(command: str, folder: Path) -> None:
    """A command must succeed. A window must stay open."""
    words = shlex.split(command)
    arguments = words[words.index("playbench") + 1:]
    is_window = not {*SUBCOMMANDS, "--help", "--version"} & set(arguments)
    environment = os.environ | {
        "PATH": f"{PLAYBENCH.parent}:{os.environ['PATH']}", "QT_QPA_PLATFORM": "offscreen",
        **{f"XDG_{kind}_HOME": str(folder / kind) for kind in ["CONFIG", "DATA", "CACHE"]}}
    still_open = 124
    ran = subprocess.run(
        ["timeout", "2" if is_window else "500", "bash", "-o", "pipefail", "-c", command],
        cwd=folder, env=environment, stdin=subprocess.DEVNULL, capture_output=True, text=True)
    if ran.returncode != (still_open if is_window else 0):
        raise Wrong(f"exit status {ran.returncode}: {ran.stderr}")


def check_synopsis(command: str) -> None:
    """With placeholders it cannot be run, but its command and flags must exist."""
    words = command.split()
    if re.fullmatch("[a-z][a-z-]*", words[1]) and words[1] not in SUBCOMMANDS:
        raise Wrong(f"there is no command {words[1]}")
    name = [words[1]] if words[1] in SUBCOMMANDS else []
    known = subprocess.check_output([str(PLAYBENCH), *name, "--help"], text=True)
    for flag in re.findall(r"--[a-z-]+", command):
        if not re.search(flag + r"(?![a-z-])", known):
            raise Wrong(f"there is no flag {flag}")


def check_build_step(command: str) -> None:
    """A test cannot build or test the tree that it runs in, but what a step names must exist."""
    usage = subprocess.check_output([SOURCE / "dev"], text=True)
    presets = json.loads((SOURCE / "CMakePresets.json").read_text())["configurePresets"]
    known = {
        r"\./dev ([a-z-]+)": re.findall(r"^  ([a-z-]+)", usage, re.M),
        r"--preset (\S+)": [preset["name"] for preset in presets],
        r"-D(PLAYBENCH\w+)": re.findall(r"PLAYBENCH\w+", "".join(
            (SOURCE / folder / "CMakeLists.txt").read_text() for folder in [".", "packaging"])),
        r"(?:--target |build/\w+/)([A-Z]\w+)(?![\w.])": [
            path.stem for path in SOURCE.glob("tests/*/*.cpp")]}
    for pattern, names in known.items():
        for name in re.findall(pattern, command):
            if name not in names:
                raise Wrong(f"there is no {name}")


def check(command: str, folder: Path) -> str:
    if "playbench" not in command.split():
        check_build_step(command)
        return "named"
    if PLACEHOLDER.search(command):
        check_synopsis(command[command.index("playbench "):])
        return "synopsis"
    run(command, folder)
    return "ran"


def prose_of(page: Path) -> str:
    return CODE_BLOCK.sub("", page.read_text(encoding="utf-8"))


def anchors_of(page: Path) -> set[str]:
    """Each heading in lower case, with hyphens for its spaces and no other punctuation."""
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-")
            for heading in re.findall(r"^#+ (.+)", prose_of(page), re.M)}


def dead_links_in(page: Path) -> Iterator[str]:
    for link in RELATIVE_LINK.findall(prose_of(page)):
        path, _, anchor = link.partition("#")
        target = page.parent / path if path else page
        if not target.exists() or (anchor and (target.suffix != ".md" or anchor not in anchors_of(target))):
            yield link


def main() -> int:
    outcomes = []
    for page in [*PAGES, SOURCE / "CHANGELOG.md"]:
        for link in dead_links_in(page):
            print(f"FAIL     {page.relative_to(SOURCE)}: the link {link} leads nowhere", flush=True)
            outcomes.append("FAIL")
    for page in PAGES:
        with tempfile.TemporaryDirectory() as folder:
            lay_out_examples(Path(folder))
            for command in dict.fromkeys(commands_in(page.read_text(encoding="utf-8"))):
                try:
                    outcome = check(command, Path(folder))
                except Wrong as wrong:
                    outcome = "FAIL"
                    command += f"\n         {wrong}"
                print(f"{outcome:8} {page.relative_to(SOURCE)}: {command}", flush=True)
                outcomes.append(outcome)
    return 0 if "ran" in outcomes and "FAIL" not in outcomes else 1


if __name__ == "__main__":
    sys.exit(main())
