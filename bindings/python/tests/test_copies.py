"""Pickling and copying."""

import copy
import pickle

import pytest

import libbaseball as bb
from libbaseball import dice


def pickled(value):
    data = pickle.dumps(value)
    assert b"libbaseball._" not in data and b"dice._" not in data  # Private modules may move.
    return pickle.loads(data)


@pytest.fixture(params=[pickled, copy.copy, copy.deepcopy])
def duplicate(request):
    return request.param


def test_values(duplicate, harbor, mlb, classic):
    game = bb.Game(mlb)
    small = bb.Team("Three", harbor.batters[:3])
    values = [
        *(harbor, harbor[0], mlb, classic, bb.Situation(occupied=[2])),
        *(bb.Rules("station", wild_pitch=1 / 3), dice.Rules("farkle", rerolls=3, keep="any")),
        *(game.step(), game.box_score(bb.Side.AWAY), bb.report(classic)),
        *(bb.simulate(mlb, 10), bb.runs(harbor), bb.forecast(mlb), bb.Odds(mlb).chances()),
        *(bb.best_lineups(small, top=2), dice.score([1]), bb.Rules.options()),
    ]
    for value in values:
        assert duplicate(value) == value
    assert duplicate(harbor)[0].sample_size == 680
    assert duplicate(bb.Rules("station")).preset == "station"
    assert bb.simulate(duplicate(mlb), 1000) == bb.simulate(mlb, 1000)


def test_games_go_on_alike_and_apart(duplicate, mlb):
    game = bb.Game(mlb, seed=3)
    game.step()
    game.substitute(bb.Side.HOME, 0, bb.Batter("Jo", walk=0.5))
    twin = duplicate(game)
    events = list(game.plays())
    assert not twin.is_over and list(twin.plays()) == events


def test_dice_games_go_on_alike_and_apart(duplicate):
    solver = dice.Solver("farkle", "points", target=2000)
    game = dice.Game(solver.rules, players=3)
    game.roll()
    twin = duplicate(game)
    plays = list(game.plays(solver.choose))
    assert not twin.is_over and list(twin.plays(duplicate(solver).choose)) == plays


@pytest.mark.parametrize("kind", bb.RngKind)
def test_generators_go_on_alike_and_apart(duplicate, kind):
    rng = bb.Rng(5, kind=kind)
    rng.draw()
    twin = duplicate(rng)
    assert rng.roll(20) == twin.roll(20) and twin.kind is kind


def test_odds(duplicate, mlb):
    odds = bb.Odds(mlb)
    assert duplicate(odds).chances(bb.Game(mlb)) == odds.chances()


def test_errors(duplicate):
    error = bb.ParseError("bad", 3, 4)
    error.filename = "a.csv"
    assert (str(duplicate(error)), duplicate(error).column) == ("a.csv:3: bad", 4)


def test_a_bot_is_never_shared_by_a_copy(duplicate):
    with pytest.raises(TypeError):
        duplicate(dice.Bot())
