#!/usr/bin/python3
"""Runs clang-tidy on the project's C++, or on the folders named as arguments.

Nearly all of clang-tidy's time goes to library headers, so the sources of each target are checked
as one unit, and those headers are read once for the target instead of once for each file.
"""

import json
import os
import shlex
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
BUILD = ROOT / "build"
OWN_FILES = f"^{ROOT}/(libs|world-server|viewer-agent|agent-node|services|cli|clients|tests)/"


def sources_of(file: Path) -> list[Path]:
    """The files that a compiled unit stands for: itself, or those that a unity unit includes."""
    if file.parent.name != "Unity":
        return [file]
    lines = file.read_text().splitlines()
    return [Path(line.split('"')[1]) for line in lines if line.startswith("#include")]


def units(folders: list[Path]) -> dict[tuple[str, ...], list[Path]]:
    """The sources under `folders`, grouped by their target and compiler flags."""
    groups: dict[tuple[str, ...], list[Path]] = {}
    for entry in json.loads((BUILD / "compile_commands.json").read_text()):
        words = shlex.split(entry["command"])
        target = words[words.index("-o") + 1].split(".dir/")[0]
        flags = [word for before, word in zip(words, words[1:])
                 if word.startswith(("-I", "-D", "-std", "-isystem")) or before == "-isystem"]
        for source in sources_of(Path(entry["file"])):
            if BUILD not in source.parents and any(f in source.parents for f in folders):
                groups.setdefault((target, *flags), []).append(source)
    return groups


def check(number: int, key: tuple[str, ...], sources: list[Path]) -> bool:
    unit = BUILD / "tidy" / f"{Path(key[0]).name}-{number}.cpp"
    unit.parent.mkdir(exist_ok=True)
    unit.write_text("".join(f'#include "{source}"\n' for source in sorted(sources)))
    result = subprocess.run(
        ["clang-tidy", "--quiet", f"--config-file={ROOT}/.clang-tidy",
         f"--header-filter={OWN_FILES}", str(unit), "--", *key[1:]],
        capture_output=True, text=True, check=False)
    if result.returncode != 0:
        print(result.stdout + result.stderr, flush=True)
    return result.returncode == 0


def main() -> int:
    groups = units([Path(name).resolve() for name in sys.argv[1:]] or [ROOT])
    if not groups:
        print("clang-tidy: the build has no source in those folders", file=sys.stderr)
        return 2
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        passed = list(pool.map(check, range(len(groups)), groups.keys(), groups.values()))
    print(f"clang-tidy: {sum(passed)} of {len(passed)} targets clean")
    return 0 if all(passed) else 1


if __name__ == "__main__":
    sys.exit(main())
