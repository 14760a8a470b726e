"""Prints catalogue.puml: every species and decoration in the headers, with the operations that it overrides."""

from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

from headers import ROOT, Class, Headers

PATTERN_BASES = ("Species", "SnakeDecorator")
WIDTH = 1000  # Rows wrap here, so that the picture grows downward and its type keeps its size.
TRUNK, LEFT, GAP = 20, 52, 14


def families(headers: Headers) -> dict[str, dict[Path, list[Class]]]:
    """By base class, and then by header. Species come first, and short headers before long ones."""
    found: dict[str, dict[Path, list[Class]]] = defaultdict(lambda: defaultdict(list))
    for name in PATTERN_BASES:
        for card in headers.classes.values():
            ancestors = headers.lineage(card)[1:]
            if any(ancestor.name == name for ancestor in ancestors):
                found[ancestors[0].path][card.file].append(card)
    return {base: dict(sorted(files.items(), key=lambda file: len(file[1]))) for base, files in found.items()}


def overrides_of(headers: Headers, card: Class) -> list[str]:
    virtual = {member.name for ancestor in headers.lineage(card)[1:] for member in ancestor.members
               if "virtual" in member.properties}
    lines = [str(member) for member in card.members if member.name in virtual]
    has_more = any(member.type and member.name not in virtual for member in card.members)
    return [*lines, "{method} …"] if has_more else lines


def width_of(name: str, lines: list[str]) -> int:
    """No less than PlantUML will make it. Capitals, m and w are the wide letters, and the name is bold."""
    def length(words: str) -> float:
        return sum(12 if letter in "MWmw" else 4 if letter in " iljI.,:" else 9.5 if letter.isupper() else 7.4
                   for letter in words)
    return round(max([1.2 * length(name), *map(length, lines)])) + 8


def rows_of(headers: Headers, cards: list[Class]) -> Iterator[list[tuple[Class, int]]]:
    """Each class with the x of its middle."""
    row: list[tuple[Class, int]] = []
    left = LEFT
    for card in cards:
        width = width_of(card.name, overrides_of(headers, card))
        if row and left + width > WIDTH:
            yield row
            row, left = [], LEFT
        row.append((card, left + width // 2))
        left += width + GAP
    yield row


def declaration(headers: Headers, real: Class, alias: str) -> str:
    keyword = "abstract class" if headers.is_abstract(real) else "class"
    return f"{keyword} {alias}" if alias == real.name else f'{keyword} "{real.name}" as {alias}'


def catalogue(root: Path = ROOT) -> str:
    headers = Headers([root / "core/snake"])
    boxes: list[str] = []
    links: list[str] = []
    places: list[str] = []
    used: list[str] = []

    def alias_for(real: Class) -> str:
        """A class that is both derived and a base is shown twice."""
        used.append(real.name)
        return real.name if used.count(real.name) == 1 else f"{real.name}_{used.count(real.name)}"

    y = 0
    for path, files in families(headers).items():
        base = alias_for(headers.classes[path])
        boxes.append(f"{declaration(headers, headers.classes[path], base)} #E3F1EC")
        places.append(f"' at {base} {width_of(headers.classes[path].name, []) * 2 // 5},{y}")
        y += 40
        for file, cards in files.items():
            boxes.append(f'package "{file.relative_to(root).as_posix()}" {{')
            y += 20
            for row in rows_of(headers, cards):
                y += 26
                places.append("' at")
                for card, x in row:
                    alias = alias_for(card)
                    boxes += [f"    {declaration(headers, card, alias)} {{",
                              *(f"        {line}" for line in overrides_of(headers, card)), "    }"]
                    links += [f"' via x={x} y={y - 13} x={TRUNK}", f"{base} <|-- {alias}"]
                    places[-1] += f" {alias} {x},{y}"
                y += 32 + 14 * max(len(overrides_of(headers, card)) for card, _ in row)
            boxes.append("}")
            y += 26
        y += 10
    return "\n".join(["@startuml", "' Made by uml/draw from the headers in core/snake. Do not edit.",
                      "!include style.iuml", "title Every species and decoration, with the operations that it overrides",
                      *boxes, *links, *places, "@enduml"])


if __name__ == "__main__":
    print(catalogue())
