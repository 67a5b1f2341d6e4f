"""A dice bot that plays perfectly, over the scores form of the protocol.

baseball dice match "exec-scores:python examples/python/optimal_bot.py" points --games 10
"""

import sys

from libbaseball import dice


def main() -> None:
    solver = dice.Solver("classic")
    bot = dice.Bot(solver.rules, protocol=dice.Protocol.SCORES)
    for line in sys.stdin:
        if game := bot.read(line):
            print(bot.play(solver.choose(game)), flush=True)


if __name__ == "__main__":
    main()
