#!/usr/bin/env python3
"""A small bot for the dice game 10,000, to start your own from. Change choose(), then try:

    baseball dice match "exec:python3 examples/dice_bot.py" points --games 100

doc/dice-protocol.md describes the protocol. Print notes to standard error, never standard output.
"""

import sys

ENOUGH_DICE = 4


def choose(roll: list[int]) -> list[int]:
    """Returns the dice to keep, or none to pass: keep one 1 or 5, while many dice are left."""
    is_straight = len(set(roll)) == 6
    has_triple = any(roll.count(face) >= 3 for face in roll)
    if is_straight or has_triple or len(roll) - 1 < ENOUGH_DICE:
        return []
    if 1 in roll:
        return [1]
    return [5] if 5 in roll else []


def main() -> None:
    while sys.stdin.readline():  # The number of dice, which the next line shows anyway.
        roll = [int(face) for face in sys.stdin.readline().split()]
        keep = choose(roll)
        # Without the flush, the answer would wait in a buffer until the time ran out.
        print(" ".join(map(str, keep)) or "pass", flush=True)


if __name__ == "__main__":
    main()
