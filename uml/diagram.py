"""What a PlantUML source claims: its boxes, their members, and the links between them."""

import re
from dataclasses import dataclass

BOX = re.compile(r'^ *(abstract class|class|interface|enum|participant|object) '
                 r'(?:"([^"]*)" as )?(\w+)([^{\n]*)(?:\{\n(.*?)^ *\})?', re.MULTILINE | re.DOTALL)
LINK = re.compile(r"^(?:' via (.*)\n)?"
                  r' *(\w+|\[) ?(?:"([^"]*)" )?([<|*o]*[-.]+(?:\[\w+\]|left|right|up|down)?[-.]*[|>*o]*) ?'
                  r'(?:"([^"]*)" )?(\w+|\])[ *+-]*(?:: ?(.*))?$', re.MULTILINE)
MEMBER = re.compile(r'^ *(?:abstract class|class|interface|enum|package|note) (?:"[^"]*" as )?(\w+)', re.MULTILINE)


@dataclass(frozen=True)
class Box:
    keyword: str
    name: str  # In the code. For `top : Internship`, the class.
    stereotypes: list[str]
    lines: list[str]
    source: str


@dataclass(frozen=True)
class Link:
    """Turned so that the whole, the sender or the derived class is the source."""

    source: str
    arrow: str
    target: str
    start: str  # The multiplicity at the source.
    end: str  # The multiplicity and the role at the target.
    label: str
    via: str


@dataclass(frozen=True)
class Group:
    """A package that shows what it holds."""

    name: str
    alias: str
    members: list[str]


class Diagram:
    def __init__(self, source: str) -> None:
        def found(pattern: str) -> list[re.Match[str]]:
            return list(re.finditer(pattern, source, re.MULTILINE))

        self.title = "".join(title[1] for title in found(r"^title (.*)$"))
        self.headers = [place for line in found(r"^' headers: (.*)$") for place in line[1].split()]
        self.notes = {note[1]: note[0] for note in found(r'^ *note ".*" as (\w+)$')}
        self.legend = "".join(legend[0] for legend in found(r"^legend.*\n(?: .*\n)*endlegend"))
        self.packages = {package[2]: package[1] for package in found(r'^ *package "(.*)" as (\w+)')}
        self.places = {alias: (int(x), int(y)) for line in found(r"^' at .*$")
                       for alias, x, y in re.findall(r"(\w+) (\d+),(\d+)", line[0])}
        self.groups = [Group(package[1], package[2] or "", MEMBER.findall(package[3]))
                       for package in found(r'^package "(.*)"(?: as (\w+))? \{\n((?: .*\n)*)\}')]

        self.boxes: dict[str, Box] = {}
        for box in BOX.finditer(source):
            keyword, title, alias, rest, body = box.groups("")
            name = re.split(r"(?<!:): ", re.sub(r"</?u>", "", title))[-1].partition("<")[0] or alias
            lines = [" ".join(line.split()) for line in body.splitlines() if line.strip()]
            self.boxes[alias] = Box(keyword, name, re.findall(r"<<(\w+)>>", rest), lines, box[0])

        self.links: list[Link] = []
        for via, left, start, arrow, end, right, label in LINK.findall(source):
            if arrow.startswith("<") or arrow.endswith(("*", "o")):
                left, start, end, right = right, end, start, left
            if "hidden" not in arrow:
                arrow = re.sub(r"left|right|up|down|\[\w+\]", "", arrow)
                self.links.append(Link(left, arrow, right, start, end, label.strip(), via))
