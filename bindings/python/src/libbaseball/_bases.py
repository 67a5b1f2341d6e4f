"""The small rules: n-base hits, innings of them, and when a batter sacrifices."""

import operator
from collections.abc import Iterable

from ._calls import check, integers, outputs
from ._raw import lib

_BITS = {1: lib.BS_ON_FIRST, 2: lib.BS_ON_SECOND, 3: lib.BS_ON_THIRD}
BASES = tuple(_BITS)


def to_mask(occupied: Iterable[int]) -> int:
    return int(*outputs(["int32_t"], lib.bs_bases_from_list, *integers(occupied)))


def from_mask(mask: int) -> list[int]:
    return [base for base, bit in _BITS.items() if mask & bit]


def hit(n: int, occupied: Iterable[int] = ()) -> tuple[int, list[int]]:
    """Returns the runs that an `n`-base hit (0 to 4) scores, and the bases occupied after it.

    >>> hit(2, occupied=[1, 3])
    (1, [2, 3])
    """
    runs, after = outputs(["int32_t"] * 2, lib.bs_hit, operator.index(n), to_mask(occupied))
    return runs, from_mask(after)


def inning(hits: Iterable[int]) -> tuple[int, list[int]]:
    """Applies `hits` to empty bases, and returns the runs and the bases. It counts no outs.

    >>> inning((4, 3, 2, 1, 0))
    (2, [1, 3])
    """
    runs, after = outputs(["int64_t", "int32_t"], lib.bs_inning, *integers(hits))
    return runs, from_mask(after)


def is_sacrifice_situation(outs: int, occupied: Iterable[int]) -> bool:
    """Whether the classic rule calls for a sacrifice."""
    result = lib.bs_sacrifice_situation(outs, to_mask(occupied))
    return bool(check(result, f"there cannot be {outs} outs; expected 0 to 2"))
