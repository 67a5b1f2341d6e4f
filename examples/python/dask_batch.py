"""Spreads a batch over Dask workers by index range, and gets the result of one process.

python examples/python/dask_batch.py examples/data/harbor.csv examples/data/summit.csv
"""

import sys

from distributed import Client, LocalCluster

import libbaseball as bb

GAMES = 4_000_000
GAMES_A_TASK = 300_000
SEED = 1


def spread(client: Client, matchup: bb.Matchup) -> bb.Totals:
    """A game depends on its seed and index alone, so any worker can play any range."""
    parts = [
        client.submit(
            bb.simulate_totals, matchup, min(GAMES_A_TASK, GAMES - first), seed=SEED, first=first
        )
        for first in range(0, GAMES, GAMES_A_TASK)
    ]
    return sum((part.result() for part in parts), bb.Totals())


def main() -> None:
    if len(sys.argv) != 3:
        sys.exit(__doc__)
    matchup = bb.Matchup(bb.read_team(sys.argv[1]), bb.read_team(sys.argv[2]))
    with (
        LocalCluster(n_workers=2, host="127.0.0.1", dashboard_address=None) as cluster,
        Client(cluster) as client,
    ):
        totals = spread(client, matchup)

    print(f"The home team won {totals.home_wins:,} of {totals.games:,} games.")
    if totals != bb.simulate_totals(matchup, GAMES, seed=SEED):
        sys.exit("One process got other totals.")
    print("One process gets the same totals.")


if __name__ == "__main__":
    main()
