from pathlib import Path

import pytest

import libbaseball as bb

ROOT = Path(__file__).resolve().parents[3]
DATA = ROOT / "tests/data"
TEAMS = DATA / "teams"


@pytest.fixture(scope="session")
def harbor():
    return bb.read_team(TEAMS / "harbor.csv")


@pytest.fixture(scope="session")
def summit():
    return bb.read_team(TEAMS / "summit.csv")


@pytest.fixture(scope="session")
def mlb(harbor, summit):
    return bb.Matchup(harbor, summit)


@pytest.fixture(scope="session")
def station(harbor, summit):
    return bb.Matchup(harbor, summit, "station")


@pytest.fixture(scope="session")
def classic():
    teams = (bb.read_team(TEAMS / f"{name}.classic.txt") for name in ("harbor", "summit"))
    return bb.Matchup(*teams, "classic")
