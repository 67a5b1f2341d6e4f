"""Baseball rules."""

from ._options import RuleSet, Value


class Rules(RuleSet):
    """A preset, or other rules, with options changed by keyword. It reads as a mapping too.

    >>> Rules("station", innings=6, run_cap=5).run_cap
    5
    """

    _kind = "rules"

    def __init__(self, rules: "str | Rules" = "mlb", **options: Value) -> None:
        super().__init__(rules, options)
