"""Prints catalogue.puml: every species and decoration in the headers, with the operations that it overrides."""

import re
import textwrap
from collections import defaultdict
from pathlib import Path

from headers import ROOT, Class, Headers

PATTERN_BASES = ("Species", "SnakeDecorator")
STAND_INS = ("Mannequin", "Probe")  # Helpers, which no game offers.
COLUMNS = 4  # Rows wrap here, so that the picture grows downward and its type keeps its size.
TRUNK, LEFT, GAP = 20, 52, 14
NOTE_LETTERS = 22
LEGEND = ["legend bottom", "    <#FFFFFF,#FFFFFF>|<#E3F1EC>      | The base of the classes below it |", "endlegend"]

Cell = Class | list[str]  # A card, or the lines of a note.


def families(headers: Headers, rows: list[str]) -> dict[str, dict[Path, list[Class]]]:
    """By base class, and then by header. Species come first, and headers in the order of their first rows."""
    def first_row(family: tuple[Path, list[Class]]) -> int:
        return min(rows.index(card.name) if card.name in rows else len(rows) for card in family[1])

    found: dict[str, dict[Path, list[Class]]] = defaultdict(lambda: defaultdict(list))
    for name in PATTERN_BASES:
        for card in headers.classes.values():
            ancestors = headers.lineage(card)[1:]
            if card.name not in STAND_INS and any(ancestor.name == name for ancestor in ancestors):
                found[ancestors[0].path][card.file].append(card)
    return {base: dict(sorted(files.items(), key=first_row)) for base, files in found.items()}


def rows_in(file: Path) -> list[str]:
    """The classes that it adds to the catalogue, in order."""
    return re.findall(r"add\w+<(?:\w+, )?(\w+)>", file.read_text(encoding="utf-8")) if file.exists() else []


def summary_of(header: Path) -> list[str]:
    """The first sentence of the comment above its namespace, as the lines of a note."""
    comment = re.search(r"^((?:// .*\n)+)namespace ", header.read_text(encoding="utf-8"), re.MULTILINE)
    words = " ".join(line[3:] for line in comment[1].splitlines()) if comment else ""
    return textwrap.wrap(re.split(r"(?<=\.) ", words)[0].replace('"', "'"), NOTE_LETTERS)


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


def cells_of(header: Path, cards: list[Class]) -> list[Cell]:
    summary = summary_of(header)
    return [summary, *cards] if summary else [*cards]


def columns_for(headers: Headers, families_cells: list[list[Cell]]) -> list[int]:
    """The x of each column's middle. All families share them, so that their boxes line up."""
    def width(cell: Cell) -> int:
        return width_of(cell.name, overrides_of(headers, cell)) if isinstance(cell, Class) else width_of("", cell) + 12

    middles, left = [], LEFT
    for column in range(COLUMNS):
        widest = max((width(cell) for cells in families_cells for cell in cells[column::COLUMNS]), default=0)
        middles.append(left + widest // 2)
        left += widest + GAP
    return middles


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

    bases = families(headers, rows_in(root / "core/snake/standard_catalogue.cpp"))
    columns = columns_for(headers, [cells_of(*family) for files in bases.values() for family in files.items()])

    y = 0
    for path, files in bases.items():
        base = alias_for(headers.classes[path])
        boxes.append(f"{declaration(headers, headers.classes[path], base)} #E3F1EC")
        places.append(f"' at {base} {width_of(headers.classes[path].name, []) * 2 // 5},{y}")
        y += 40
        for file, cards in files.items():
            boxes.append(f'package "{file.relative_to(root).as_posix()}" {{')
            y += 20
            cells = cells_of(file, cards)
            for start in range(0, len(cells), COLUMNS):
                y += 26
                places.append("' at")
                tallest = 0
                for cell, x in zip(cells[start:], columns):
                    if isinstance(cell, Class):
                        alias, lines = alias_for(cell), overrides_of(headers, cell)
                        boxes += [f"    {declaration(headers, cell, alias)} {{",
                                  *(f"        {line}" for line in lines), "    }"]
                        links += [f"' via x={x} y={y - 13} x={TRUNK}", f"{base} <|-- {alias}"]
                    else:
                        alias, lines = f"about_{len(used)}", cell
                        boxes.append('    note "' + "\\n".join(lines) + f'" as {alias}')
                    places[-1] += f" {alias} {x},{y}"
                    tallest = max(tallest, 14 * len(lines) + (32 if isinstance(cell, Class) else 12))
                y += tallest
            boxes.append("}")
            y += 26
        y += 10
    return "\n".join(["@startuml", "' Made by uml/draw from the headers in core/snake. Do not edit.",
                      "!include style.iuml", "title Every species and decoration, with the operations that it overrides",
                      *boxes, *links, *LEGEND, *places, f"' at legend {columns[-1]},0", "@enduml"])


if __name__ == "__main__":
    print(catalogue())
