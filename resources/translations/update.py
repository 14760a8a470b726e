"""Brings each jobhunt_*.ts up to date with the source. With --check it changes nothing.

Either way it fails on a string without a translation, or one whose %1 to %9 and %n differ from the original's.
It also fails on a plural that is not a Message: only there do the English forms need no translation file.
"""

import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path
from xml.etree import ElementTree

HERE = Path(__file__).resolve().parent


def placeholders_in(text: str) -> set[str]:
    return set(re.findall(r"%[\dn]", text))


def fault_of(message: ElementTree.Element, context: str) -> str | None:
    source = message.findtext("source", "")
    is_plural = message.get("numerus") == "yes"
    forms = [form.text or "" for form in message.iter("numerusform" if is_plural else "translation")]
    if (is_plural or "(s)" in source) and not (is_plural and context.endswith("Message")):
        return "a plural needs Message::tr(text, nullptr, count)"
    if not all(forms) or message.find("translation[@type='unfinished']") is not None:
        return "not translated"
    if any(placeholders_in(form) != placeholders_in(source) for form in forms):
        return "the placeholders differ"
    return None


def faults_in(file: Path) -> list[str]:
    # lupdate sometimes loses track of a namespace, and Qt would then look for the translation in vain.
    contexts = [context.findtext("name", "") for context in ElementTree.parse(file).iter("context")]
    faults = [f"lupdate did not find the namespace of {name}" for name in contexts
              if not name.startswith("jobhunt::") and name not in ("QObject", "Message")]
    for context in ElementTree.parse(file).iter("context"):
        for message in context.iter("message"):
            if fault := fault_of(message, context.findtext("name", "")):
                faults.append(f"{fault}: {message.findtext('source')}")
    return faults


def update(file: Path) -> None:
    lupdate = shutil.which("lupdate", path="/usr/lib/qt6/bin") or "lupdate"
    root = HERE.parent.parent
    # Its warnings are about core's Message, which has a tr() but is no QObject.
    subprocess.run([lupdate, "-I", root, root / "core", root / "ui", "-locations", "none", "-no-obsolete", "-ts", file],
                   check=True, capture_output=True)


def main() -> None:
    faults: list[str] = []
    with tempfile.TemporaryDirectory() as scratch:
        for file in sorted(HERE.glob("jobhunt_*.ts")):
            if "--check" in sys.argv:
                file = Path(shutil.copy(file, scratch))
            update(file)
            faults += [f"{file.name}: {fault}" for fault in faults_in(file)]
    if faults:
        sys.exit("\n".join(faults))


if __name__ == "__main__":
    main()
