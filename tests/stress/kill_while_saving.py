"""Kills the program with SIGKILL at 200 random moments while it saves, and checks that a whole save is left.

    python3 tests/stress/kill_while_saving.py build/jobhunt

The console and the window write through the same function. The record is long, so that writing takes a while.
"""

import json
import random
import subprocess
import sys
import tempfile
import time
from pathlib import Path

KILLS = 200


def steps_in(program: str, save: Path) -> int:
    state = subprocess.run([program, "replay", save, "--json"], check=True, stdout=subprocess.PIPE).stdout
    return int(json.loads(state)["steps"])


def play_and_quit(program: str, save: Path, kill_after: float | None) -> float:
    """Makes two more steps. Returns the seconds from "quit" to the program's end."""
    call = [program, "console", "quest", "--json", "--resume", str(save), "--save", str(save)]
    with subprocess.Popen(call, stdin=subprocess.PIPE, stdout=subprocess.PIPE, bufsize=0) as game:
        assert game.stdin and game.stdout
        game.stdout.readline()
        game.stdin.write(b"r\nl\nquit\n")
        start = time.monotonic()
        if kill_after is not None:
            time.sleep(kill_after)
            game.kill()
        game.wait()
    return time.monotonic() - start


def main() -> None:
    program, chance = sys.argv[1], random.Random(1)
    with tempfile.TemporaryDirectory() as folder:
        board, save = Path(folder, "board.txt"), Path(folder, "save.jobhunt")
        board.write_text("H..Q")
        subprocess.run([program, "console", "quest", "--json", "--board", board, "--save", save],
                       input=b"r\nl\n" * 25_000, check=True, stdout=subprocess.DEVNULL)
        saving_time = sorted(play_and_quit(program, save, None) for _ in range(5))[2]
        steps, newer = steps_in(program, save), 0
        for _ in range(KILLS):
            play_and_quit(program, save, chance.uniform(0, saving_time))
            before, steps = steps, steps_in(program, save)
            if steps not in (before, before + 2):
                sys.exit(f"the save has {steps} steps, after one with {before}")
            newer += steps != before
            # Keeps the kills on both sides of the moment when the new file takes the old one's place.
            saving_time *= 0.93 if steps != before else 1.05
    if newer in (0, KILLS):
        sys.exit("the kills missed the writing")
    print(f"{KILLS} kills: {newer} left the last save, {KILLS - newer} the previous one, and all opened whole")


if __name__ == "__main__":
    main()
