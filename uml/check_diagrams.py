"""Fails if a diagram shows a class, base class or member that is not in the headers.

A diagram says which headers it is about in a comment such as `' headers: core/snake ui`.
"""

import json
import re
import subprocess
import sys
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent


class Headers:
    """The types in some headers, as Universal Ctags lists them."""

    def __init__(self, places: list[str]) -> None:
        self.bases: dict[str, set[str]] = {}
        self.members: dict[str, set[str]] = defaultdict(set)
        files = [str(file) for place in places for file in [ROOT / place, *(ROOT / place).rglob("*.h")] if file.is_file()]
        if not files:
            return
        command = ["ctags-universal", "--output-format=json", "--language-force=C++", "--kinds-C++=+p", "--fields=+i",
                   "-I", "Q_OBJECT", "-D", "signals=public", "-D", "slots=", "-f", "-", *files]
        for line in subprocess.run(command, check=True, capture_output=True, text=True).stdout.splitlines():
            tag = json.loads(line)
            if tag["kind"] in ("class", "struct", "enum", "typedef"):
                self.bases.setdefault(tag["name"], set()).update(re.findall(r"\w+", tag.get("inherits") or ""))
            self.members[tag.get("scope", "").split("::")[-1]].add(tag["name"])

    def has_member(self, owner: str, member: str) -> bool:
        return member in self.members[owner] or any(self.has_member(base, member) for base in self.bases.get(owner, ()))


def faults_in(source: str) -> Iterator[str]:
    scope = re.search(r"^' headers: (.*)$", source, re.MULTILINE)
    headers = Headers(scope[1].split() if scope else [])
    declared = re.findall(r"^(?:abstract class|class|interface|enum|participant) (\w+)[^{\n]*(?:\{([^}]*)\})?", source, re.MULTILINE)
    names = {name for name, _ in declared}
    for name, body in declared:
        if name not in headers.bases:
            yield f"there is no {name}"
        for member in re.findall(r"^\W*(\w+)", body, re.MULTILINE):
            if not headers.has_member(name, member):
                yield f"{name} has no {member}"

    links = r'^(\w+) (?:"[^"]*" )?(\S*[-.]\S*) (?:"[^"]*" )?(\w+)[ *]*(?:: (.*))?$'
    for left, arrow, right, label in re.findall(links, source if declared else "", re.MULTILINE):
        for name in {left, right} - names:
            yield f"{name} is linked, but not declared"
        base, derived = (left, right) if "<|" in arrow else (right, left)
        if "|" in arrow and base not in headers.bases.get(derived, ()):
            yield f"{derived} does not derive from {base}"
        # A call belongs to its receiver, but a signal (->>) and a field belong to the sender.
        if named := re.match(r"(\w+)\(|(\w+_)$", label):
            owner = right if named[1] and arrow != "->>" else left
            if not headers.has_member(owner, named[1] or named[2]):
                yield f"{owner} has no {named[1] or named[2]}"


def main() -> None:
    faults = [f"uml/{file.name}: {fault}" for file in sorted((ROOT / "uml").glob("*.puml"))
              for fault in faults_in(file.read_text(encoding="utf-8"))]
    if faults:
        sys.exit("\n".join(faults))


if __name__ == "__main__":
    main()
