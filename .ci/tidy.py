#!/usr/bin/env python3
"""Runs clang-tidy on every source file that has not already passed with the same content.

Needs the default preset built, for moc's output, and the lint preset configured.
"""

import hashlib
import json
import os
import re
import shlex
import subprocess
import sys
import tempfile
from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from pathlib import Path

TIDY = "clang-tidy-22"
GROUP_SIZE = 8
ROOT = Path(__file__).resolve().parent.parent
BUILD_DIRECTORY = ROOT / "build"
LINT_DIRECTORY = BUILD_DIRECTORY / "lint"
STAMP_DIRECTORY = Path(os.environ.get("XDG_CACHE_HOME", Path.home() / ".cache")) / "keepsmith" / "tidy"


@cache
def collect_sources(path):
    """Returns `path` and every project file that it includes, transitively."""
    names = re.findall(r'^#include "(.+)"', path.read_text(encoding="utf-8"), re.MULTILINE)
    return frozenset([path]).union(*(collect_sources(ROOT / n) for n in names if (ROOT / n).is_file()))


@cache
def get_standard_library_flags(compiler):
    """Returns the flags that make clang-tidy use the C++ standard library headers of `compiler`.

    By default it uses those of the system's GCC, which may be older.
    """
    command = [compiler, "-E", "-v", "-x", "c++", os.devnull]
    output = subprocess.run(command, capture_output=True, text=True, check=True).stderr
    directories = re.findall(r"^ (/.*/c\+\+(?:/.*)?)$", output, re.MULTILINE)
    return ["-nostdinc++", *(f"-isystem{path}" for path in directories if Path(path).is_dir())]


def get_flags(entry):
    """Returns the flags of a compilation database entry, without its `-o OUTPUT -c SOURCE`."""
    command = entry["command"].replace(str(LINT_DIRECTORY), str(BUILD_DIRECTORY))
    compiler, *flags = shlex.split(command)[:-4]
    return flags + get_standard_library_flags(compiler)


def get_stamp_path(entry, configuration):
    digest = hashlib.sha256((configuration + " ".join(get_flags(entry))).replace(str(ROOT), "").encode())
    for source in sorted(collect_sources(Path(entry["file"]))):
        digest.update(source.read_bytes())
    return STAMP_DIRECTORY / digest.hexdigest()


def check_group(group, configuration):
    """Checks the entries in `group`, and returns the number of clang-tidy runs with findings.

    Qt's headers dominate the run time, so the files are checked as one translation unit. If that
    does not compile, as when internal names collide, each half is checked separately.
    """
    header_filter = f"--header-filter=^{re.escape(str(ROOT))}/(app|editor|generators|model|packaging|qml|tests)/"
    with tempfile.NamedTemporaryFile("w", suffix=".cpp", dir=LINT_DIRECTORY) as unity_file:
        unity_file.writelines(f'#include "{entry["file"]}" // NOLINT\n' for entry in group)
        unity_file.flush()
        command = [TIDY, "--quiet", f"--config-file={ROOT}/.clang-tidy", header_filter, unity_file.name]
        result = subprocess.run(
            [*command, "--", *get_flags(group[0])], capture_output=True, text=True, check=False
        )
    if result.returncode == 0:
        for entry in group:
            get_stamp_path(entry, configuration).touch()
        return 0
    if len(group) == 1 or "clang-diagnostic-error" not in result.stdout:
        print(result.stdout or result.stderr, flush=True)
        return 1
    return check_group(group[::2], configuration) + check_group(group[1::2], configuration)


def group_entries(entries):
    """Yields groups of at most GROUP_SIZE entries that have identical flags."""
    by_flags = defaultdict(list)
    for entry in entries:
        by_flags[" ".join(get_flags(entry))].append(entry)
    for target_entries in by_flags.values():
        group_count = -(-len(target_entries) // GROUP_SIZE)
        yield from (target_entries[first::group_count] for first in range(group_count))


def main():
    STAMP_DIRECTORY.mkdir(parents=True, exist_ok=True)
    version = subprocess.check_output([TIDY, "--version"], text=True).splitlines()[0]
    configuration = version + (ROOT / ".clang-tidy").read_text(encoding="utf-8")
    entries = json.loads((LINT_DIRECTORY / "compile_commands.json").read_text(encoding="utf-8"))
    entries = [entry for entry in entries if BUILD_DIRECTORY not in Path(entry["file"]).parents]
    groups = group_entries(entry for entry in entries if not get_stamp_path(entry, configuration).exists())
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        failure_count = sum(pool.map(lambda group: check_group(group, configuration), groups))
    print(f"clang-tidy: {len(entries)} files, {failure_count} groups with findings")
    return 1 if failure_count else 0


if __name__ == "__main__":
    sys.exit(main())
