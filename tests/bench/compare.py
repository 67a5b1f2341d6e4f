#!/usr/bin/env python3
"""Run each job beside its baseline, and print the tables of doc/performance.md.

Speeds are reported, never judged. It fails only if runs that must agree give different results.
"""

import argparse
import json
import subprocess
import sys
import tempfile
from dataclasses import dataclass
from pathlib import Path

REPEATS = 3
KERNELS = ("portable", "avx2", "avx512")
BASELINE_GAMES = 2_000_000
BASELINE_ORDERS = 18_144
ALL_ORDERS = 362_880
DATA = Path(__file__).parent.parent / "data"


@dataclass
class Run:
    seconds: float
    mebibytes: float
    figures: dict


class Bench:
    def __init__(self, programs, command):
        self.programs = programs
        self.command = command

    def once(self, program, arguments, timed_inside):
        done = subprocess.run(
            [self.programs / "measure", self.programs / program, *map(str, arguments)],
            stdout=subprocess.PIPE if timed_inside else subprocess.DEVNULL,
            stderr=subprocess.PIPE,
            text=True,
            check=True,
        )
        seconds, kibibytes = done.stderr.split()[-2:]
        figures = json.loads(done.stdout) if timed_inside else {}
        return Run(figures.get("seconds", float(seconds)), int(kibibytes) / 1024, figures)

    def best(self, program, *arguments, timed_inside=False):
        runs = [self.once(program, arguments, timed_inside) for _ in range(REPEATS)]
        return min(runs, key=lambda run: run.seconds)

    def job(self, *arguments):
        return self.best("time_baseball", *arguments, timed_inside=True)

    def kernels(self):
        return [kernel for kernel in KERNELS if self.job("games", "station", kernel, 1, 1).figures]


def header(title, *columns):
    print(f"\n{title}\n")
    row(*columns)
    row(*["---"] * len(columns))


def row(*cells):
    print("| " + " | ".join(cells) + " |", flush=True)


def require_agreement(runs):
    if any(run.figures["result"] != runs[0].figures["result"] for run in runs):
        sys.exit(f"results differ: {[run.figures['result'] for run in runs]}")


def compare_kernels(bench, title, presets, job, count, cell):
    """A row for each preset: each kernel on one thread, and the last of them on two."""
    kernels = bench.kernels()
    header(title, "rules", *kernels, "two threads against one")
    for preset in presets:
        runs = [bench.job(job, preset, kernel, 1, count) for kernel in kernels]
        two = bench.job(job, preset, kernels[-1], 2, count)
        require_agreement([*runs, two])
        row(f"`{preset}`", *map(cell, runs), f"{runs[-1].seconds / two.seconds:.2f}×")


def games(bench):
    count = 10_000_000
    baseline = BASELINE_GAMES / bench.best("plain_games").seconds
    compare_kernels(
        bench,
        f"Million games a second, against the baseline's {baseline / 1e6:.2f}",
        ("classic", "station", "mlb"),
        "games",
        count,
        lambda run: f"{count / run.seconds / 1e6:.1f} ({count / run.seconds / baseline:.1f}×)",
    )
    short, long = (bench.job("games", "mlb", bench.kernels()[-1], 1, n * count) for n in (1, 10))
    print(f"\n10^8 games: {long.seconds / short.seconds:.1f}× the time of 10^7", end=", ")
    print(f"in {long.mebibytes:.1f} MiB")
    stepped = 100_000 / bench.job("steps", "mlb", "portable", 1, 100_000).seconds
    print(f"Stepped `mlb` games a second: {stepped:,.0f} ({stepped / baseline:.2f}×)")


def orders(bench):
    order = bench.best("plain_lineup").seconds / BASELINE_ORDERS
    baseline = order * ALL_ORDERS
    compare_kernels(
        bench,
        f"Milliseconds for all 9! orders, against the baseline's {baseline * 1e3:,.0f}",
        ("station", "mlb"),
        "search",
        5,
        lambda run: f"{run.seconds * 1e3:.1f} ({baseline / run.seconds:.0f}×)",
    )
    runs = {kernel: bench.job("odds", "mlb", kernel, 1, 1000) for kernel in bench.kernels()}
    require_agreement(list(runs.values()))
    header(
        f"Microseconds for `mlb` odds (baseline orders, at {order * 1e6:.1f} each)", "job", *runs
    )
    for name, key in (
        ("from teams to the first answer", "seconds"),
        ("a further query, at the first pitch", "first_pitch_seconds"),
        ("a live query, mean over whole games", "query_seconds"),
    ):
        times = [run.figures[key] for run in runs.values()]
        row(name, *(f"{seconds * 1e6:.1f} ({seconds / order:.2f})" for seconds in times))


def dice(bench):
    baseline = bench.best("plain_dice").seconds
    title = f"Solving dice, against the baseline's {baseline:.2f} s for `classic`"
    header(title, "rules", "seconds", "peak MiB", "microseconds to rank a roll's moves")
    for preset in ("classic", "basic", "farkle"):
        run = bench.best("time_dice", preset, timed_inside=True)
        row(
            f"`{preset}`",
            f"{run.seconds:.3f} ({baseline / run.seconds:.1f}×)",
            f"{run.mebibytes:.1f}",
            f"{run.figures['query_seconds'] * 1e6:.1f}",
        )


def files(bench):
    if not bench.command:
        return
    game = (DATA / "classic/visitors-win.in").read_text(encoding="utf-8").split("\n", 1)[1]
    heading, *lines = (DATA / "teams/harbor.csv").read_text(encoding="utf-8").splitlines()
    header("Reading files with the command", "job", "seconds", "peak MiB")
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "input")
        for count in (1_000, 100_000):
            path.write_text(f"{count}\n" + game * count, encoding="utf-8")
            run = bench.best(bench.command, "play", path)
            row(f"`play`, {count:,} games", f"{run.seconds:.2f}", f"{run.mebibytes:.1f}")
        league = (f"T{i // 9},{lines[i % 9]}\n" for i in range(120_000))
        path.write_text(f"Team,{heading}\n" + "".join(league), encoding="utf-8")
        run = bench.best(bench.command, "runs", path, "--where", "Team=T7000")
        row("`runs --where`, 120,000 rows", f"{run.seconds:.2f}", f"{run.mebibytes:.1f}")


def main():
    sections = {section.__name__: section for section in (games, orders, dice, files)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("section", choices=sections)
    parser.add_argument("programs", type=Path, help="the build's tests/bench folder")
    parser.add_argument("command", type=Path, nargs="?", help="the baseball command")
    arguments = parser.parse_args()
    command = arguments.command and arguments.command.resolve()
    sections[arguments.section](Bench(arguments.programs, command))


if __name__ == "__main__":
    main()
