#!/usr/bin/env python3
"""Checks the code of the guide and the lab. It needs a finished build in build/.

First it makes a student's mistakes, and checks that the compiler or the lab's tests name each. Then it runs every suite
with the guide's cards and the lab's model answers in the catalogue.
The source tree is left alone: the build is pointed at a copy of the catalogue, and back afterwards.
"""

import re
import subprocess
import tempfile
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
MY_CARDS = '#include "core/snake/my_cards.h"\n'
ROWS_BEGIN = "inline void addMyCards(Catalogue& catalogue) {\n"
EXERCISES = 5

# The right text, a mistake to put in its place, and what must then be said.
Mistake = tuple[str, str, str]
COMPILER_MISTAKES: list[Mistake] = [
    ("    using AddingDecorator::AddingDecorator;\n", "", "A card needs this line after public"),
    ("class LuckyTie final : public SnakeDecorator {", "class LuckyTie final : public SnakeDecorator { mutable int n = 0;", "use count()"),
    ('    Label label() const override { return {"portfolio", "Portfolio"}; }\n', "", "A card must override"),
    ("* 2.5_x; }\n    Percent offerTime", "* 2.5; }\n    Percent offerTime", "2.5_x"),
    ("Viper final : public Species", "Viper final : Species", "write : public Species"),
    ("Canteen final : public SnakeDecorator", "Canteen final : SnakeDecorator", "write : public SnakeDecorator"),
    ("chance(*this, 25)", "chance(*this, 0.25)", "a whole percentage"),
]
# One for each exercise, in order.
WRONG_ANSWERS: list[Mistake] = [
    ("    Percent hunger() const override { return 120; }\n", "", "Mamba's hunger should be 120, but it is 100."),
    ("wrapped().speed() + 10", "110", "should be 135, but it is 110."),
    ("Hackathon final : public AddingDecorator {\npublic:\n    using AddingDecorator::AddingDecorator;",
     "Hackathon final : public SnakeDecorator {\npublic:\n    using SnakeDecorator::SnakeDecorator;",
     "Derive Hackathon from AddingDecorator."),
    ("        wrapped().onOffer(now);\n        if (now.stamina", "        if (now.stamina", "Call wrapped().onOffer(now) exactly once"),
    ("-count()", "-1", "after two offers and a meal should be 1, but it is 2."),
]


def text_of(file: str) -> str:
    return (ROOT / file).read_text(encoding="utf-8")


def replaced(source: str, old: str, new: str) -> str:
    if old not in source:
        raise ValueError(f"this text is gone from the guide, the model answers or the catalogue: {old}")
    return source.replace(old, new)


def with_mistakes(source: str, mistakes: list[Mistake]) -> str:
    for right, wrong, _ in mistakes:
        source = replaced(source, right, wrong)
    return source


def catalogue_with(my_cards: str) -> str:
    """The standard catalogue, with this text in place of my_cards.h."""
    source = replaced(text_of("core/snake/standard_catalogue.cpp"), MY_CARDS, "")
    return replaced(source, "namespace jobhunt::snake {", my_cards.replace("#pragma once", "") + "namespace jobhunt::snake {")


def with_the_guides_cards(my_cards: str) -> str:
    blocks = re.findall(r"```cpp\n(.*?)```", text_of("uml/README.md"), re.DOTALL)
    classes = "".join(block for block in blocks if block.startswith("class "))
    rows = "".join(block for block in blocks if block.startswith("catalogue."))
    if not (classes and rows):
        raise ValueError("the guide has no classes or no rows")
    return replaced(my_cards, ROWS_BEGIN, classes + ROWS_BEGIN + rows)


def use_catalogue(source: str | None) -> None:
    """None is the standard one."""
    copy = ROOT / "build/guide_catalogue.cpp"
    if source:
        copy.write_text(source, encoding="utf-8")
    subprocess.run(["cmake", "-B", "build", f"-DJOBHUNT_CATALOGUE={copy if source else ''}"], cwd=ROOT, check=True,
                   stdout=subprocess.DEVNULL)


def check_pattern() -> None:
    """The lab's own command builds pattern.cpp, and the output is the one that the lab shows."""
    lab = text_of("uml/lab.md")
    command = re.findall(r"^c\+\+ .*", lab, re.MULTILINE)[0]
    with tempfile.TemporaryDirectory() as folder:
        (Path(folder) / "uml").symlink_to(ROOT / "uml")
        output = subprocess.run(command, shell=True, cwd=folder, check=True, text=True, stdout=subprocess.PIPE).stdout
    if f"```text\n{output}```" not in lab:
        raise ValueError(f"the lab does not show what pattern.cpp prints:\n{output}")


def check_compiler(source: str) -> None:
    command = ["c++", "-std=c++20", "-fsyntax-only", "-I.", "-xc++", "-"]
    said = subprocess.run(command, input=with_mistakes(source, COMPILER_MISTAKES), cwd=ROOT, text=True, capture_output=True,
                          check=False).stderr
    failures = "".join(line for line in said.splitlines() if "static assertion failed" in line)
    for _, _, advice in COMPILER_MISTAKES:
        if advice not in failures:
            raise ValueError(f"the compiler does not say: {advice}\n{said}")


def check_lab(my_cards: str, verdict: str | None, advice: list[str]) -> None:
    """With this my_cards.h, ctest gives every exercise the verdict, and all the advice is given. None: it does not compile."""
    use_catalogue(catalogue_with(my_cards))
    said = subprocess.run([ROOT / "tests/run", "-R", "lab/"], text=True, stdout=subprocess.PIPE, stderr=subprocess.STDOUT,
                          check=False).stdout
    verdicts = re.findall(r"Test +#\d+: lab/\w+ \.+\W*(\w+)", said)
    if verdicts != ([verdict] * EXERCISES if verdict else []) or not all(words in said for words in advice):
        raise ValueError(f"each exercise should be {verdict}, with the advice {advice}:\n{said}")


def main() -> None:
    answers = text_of("tests/lab/model_answers.h")
    check_pattern()
    check_compiler(catalogue_with(with_the_guides_cards(answers)))
    try:
        check_lab("namespace jobhunt::snake { void addMyCards(Catalogue&) {} } // class Mamba\n", "Skipped", [])
        check_lab(replaced(answers, ROWS_BEGIN, ROWS_BEGIN + "return;"), "Failed", ["Mamba has no row.", "Momentum has no row."])
        check_lab(replaced(answers, "wrapped().speed()", "speed()"), None, ["error: infinite recursion"])
        check_lab(with_mistakes(answers, WRONG_ANSWERS), "Failed", [advice for _, _, advice in WRONG_ANSWERS])
        check_lab(with_the_guides_cards(answers), "Passed", [])
        subprocess.run([ROOT / "tests/run"], check=True)
    finally:
        use_catalogue(None)


if __name__ == "__main__":
    main()
