#!/usr/bin/env python3
"""Runs every suite with the guide's snake and cards in the standard catalogue. It needs a finished build in build/.

The source tree is left alone: the build is pointed at a copy of the catalogue, and back afterwards.
"""

import re
import subprocess
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent


def extended_catalogue() -> str:
    blocks = re.findall(r"```cpp\n(.*?)```", (ROOT / "uml/README.md").read_text(encoding="utf-8"), re.DOTALL)
    classes = "".join(block for block in blocks if block.startswith("class "))
    rows = "".join(block for block in blocks if block.startswith("catalogue."))
    source = (ROOT / "core/snake/standard_catalogue.cpp").read_text(encoding="utf-8")
    before, function, body = source.partition("Catalogue Catalogue::standard() {")
    if not (classes and rows and function and "return catalogue;" in body):
        raise ValueError("the guide or the catalogue is not laid out as expected")
    return before + classes + function + body.replace("return catalogue;", rows + "return catalogue;")


def use_catalogue(file: Path | str) -> None:
    subprocess.run(["cmake", "-B", "build", f"-DJOBHUNT_CATALOGUE={file}"], cwd=ROOT, check=True, stdout=subprocess.DEVNULL)


def main() -> None:
    copy = ROOT / "build/guide_catalogue.cpp"
    copy.write_text(extended_catalogue(), encoding="utf-8")
    use_catalogue(copy)
    try:
        subprocess.run([ROOT / "tests/run"], check=True)
    finally:
        use_catalogue("")


if __name__ == "__main__":
    main()
