"""render.py FOLDER SOURCE...: draws each source into the folder.

Graphviz lays a class diagram out too wide to print, with lines through its role names. So where a source gives
its boxes places, PlantUML draws each box alone, and sheet.py puts them together.
"""

import os
import subprocess
import sys
from pathlib import Path

from diagram import Diagram
from plain_svg import plain
from sheet import sheet

PLANTUML = ["plantuml", "-charset", "UTF-8", "-tsvg", "-nometadata", "-pipe"]


def plantuml(sources: list[str]) -> list[str]:
    """All in one run, since Java is slow to start."""
    run = subprocess.run(PLANTUML, input="\n".join(sources), capture_output=True, encoding="utf-8", check=False,
                         cwd=Path(__file__).parent, env={**os.environ, "JAVA_TOOL_OPTIONS": "-Djava.awt.headless=true"})
    pictures = [plain(picture).strip() + "</svg>\n" for picture in run.stdout.split("</svg>")[:-1]]
    if run.returncode or len(pictures) != len(sources):
        titles = [Diagram(source).title for source, picture in zip(sources, pictures) if "Syntax Error" in picture]
        sys.exit("\n".join([run.stderr.strip(), *(f'PlantUML cannot read "{title}"' for title in titles if title)]))
    return pictures


def boxes_of(diagram: Diagram) -> dict[str, str]:
    declarations = {alias: box.source for alias, box in diagram.boxes.items()} | diagram.notes
    if diagram.legend:
        declarations["legend"] = diagram.legend
    return {alias: f"@startuml\n!include style.iuml\n{declaration}\n@enduml" for alias, declaration in declarations.items()}


def main(folder: Path, files: list[Path]) -> None:
    sources = {file: file.read_text(encoding="utf-8") for file in files}
    diagrams = {file: Diagram(source) for file, source in sources.items()}
    # A source with places is drawn whole as well, which proves that it is still PlantUML.
    wanted = [*sources.values(), *(box for each in diagrams.values() if each.places for box in boxes_of(each).values())]
    drawn = dict(zip(wanted, plantuml(wanted)))
    faults = []
    for file, diagram in diagrams.items():
        picture = drawn[sources[file]]
        try:
            if diagram.places:
                picture = sheet(diagram, {alias: drawn[box] for alias, box in boxes_of(diagram).items()})
            (folder / f"{file.stem}.svg").write_text(picture, encoding="utf-8")
        except ValueError as fault:
            faults.append(f"uml/{file.name}: {fault}")
    if faults:
        sys.exit("\n".join(faults))


if __name__ == "__main__":
    main(Path(sys.argv[1]), [Path(name) for name in sys.argv[2:]])
