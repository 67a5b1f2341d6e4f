"""A classic game, exact odds and a dice solution. Run it from the top of the checkout."""

import libbaseball as bb
from libbaseball import dice


def main() -> None:
    for listed in bb.read_games("examples/data/games.in"):
        print(bb.report(listed.matchup, listed.number))

    harbor = bb.read_team("examples/data/harbor.csv")
    summit = bb.read_team("examples/data/summit.csv")
    odds = bb.Odds(bb.Matchup(harbor, summit, "station"))
    print(f"The home team wins {odds.chances().home_win:.6f} of games.")

    solver = dice.Solver("classic")
    print(f"A turn at dice is worth {solver.points_per_turn:.6f} points.")
    print(f"The first of two perfect players wins {solver.first_player_wins:.6f} of games.")


if __name__ == "__main__":
    main()
