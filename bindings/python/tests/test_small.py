"""Hits, innings, generators and rules."""

import numpy as np
import pytest

import libbaseball as bb
from libbaseball import dice


@pytest.mark.parametrize("sequence", [list, tuple, iter, lambda items: np.array(items, int)])
def test_hit_and_inning(sequence):
    assert bb.hit(2) == (0, [2])
    assert bb.hit(2, occupied=sequence([1, 3])) == (1, [2, 3])
    assert bb.hit(0, sequence([3, 1])) == (0, [1, 3])
    assert bb.hit(4, sequence([1, 3])) == (3, [])
    assert bb.inning(sequence([4, 3, 2, 1, 0])) == (2, [1, 3])
    assert bb.inning(sequence([1, 1, 2, 1, 0, 0, 1, 3, 0])) == (5, [3])
    assert bb.inning(sequence([])) == (0, [])


def test_hit_leaves_its_argument_alone():
    occupied = [1, 3]
    assert bb.hit(0, occupied)[1] is not occupied
    assert occupied == [1, 3]


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: bb.hit(5), "no 5-base hit"),
        (lambda: bb.hit(1, [4]), "no base 4"),
        (lambda: bb.hit(1, [1, 1]), "named twice"),
        (lambda: bb.inning([1, -1]), "no -1-base hit"),
        (lambda: bb.is_sacrifice_situation(3, []), "3 outs"),
        (lambda: bb.Rng().attempt(2), "chance is 2"),
        (lambda: bb.Rng().roll(1, sides=0), "0 sides"),
        (lambda: bb.Rng(kind=bb.RngKind.CLASSIC).reseed(70000), "below 65536"),
        (lambda: setattr(bb.Rng(), "state", [0] * 4), "that state"),
        (lambda: bb.Rules(run_cap=100), "run-cap"),
        (lambda: bb.Rules(innings=6.5), "6.5"),
        (lambda: bb.Rules(innings=12, max_innings=10), "max-innings"),
        (lambda: dice.Rules(target=10_001), "multiple of 50"),
    ],
)
def test_bad_values_are_named(call, message):
    with pytest.raises(bb.ArgumentError, match=message):
        call()


def test_sacrifice_situation():
    assert bb.is_sacrifice_situation(0, [2]) is True
    assert bb.is_sacrifice_situation(1, [2]) is False


def test_classic_generator():
    rng = bb.Rng(kind=bb.RngKind.CLASSIC)
    assert [rng.draw() for _ in range(3)] == [39022, 61087, 20196]
    rng.reseed(1)
    assert [rng.attempt(0.6), rng.attempt(0.6)] == [True, False]


def test_generator_state_replays():
    rng = bb.Rng(2**64 - 1, 5)
    state, roll = rng.state, rng.roll(200)
    rng.state = state
    assert rng.roll(200) == roll != bb.Rng(2**64 - 1, 6).roll(200)
    assert set(roll) == {1, 2, 3, 4, 5, 6}


def test_rules_by_keyword():
    rules = bb.Rules("station", run_cap=np.int64(5), walk_off=False, wild_pitch="25%")
    assert (rules.preset, rules.run_cap, rules["wild_pitch"]) == ("station", 5, 0.25)
    assert rules.walk_off is False and type(rules.run_cap) is int
    assert repr(rules) == "Rules('station', walk_off=False, run_cap=5, wild_pitch=0.25)"
    assert bb.Rules(rules, run_cap=0).run_cap == 0 and rules.run_cap == 5
    assert bb.Rules("classic", **rules) == rules != bb.Rules("station")
    assert len({bb.Rules(), bb.Rules("mlb-2016")}) == 1
    assert dice.Rules("basic").rerolls == "unlimited" and dice.Rules().rerolls == 2


def test_rules_never_change():
    with pytest.raises(AttributeError, match="never change"):
        bb.Rules().run_cap = 5
    assert not hasattr(bb.Rules(), "target")


def test_unknown_rules():
    with pytest.raises(bb.NotFoundError, match="no option 'mercy'"):
        bb.Rules(mercy=10)
    with pytest.raises(bb.NotFoundError, match="preset 'mlb'"):
        dice.Rules("mlb")
    with pytest.raises(TypeError, match="run_cap"):
        bb.Rules(run_cap=None)


def test_listings():
    assert {"classic", "station", "mlb-2016", "mlb"} <= bb.Rules.presets().keys()
    rerolls = dice.Rules.options()["rerolls"]
    assert (rerolls.type, rerolls.words) == (bb.OptionType.INTEGER, {"unlimited": -1})
    cap = bb.Rules.options()["run_cap"]
    assert (cap.minimum, cap.maximum, cap.step) == (0, 99, 1)
