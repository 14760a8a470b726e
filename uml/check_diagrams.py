"""Fails if a diagram says something that the headers do not.

A diagram names its headers in a comment such as `' headers: core/snake ui`. architecture.md lists what is compared.
"""

import re
import sys
from collections.abc import Iterator
from itertools import permutations, product
from pathlib import Path

from diagram import Box, Diagram, Link
from headers import ROOT, Class, Headers, Member

OMITTED = "…"


class Check:
    """One diagram against its headers."""

    def __init__(self, source: str, root: Path) -> None:
        self.diagram = Diagram(source)
        self.root = root
        self.places = [root / place for place in self.diagram.headers]
        self.headers = Headers(self.places)
        self.classes: dict[str, Class] = {}
        self.colours = sorted(set(re.findall(r"#[0-9A-Fa-f]{6}\b", source)))

    def faults(self) -> Iterator[str]:
        yield from (f"there is no {place.name}" for place in self.places if not place.exists())
        folders = map(folder_of, self.diagram.packages)
        yield from (f"there is no {folder}" for folder in folders if not (self.root / folder).is_dir())
        yield from (f"the legend does not explain {colour}" for colour in self.colours if colour not in self.diagram.legend)
        for alias, box in self.diagram.boxes.items():
            found = self.headers.named(box.name)
            if len(found) == 1:
                self.classes[alias] = self.headers.behind(found[0])
            elif found:
                yield f"{box.name} could be {' or '.join(each.path for each in found)}"
            else:
                yield f"there is no {box.name}"
        for alias, real in self.classes.items():
            box = self.diagram.boxes[alias]
            if box.keyword not in ("participant", "object"):
                yield from self.kind_faults(box, real)
                yield from self.member_faults(box, real)
                yield from self.omission_faults(alias, real)
        for link in self.diagram.links:
            yield from self.link_faults(link)
        for group in self.diagram.groups:
            yield from self.missing_dependencies([alias for alias in group.members if alias in self.diagram.packages])

    def kind_faults(self, box: Box, real: Class) -> Iterator[str]:
        keyword = ("enum" if real.kind == "enum" else "interface" if self.headers.is_interface(real)
                   else "abstract class" if self.headers.is_abstract(real) else "class")
        stereotype = {"enum": "enumeration", "interface": "interface"}.get(keyword)
        if box.keyword != keyword:
            yield f"{box.name} is drawn as `{box.keyword}`, but is `{keyword}`"
        elif stereotype and stereotype not in box.stereotypes:
            yield f"{box.name} lacks <<{stereotype}>>"

    def member_faults(self, box: Box, real: Class) -> Iterator[str]:
        for line in box.lines:
            if OMITTED in line:
                continue
            name = name_in(line)
            members = [member for member in real.members if member.name == name]
            truths = [str(member) for member in members]
            if not truths:
                yield f"{box.name} has no {name}"
            elif not any(line_fits(line, member) for member in members):
                yield f"{box.name} shows `{line}`, but has `{'` and `'.join(truths)}`"

    def omission_faults(self, alias: str, real: Class) -> Iterator[str]:
        box = self.diagram.boxes[alias]
        if not box.lines or any(OMITTED in line for line in box.lines):
            return
        shown = {name_in(line) for line in box.lines}
        shown |= {link.end.split()[-1].lstrip("+#-") for link in self.diagram.links if link.source == alias and link.end}
        for member in real.members:
            routine = member.name.lstrip("~") == real.name or member.name.startswith("operator")
            if member.visibility == "+" and not routine and member.name not in shown:
                yield f"{box.name} leaves out `{member}` without {OMITTED}"

    def link_faults(self, link: Link) -> Iterator[str]:
        known = {*self.diagram.boxes, *self.diagram.notes, *self.diagram.packages, "[", "]"}
        yield from (f"{end} is linked, but not declared" for end in (link.source, link.target) if end not in known)
        source, target = self.classes.get(link.source), self.diagram.boxes.get(link.target)
        if link.source in self.diagram.packages and link.target in self.diagram.packages:
            if not self.includes(link.source, link.target):
                yield f"{folder_of(link.source)} includes nothing from {folder_of(link.target)}"
        if not target:
            return
        if target.keyword == "participant":
            yield from self.message_faults(link)
        elif not source:
            return
        elif "|" in link.arrow:
            if target.name.rpartition("::")[2] not in source.bases:
                yield f"{source.name} does not derive from {target.name}"
            elif ("." in link.arrow) != (target.keyword == "interface" and not self.headers.is_interface(source)):
                yield f"{source.name} to {target.name}: only a class that realises an interface has a dashed line"
        elif source.kind == "typedef":
            if not re.search(rf"\b{target.name}\b", source.alias_of):
                yield f"{source.name} holds no {target.name}"
        elif "." not in link.arrow:
            yield from self.role_faults(link, source, target)

    def role_faults(self, link: Link, source: Class, target: Box) -> Iterator[str]:
        end = re.fullmatch(r"(?:(\S+) +)?([-+#]) ?(\w+)", link.end)
        if not end:
            yield f"the link from {source.name} to {target.name} needs an end such as \"1 -name_\""
            return
        multiplicity, visibility, role = end.groups()
        member = next((each for each in self.headers.members_of(source) if each.name == role), None)
        if not member or member.parameters is not None:
            yield f"{source.name} has no {role}"
            return
        held, _, count = member.type.rstrip("]").partition("[")
        if keyed := re.fullmatch(r"map<\w+, (\w+)>", held):
            held, count = keyed[1], "*"
        held = held.partition("<")[0]  # A template's box has its parameters in the corner.
        # An object may be of a derived class, where a class diagram must show the member's own type.
        real = self.classes.get(link.target)
        is_object = target.keyword == "object"
        types = [each.name for each in self.headers.lineage(real)] if real and is_object else [target.name]
        # A nested class that adds no member to its base may be drawn as that base.
        types += [each.name for each in self.headers.named(f"{source.name}::{held}")
                  if each.bases == [target.name] and not each.members]
        if visibility != member.visibility or held not in [name.rpartition("::")[2] for name in types]:
            yield f"{source.name} shows `{visibility} {role} : {target.name}`, but has `{member}`"
        elif not is_object and not multiplicity_fits(multiplicity or "", count, member.cpp_type):
            yield f"{source.name}'s {role} is `{member.cpp_type}`, which is not \"{multiplicity or ''}\""
        # Qt's objects are owned through plain pointers, by their parents.
        has_parent = real and any(base.startswith("Q") for each in self.headers.lineage(real) for base in each.bases)
        if "*" in link.arrow and re.search(r"&|shared_ptr" if has_parent else r"[&*]|shared_ptr", member.cpp_type):
            yield f"{source.name} does not own {role}, which is `{member.cpp_type}`"

    def message_faults(self, link: Link) -> Iterator[str]:
        call = re.match(r"(?:«\w+» )?(\w+)\(", link.label)
        # A call belongs to its receiver, but a signal (->>) to its sender. A dashed arrow is a reply.
        owner = self.classes.get(link.source if ">>" in link.arrow else link.target)
        if call and owner and "--" not in link.arrow:
            if all(member.name != call[1] for member in self.headers.members_of(owner)):
                yield f"{owner.name} has no {call[1]}"

    def includes(self, source: str, target: str) -> bool:
        files = [file for pattern in ("*.h", "*.cpp") for file in (self.root / folder_of(source)).rglob(pattern)]
        return any(f'#include "{folder_of(target)}/' in file.read_text(encoding="utf-8") for file in files)

    def missing_dependencies(self, packages: list[str]) -> Iterator[str]:
        """Where a package shows dependencies among its parts, every include must follow from them."""
        drawn = {(link.source, link.target) for link in self.diagram.links if {link.source, link.target} <= {*packages}}
        for middle, source, target in product(packages, repeat=3):
            if {(source, middle), (middle, target)} <= drawn:
                drawn.add((source, target))
        for source, target in permutations(packages, 2):
            if drawn and (source, target) not in drawn and self.includes(source, target):
                yield f"{folder_of(source)} includes from {folder_of(target)}, but no line leads there"


def folder_of(package: str) -> str:
    return package.replace("_", "/")


def name_in(line: str) -> str:
    return re.split(r"\(| :", re.sub(r"^[-+#] ?|\{\w+\} ?|«\w+» ?", "", line))[0]


def line_fits(line: str, member: Member) -> bool:
    """UML reads a lone word as a parameter's name, so a diagram may name one that the header does not."""
    drawn = re.sub(r"«\w+» | \{readOnly\}", "", line)
    for parameter in member.parameters or ():
        if " : " not in parameter:
            drawn = re.sub(rf"\w+ : {re.escape(parameter)}(?=[,)])", parameter, drawn, count=1)
    return drawn == str(member)


def multiplicity_fits(drawn: str, count: str, cpp_type: str) -> bool:
    """The type cannot say how long a list gets, or whether a pointer may be null."""
    if count == "*":
        return bool(re.fullmatch(r"(\d+\.\.)?\*|\d+\.\.([2-9]|\d\d+)|[2-9]|\d\d+", drawn))
    if count:
        return drawn == count
    return drawn == "1" or (drawn == "0..1" and bool(re.search(r"\*|_ptr|Pointer", cpp_type)))


def faults_in(source: str, root: Path = ROOT) -> list[str]:
    return list(Check(source, root).faults())


def main() -> None:
    # The catalogue is made from the headers, so it can only be stale, which uml/draw sees for itself.
    faults = [f"uml/{file.name}: {fault}" for file in sorted((ROOT / "uml").glob("*.puml"))
              if file.stem != "catalogue" for fault in faults_in(file.read_text(encoding="utf-8"))]
    if faults:
        sys.exit("\n".join(faults))


if __name__ == "__main__":
    main()
