#!/usr/bin/env python3
"""Runs every suite with the guide's snake and cards in the standard catalogue. It needs a finished build in build/.

First it makes a student's mistakes in that code, and checks that the compiler names each.
The source tree is left alone: the build is pointed at a copy of the catalogue, and back afterwards.
"""

import re
import subprocess
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent


# The guide's text, a mistake to put in its place, and what the compiler must then say.
MISTAKES = [
    ("    using AddingDecorator::AddingDecorator;\n", "", "A card needs this line after public"),
    ("class LuckyTie final : public SnakeDecorator {", "class LuckyTie final : public SnakeDecorator { mutable int n = 0;", "use count()"),
    ('    Label label() const override { return {"portfolio", "Portfolio"}; }\n', "", "A card must override"),
    ("* 2.5_x; }\n    Percent offerTime", "* 2.5; }\n    Percent offerTime", "2.5_x"),
    ("chance(*this, 25)", "chance(*this, 0.25)", "a whole percentage"),
]


def check_mistakes(source: str) -> None:
    for right, wrong, _ in MISTAKES:
        if right not in source:
            raise ValueError(f"the guide no longer has: {right}")
        source = source.replace(right, wrong)
    command = ["c++", "-std=c++20", "-fsyntax-only", "-I.", "-xc++", "-"]
    said = subprocess.run(command, input=source, cwd=ROOT, text=True, capture_output=True, check=False).stderr
    failures = "".join(line for line in said.splitlines() if "static assertion failed" in line)
    for _, _, advice in MISTAKES:
        if advice not in failures:
            raise ValueError(f"the compiler does not say: {advice}\n{said}")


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
    check_mistakes(extended_catalogue())
    copy = ROOT / "build/guide_catalogue.cpp"
    copy.write_text(extended_catalogue(), encoding="utf-8")
    use_catalogue(copy)
    try:
        subprocess.run([ROOT / "tests/run"], check=True)
    finally:
        use_catalogue("")


if __name__ == "__main__":
    main()
