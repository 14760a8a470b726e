"""Times `jobhunt console snake --json` over a whole game, against Python's time to parse what it prints."""

import json
import subprocess
import sys
import tempfile
import time

RUNS = 5


def commands_of_a_whole_game(console: list[str]) -> list[str]:
    """Follows the hints to the end."""
    commands: list[str] = []
    with subprocess.Popen(console, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True, bufsize=1) as game:
        assert game.stdin and game.stdout
        state = json.loads(game.stdout.readline())
        while state["status"] in ("playing", "choosing"):
            game.stdin.write("hint\n")
            commands.append(json.loads(game.stdout.readline())["hint"])
            game.stdin.write(commands[-1] + "\n")
            state = json.loads(game.stdout.readline())
    return commands


def seconds_to_print_and_parse(console: list[str], commands: list[str]) -> tuple[float, float]:
    """The best of some runs each."""
    printing, parsing = [], []
    for _ in range(RUNS):
        with tempfile.TemporaryFile("w+") as given, tempfile.TemporaryFile("w+") as printed:
            given.write("\n".join(commands) + "\n")
            given.seek(0)
            start = time.perf_counter()
            subprocess.run(console, stdin=given, stdout=printed, check=True)
            printing.append(time.perf_counter() - start)
            printed.seek(0)
            lines = printed.readlines()
        start = time.perf_counter()
        for line in lines:
            json.loads(line)
        parsing.append(time.perf_counter() - start)
    return min(printing), min(parsing)


def main() -> None:
    if len(sys.argv) != 2:
        sys.exit("usage: console_speed.py PROGRAM")
    console = [sys.argv[1], "console", "snake", "--json", "--seed", "1"]
    commands = commands_of_a_whole_game(console)
    for count in (len(commands) // 4, len(commands) // 2, len(commands)):
        printing, parsing = seconds_to_print_and_parse(console, commands[:count])
        rounds = sum(command.startswith("choose") for command in commands[:count]) + 1
        print(f"{count} states, {rounds} rounds: {printing:.2f} s to print, {parsing:.2f} s to parse, "
              f"{printing / parsing:.1f} times as long")


if __name__ == "__main__":
    main()
