"""Fills a folder with first inputs for fuzz_readers.cpp: seed_fuzzer.py PROGRAM FOLDER."""
import json
import shutil
import subprocess
import sys
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parents[2]
FLOOR = str(ROOT / "resources/floors/campus/quad.txt")
# A game's options, and how many hints to follow.
GAMES = [
    (["snake"], 120),
    (["snake", "--rules", "career", "--snake", "cobra"], 120),
    (["snake", "--rules", "ladder"], 30),
    (["snake", "--rules", "ladder", "--level", "easy", "--snake", "boa"], 500),
    (["snake", "--board", FLOOR], 30),
    (["snake", "--rivals", "easy"], 150),
    (["snake", "--rivals", "human,hard:boa,medium"], 150),
    (["quest", "--size", "small"], 20),
    (["quest", "--size", "small", "--level", "easy"], 20),
    (["quest", "--level", "hard"], 200),
    (["gems"], 10),
    (["gems", "--opponent", "medium", "--level", "easy"], 100),
]


def play(program: str, options: list[str], hints: int, stem: Path) -> None:
    call = [program, "console", *options, "--seed", "1", "--json", "--save", f"{stem}.jobhunt"]
    with subprocess.Popen(call, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as game:
        commands: list[str] = []

        def next_state() -> Any:
            assert game.stdout
            return json.loads(game.stdout.readline())

        def send(command: str) -> Any:
            commands.append(command)
            print(command, file=game.stdin, flush=True)
            return next_state()

        state = next_state()
        stem.with_suffix(".code").write_text(state.get("code", ""))
        for x, y in state.get("doors", [])[:1]:
            send(f"mark {x} {y} open")
        for count in range(hints):
            if not (hint := send("hint").get("hint")):
                break
            send(hint)
            if count == 3:
                send("undo")
                send("redo")
        stem.with_suffix(".commands").write_text(" ".join(dict.fromkeys(sorted(commands, key=len)[::-1]))[:64])


def main(program: str, folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    for index, (options, hints) in enumerate(GAMES):
        play(program, options, hints, folder / f"game-{index}")
    for game in ("quest", "gems"):
        size = ["--size", "small"] if game == "quest" else []
        board = subprocess.check_output([program, "deal", game, "--seed", "1", *size], text=True)
        for index, between in enumerate(["", " ", ",", "\t", " | "]):
            rows = [between.join(row) for row in board.splitlines()]
            (folder / f"{game}-{index}.txt").write_text("\n".join(rows))
    for file in [*ROOT.glob("resources/floors/*/*.txt"), *ROOT.glob("tests/playthroughs/*.jobhunt")]:
        if file.stat().st_size < 8000:  # A longer one takes seconds under the sanitizers.
            shutil.copy(file, folder)


if __name__ == "__main__":
    main(sys.argv[1], Path(sys.argv[2]))
