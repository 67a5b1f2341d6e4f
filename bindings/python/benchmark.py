"""Times a million-game batch from the installed package, beside the same batch from C.

Both call the very same library, on one thread, in turns. Times are CPU time, page faults included.
"""

import os
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

import libbaseball as bb
from libbaseball._raw import find_library

HERE = Path(__file__).resolve().parent
ROOT = HERE.parent.parent
TEAMS = [ROOT / "examples/data/harbor.csv", ROOT / "examples/data/summit.csv"]
GAMES = 1_000_000
ROUNDS = 21


def build(program: Path) -> None:
    library = find_library()
    compiler = os.environ.get("CC", "cc").split()
    flags = ["-O2", f"-I{ROOT / 'include'}", f"-Wl,-rpath,{library.parent}"]
    subprocess.run([*compiler, *flags, HERE / "benchmark.c", library, "-o", program], check=True)


def compare(title: str, c: subprocess.Popen[str], ask: str, play: Callable[[], bb.Totals]) -> None:
    assert c.stdin and c.stdout
    c_times, python_times = [], []
    for _ in range(ROUNDS):
        print(ask, end="", file=c.stdin, flush=True)
        seconds, home_runs = c.stdout.readline().split()
        c_times.append(float(seconds))

        start = time.process_time()
        totals = play()
        python_times.append(time.process_time() - start)
        if totals.home_runs != int(home_runs):
            sys.exit("C and Python played different games")

    for which, pick in (("first", lambda times: times[0]), ("median", statistics.median)):
        c_time, python_time = pick(c_times), pick(python_times)
        figures = f"{c_time * 1e3:8.1f} {python_time * 1e3:10.1f} {python_time / c_time:8.2f}"
        print(f"{title + ', ' + which:26} {figures}")


def main() -> None:
    if hasattr(os, "sched_setaffinity"):  # Cores differ in speed, so both must use the same one.
        os.sched_setaffinity(0, {min(os.sched_getaffinity(0))})
    matchup = bb.Matchup(bb.read_team(TEAMS[0]), bb.read_team(TEAMS[1]), "mlb")
    print(f"{GAMES:,} mlb games, {bb.Kernel.best().name} kernel, {ROUNDS} rounds")
    print(f"{'':26} {'C, ms':>8} {'Python, ms':>10} {'ratio':>8}")
    with tempfile.TemporaryDirectory() as directory:
        program = Path(directory, "benchmark")
        build(program)
        pipe = subprocess.PIPE
        with subprocess.Popen(
            [program, *TEAMS, str(GAMES)], stdin=pipe, stdout=pipe, text=True
        ) as c:
            compare("totals", c, "t", lambda: bb.simulate_totals(matchup, GAMES))
            compare("per-game arrays", c, "c", lambda: bb.simulate(matchup, GAMES).totals)


if __name__ == "__main__":
    main()
