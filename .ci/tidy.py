#!/usr/bin/env python3
"""Runs clang-tidy on each source that has not yet passed with the same text, headers and checks; --all on every one.

It takes each alone and without precompiled headers, and so also shows that each includes what it needs. It reads them as
clang does on a Mac, with libc++, and so is also the check of the syntax for that compiler and library.
"""

import hashlib
import os
import re
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
PASSED = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "jobhunt-tidy"
TIDY = "clang-tidy-22"
# Version 19 of libc++ still hides parts of C++20, as Apple's does.
WITH_LIBCXX = ["--extra-arg=-nostdinc++", "--extra-arg=-isystem/usr/lib/llvm-19/include/c++/v1"]


def output_of(*command: str) -> str:
    return subprocess.run(command, cwd=ROOT, check=True, stdout=subprocess.PIPE, text=True).stdout


@cache
def text_of(file: str) -> str:
    return (ROOT / file).read_text(encoding="utf-8")


def with_its_headers(source: str) -> set[str]:
    """The project's includes all start from its root."""
    files, waiting = set(), [source]
    while waiting:
        file = waiting.pop()
        if file not in files and (ROOT / file).is_file():
            files.add(file)
            waiting += re.findall(r'^#include "(.+?)"', text_of(file), re.MULTILINE)
    return files


def stamp_of(source: str, tools: str) -> Path:
    layer = Path(source).parts[0].replace("uml", "tests")  # The lab's pattern.cpp is built with the tests.
    inputs = [*sorted(with_its_headers(source)), ".clang-tidy", "CMakeLists.txt", f"{layer}/CMakeLists.txt"]
    return PASSED / hashlib.sha256((tools + "".join(file + text_of(file) for file in inputs)).encode()).hexdigest()


def passes(source: str, stamp: Path) -> bool:
    run = subprocess.run([TIDY, "-p", "build/tidy", "--quiet", *WITH_LIBCXX, source], cwd=ROOT, capture_output=True, text=True,
                         check=False)
    if run.returncode == 0:
        stamp.touch()
    print(source if run.returncode == 0 else run.stdout + run.stderr, flush=True)
    return run.returncode == 0


def main() -> None:
    tools = output_of(TIDY, "--version") + output_of("pkg-config", "--modversion", "Qt6Core") + " ".join(WITH_LIBCXX)
    sources = output_of("git", "ls-files", "--cached", "--others", "--exclude-standard", "*.cpp").splitlines()
    stamps = {source: stamp_of(source, tools) for source in sources if (ROOT / source).is_file()}
    due = {source: stamp for source, stamp in stamps.items() if "--all" in sys.argv or not stamp.exists()}
    print(f"{len(due)} of {len(stamps)} files to check", flush=True)
    if not due:
        return
    PASSED.mkdir(parents=True, exist_ok=True)
    output_of("cmake", "-B", "build/tidy", "-G", "Ninja", "-DJOBHUNT_UNITY=OFF", "-DCMAKE_DISABLE_PRECOMPILE_HEADERS=ON",
              "-DCMAKE_GLOBAL_AUTOGEN_TARGET=ON")
    output_of("cmake", "--build", "build/tidy", "--target", "autogen")  # moc's output
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        results = list(pool.map(passes, due, due.values()))
    if not all(results):
        sys.exit(f"clang-tidy found faults in {results.count(False)} of them.")


if __name__ == "__main__":
    main()
