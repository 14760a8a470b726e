"""Brings each jobhunt_*.ts up to date with the source. With --check it changes nothing.

Either way it fails on a string without a translation, or one whose %1 to %9 differ from the original's.
"""

import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path
from xml.etree import ElementTree

HERE = Path(__file__).resolve().parent


def faults_in(file: Path) -> list[str]:
    # lupdate sometimes loses track of a namespace, and Qt would then look for the translation in vain.
    contexts = [context.findtext("name", "") for context in ElementTree.parse(file).iter("context")]
    faults = [f"lupdate did not find the namespace of {name}" for name in contexts
              if not name.startswith("jobhunt::") and name not in ("QObject", "Message")]
    for message in ElementTree.parse(file).iter("message"):
        source, translation = message.findtext("source", ""), message.findtext("translation", "")
        if not translation or message.find("translation[@type='unfinished']") is not None:
            faults.append(f"not translated: {source}")
        elif set(re.findall(r"%\d", source)) != set(re.findall(r"%\d", translation)):
            faults.append(f"the placeholders differ: {source}")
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
