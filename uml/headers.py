"""The classes in some headers, as Universal Ctags lists them."""

import json
import re
import subprocess
from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path

from notation import split_list, uml_parameter, uml_type

ROOT = Path(__file__).resolve().parent.parent
VISIBILITY = {"public": "+", "protected": "#", "private": "-"}
CTAGS = ["ctags-universal", "--options=NONE", "--output-format=json", "--sort=no", "--language-force=C++",
         "--kinds-C++=+p", "--fields=+iaS", "--fields-C++=+{properties}",
         "-I", "Q_OBJECT", "-D", "signals=public", "-D", "slots=", "-f", "-"]


@dataclass(frozen=True)
class Member:
    name: str
    visibility: str
    type: str  # As a diagram writes it; empty for a constructor and an enumerator.
    cpp_type: str
    parameters: tuple[str, ...] | None  # None unless it is an operation.
    properties: frozenset[str]

    def __str__(self) -> str:
        """Its line in a diagram."""
        if self.parameters is None and not self.type:
            return self.name
        mark = "{abstract} " if "pure" in self.properties else "{static} " if "static" in self.properties else ""
        parameters = "" if self.parameters is None else f"({', '.join(self.parameters)})"
        return f"{self.visibility} {mark}{self.name}{parameters}" + (f" : {self.type}" if self.type else "")


@dataclass
class Class:
    path: str  # With its namespaces.
    kind: str  # class, struct, enum or typedef
    file: Path
    bases: list[str]
    alias_of: str
    members: list[Member] = field(default_factory=list)

    @property
    def name(self) -> str:
        return self.path.rpartition("::")[2]


class Headers:
    def __init__(self, places: Iterable[Path]) -> None:
        """A place is a file, or a folder with all the headers below it."""
        files = [file for place in places for file in [place, *sorted(place.rglob("*.h"))] if file.is_file()]
        listing = subprocess.run([*CTAGS, *files], check=True, capture_output=True, text=True).stdout if files else ""
        tags = [json.loads(line) for line in listing.splitlines()]
        for tag in tags:
            tag["scope"] = re.sub(r"(::)?__anon\w+", "", tag.get("scope", ""))
            tag["type"] = tag.get("typeref", "").partition(":")[2]
        aliases = {tag["name"]: tag["type"] for tag in tags if tag["kind"] == "typedef"}

        self.classes: dict[str, Class] = {}
        for tag in tags:
            if tag["kind"] in ("class", "struct", "enum", "typedef"):
                path = f"{tag['scope']}::{tag['name']}".removeprefix("::")
                bases = [uml_type(base, {}).partition("<")[0] for base in split_list(tag.get("inherits") or "")]
                self.classes[path] = Class(path, tag["kind"], Path(tag["path"]), bases, tag["type"])
        for tag in tags:
            if tag["kind"] in ("member", "function", "prototype", "enumerator") and tag["scope"] in self.classes:
                parameters = None
                if "signature" in tag:
                    listed = tag["signature"][1:].rpartition(")")[0]
                    parameters = tuple(uml_parameter(parameter, aliases) for parameter in split_list(listed))
                self.classes[tag["scope"]].members.append(Member(
                    tag["name"].replace("operator ", "operator"), VISIBILITY[tag.get("access", "public")],
                    uml_type(tag["type"], aliases), tag["type"], parameters,
                    frozenset(tag.get("properties", "").split(","))))

    def named(self, name: str) -> list[Class]:
        return [found for path, found in self.classes.items() if f"::{path}".endswith(f"::{name}")]

    def behind(self, alias: Class) -> Class:
        """For `using Moment = const Happening`, Happening. Anything else is itself."""
        found = self.named(alias.alias_of.removeprefix("const ")) if alias.kind == "typedef" else []
        return found[0] if len(found) == 1 else alias

    def lineage(self, derived: Class) -> list[Class]:
        """The class, and then its ancestors in these headers, nearest first."""
        bases = [base for name in derived.bases for base in self.named(name) if base.name != derived.name]
        return [derived, *(ancestor for base in bases for ancestor in self.lineage(base))]

    def members_of(self, owner: Class) -> list[Member]:
        """Its own and the inherited ones."""
        return [member for ancestor in self.lineage(owner) for member in ancestor.members]

    def is_abstract(self, owner: Class) -> bool:
        nearest = {member.name: member for member in reversed(self.members_of(owner))}
        return any("pure" in member.properties for member in nearest.values())

    def is_interface(self, owner: Class) -> bool:
        """No data, and no operation with a body."""
        return self.is_abstract(owner) and all(
            "pure" in member.properties for member in self.members_of(owner)
            if member.type and "delete" not in member.properties)
