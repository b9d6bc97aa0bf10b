"""Checks that each part of the engine includes only the parts below it, that only
models/platform knows which system it is on, and that no folder is too long to take in."""

import re
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
ENGINE = ROOT / "models/engine"
ROWS = ("jobs files formats text", "process", "java", "nim town scores", "grading tournament", "exercises", "code")
HEIGHT = {part: height for height, row in enumerate(ROWS) for part in row.split()}
AN_EXERCISE = re.compile(r"PureStack|TowerNim|/nim/|/town/")
ONE_SYSTEM = re.compile(r"^#if.*|<(unistd\.h|windows\.h|csignal|sys/.*)>|platform/\w+/", re.MULTILINE)

MOST_FILES = 25

faults = []
for path in sorted(ENGINE.rglob("*.[ch]*")):
    part, text = path.relative_to(ENGINE).parts[0], path.read_text()
    for folder, used in re.findall(r'#include "models/(\w+)/(\w+)', text):
        if folder == "platform":
            continue
        if folder != "engine" or (used != part and HEIGHT[used] >= max(HEIGHT[part], 1)):
            faults.append(f"{part}/{path.name} includes {folder}/{used}")
    code = re.sub(r"//.*", "", text)
    if part in ("grading", "java") and (word := AN_EXERCISE.search(code)):
        faults.append(f"{part}/{path.name} knows an exercise: {word.group()}")
for folder in ("app", "models", "views"):
    for path in sorted((ROOT / folder).rglob("*.[ch]*")):
        if "platform" not in path.relative_to(ROOT).parts and (word := ONE_SYSTEM.search(path.read_text())):
            faults.append(f"{path.name} is for one system, outside models/platform: {word.group()}")
    for directory in (ROOT / folder).glob("**"):
        if (count := sum(path.is_file() for path in directory.iterdir())) > MOST_FILES:
            faults.append(f"{directory.relative_to(ROOT)} has {count} files. Split it by job.")
sys.exit("\n".join(faults) or None)
