"""Plots one game's win probability, and both teams' exact run distributions.

python examples/python/win_probability.py examples/data/harbor.csv examples/data/summit.csv

The README shows `--index 70`.
"""

import argparse
from dataclasses import dataclass

import matplotlib.pyplot as plt
import numpy as np
from matplotlib.axes import Axes
from matplotlib.ticker import PercentFormatter

import libbaseball as bb

COLORS = ("#d9730d", "#1f6fb2")  # By side.
MARKERS = ("o", "s", "^")  # For the biggest swings.
RUNS_SHOWN = 13


@dataclass
class Moment:
    """A play, and the home team's chance to win before and after it."""

    event: bb.Event
    before: float
    after: float


def follow(game: bb.Game) -> list[Moment]:
    """Plays the game to its end."""
    odds = bb.Odds(game.matchup)
    moments = []
    while not game.is_over:
        before = odds.chances(game).home_win
        event = game.step()[0]
        moments.append(Moment(event, before, odds.chances(game).home_win))
    return moments


def plot_game(axes: Axes, game: bb.Game) -> None:
    moments = follow(game)
    chances = np.array([moments[0].before] + [moment.after for moment in moments])
    plays = np.arange(len(chances))
    axes.plot(plays, chances, color="#222222", linewidth=1.5, clip_on=False)
    for color, ahead in zip(COLORS, (chances <= 0.5, chances >= 0.5), strict=True):
        axes.fill_between(
            plays, chances, 0.5, where=ahead, interpolate=True, color=color, alpha=0.3, linewidth=0
        )

    biggest = np.argsort(np.abs(np.diff(chances)))[-len(MARKERS) :]
    for play, marker in zip(sorted(biggest), MARKERS, strict=False):
        mark_swing(axes, play + 1, moments[play], marker)
    axes.legend(
        title="Biggest swings", alignment="left", fontsize=9, edgecolor="none", framealpha=1
    )

    innings = [moment.event.inning for moment in moments]
    edges = np.array([*map(innings.index, range(1, game.inning + 1)), len(moments)])
    axes.set_xticks((edges[:-1] + edges[1:]) / 2, map(str, range(1, game.inning + 1)))
    axes.vlines(edges, 0, 1, color="#dddddd", linewidth=0.8, zorder=0)
    away, home = game.matchup.away.name, game.matchup.home.name
    axes.set(xlabel="Inning", ylabel=f"Chance that {home} wins", ylim=(0, 1), xlim=(0, plays[-1]))
    axes.set_yticks([0, 0.25, 0.5, 0.75, 1])
    axes.set_title(f"{away} {game.score[0]}, {home} {game.score[1]}", loc="left")


def mark_swing(axes: Axes, play: int, moment: Moment, marker: str) -> None:
    event = moment.event
    what = event.kind.label.replace("-", " ")
    if event.runs:
        what = f"{event.runs}-run {what}"
    label = f"{event.batter.name}, {what}: {moment.before:.0%} to {moment.after:.0%}"
    color = COLORS[moment.after > moment.before]
    axes.plot(
        play, moment.after, marker, color=color, mec="white", ms=9, label=label, clip_on=False
    )


def plot_runs(axes: Axes, matchup: bb.Matchup) -> None:
    for side in bb.Side:
        team = matchup.team(side)
        runs = bb.runs(team, matchup.rules)
        chances = runs.distribution[:RUNS_SHOWN]
        label = f"{team.name}, mean {runs.expected:.2f}"
        places = np.arange(len(chances)) + 0.4 * side - 0.2
        axes.bar(places, chances, width=0.4, color=COLORS[side], label=label)
    axes.set(xlabel=f"Runs in {matchup.rules.innings} innings", xticks=range(0, RUNS_SHOWN, 2))
    axes.margins(y=0.25)
    axes.locator_params(axis="y", nbins=4, steps=[1, 5, 10])
    axes.set_title("Exact run distributions", loc="left")
    axes.legend(frameon=False)


def main() -> None:
    parser = argparse.ArgumentParser(description="Plots a game and the teams' run distributions.")
    parser.add_argument("away", help="the visitors' team file")
    parser.add_argument("home", help="the home team's file")
    parser.add_argument("--index", type=int, default=0, help="which game of seed 1 to play")
    parser.add_argument("--output", default="win-probability.png", help="the picture to write")
    arguments = parser.parse_args()

    teams = [bb.read_team(path) for path in (arguments.away, arguments.home)]
    away, home = (bb.Team(team.name[:1].upper() + team.name[1:], team) for team in teams)
    matchup = bb.Matchup(away, home)

    plt.rcParams["text.parse_math"] = False  # A name may have a dollar sign.
    figure, panels = plt.subplots(
        1, 2, figsize=(10, 3.6), width_ratios=(2, 1), layout="constrained"
    )
    plot_game(panels[0], bb.Game(matchup, index=arguments.index))
    plot_runs(panels[1], matchup)
    for axes in panels:
        axes.yaxis.set_major_formatter(PercentFormatter(1, decimals=0))
        axes.spines[["top", "right"]].set_visible(False)
    figure.savefig(arguments.output, dpi=120)
    print(f"Wrote {arguments.output}")


if __name__ == "__main__":
    main()
