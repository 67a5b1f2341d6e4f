"""Teams from files and tables of batting lines."""

import warnings
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from enum import IntEnum
from pathlib import PurePath
from typing import TypeAlias

from ._calls import call, callback, decode, encode, new, outputs
from ._errors import ArgumentError, LimitError, located
from ._options import Value
from ._raw import Pointer, ffi, lib
from ._rules import Rules
from ._sources import Table, as_source, blaming, path_of, reading
from ._team import Team

_Where: TypeAlias = Mapping[str, str | int | Iterable[str | int]]
_Batters: TypeAlias = int | str | Iterable[str | int]


class TeamFormat(IntEnum):
    """The forms of a team file."""

    CSV = lib.BS_FORMAT_CSV
    CLASSIC = lib.BS_FORMAT_CLASSIC


class NoteKind(IntEnum):
    """What a note is about."""

    REGULARS = lib.BS_NOTE_REGULARS
    SMALL_SAMPLE = lib.BS_NOTE_SMALL_SAMPLE
    ESTIMATED = lib.BS_NOTE_ESTIMATED
    SKIPPED = lib.BS_NOTE_SKIPPED
    BLANK = lib.BS_NOTE_BLANK
    COMBINED = lib.BS_NOTE_COMBINED
    REPEATED = lib.BS_NOTE_REPEATED
    NOT_REGRESSED = lib.BS_NOTE_NOT_REGRESSED


_ADVICE = {NoteKind.REGULARS: " (see batters=)", NoteKind.SMALL_SAMPLE: " (see regress=)"}


@dataclass(frozen=True)
class Note:
    """Something that the reader assumed or left out, and the first line that it is about."""

    kind: NoteKind
    message: str
    line: int | None


class TeamFileWarning(UserWarning):
    """How `read_team` passes on a `note`."""

    note: Note


@dataclass(frozen=True)
class Row:
    """A batting line: its player, the line where it starts, and the text in each column."""

    name: str
    line: int
    cells: tuple[str, ...]


class TeamFile:
    """The rows of a team file or table, read once, from which any number of teams can be chosen."""

    def __init__(self, source: Table) -> None:
        self._path = path_of(source)
        with reading(as_source(source)) as reader, callback("bs_read_fn", reader) as read:
            self._handle = new("team_file", lib.bs_team_file_new_stream, read, ffi.NULL)

    @property
    def format(self) -> TeamFormat:
        """Which form the file has."""
        return TeamFormat(lib.bs_team_file_format(self._handle))

    @property
    def columns(self) -> tuple[str, ...]:
        """The headings, as the file spells them."""
        file = self._handle
        columns = range(lib.bs_team_file_column_count(file))
        return tuple(decode(lib.bs_team_file_column_name(file, column)) for column in columns)

    def __len__(self) -> int:
        return int(lib.bs_team_file_row_count(self._handle))

    def __getitem__(self, index: int) -> Row:
        file, row = self._handle, range(len(self))[index]
        columns = range(lib.bs_team_file_column_count(file))
        return Row(
            decode(lib.bs_team_file_row_name(file, row)),
            lib.bs_team_file_row_line(file, row),
            tuple(decode(lib.bs_team_file_cell(file, row, column)) for column in columns),
        )

    def __iter__(self) -> Iterator[Row]:
        return (self[index] for index in range(len(self)))


def _as_file(source: Table | TeamFile) -> TeamFile:
    return source if isinstance(source, TeamFile) else TeamFile(source)


def _add_where(selection: Pointer, where: _Where) -> None:
    for column, wanted in where.items():
        many = isinstance(wanted, Iterable) and not isinstance(wanted, str)
        values = list(wanted) if many else [wanted]  # type: ignore[arg-type]
        if not values:
            raise ArgumentError(f"where has no value for {column!r}")
        for value in values:
            call(lib.bs_selection_add_where, selection, encode(column), encode(str(value)))


def _set_batters(selection: Pointer, batters: _Batters) -> None:
    if isinstance(batters, str) and batters == "all":
        call(lib.bs_selection_set_batters, selection, lib.BS_BATTERS_ALL)
    elif not isinstance(batters, Iterable) and batters > 0:
        call(lib.bs_selection_set_batters, selection, batters)
    elif isinstance(batters, Iterable) and not isinstance(batters, str) and (named := [*batters]):
        for query in named:
            call(lib.bs_selection_add_batter, selection, encode(str(query)))
    else:
        raise ArgumentError(f"batters is {batters!r}; expected a count, 'all' or a list of players")


class Roster:
    """A team chosen from a file or table, with the reader's `notes` and each batter's row.

    `where` keeps the rows with those values, such as `{"Team": "BOS", "Year": [2015, 2016]}`.
    `batters` is a count of those with the most plate appearances, "all", or a list of names, ids or
    jersey numbers in batting order. `regress` adds that many plate appearances to each batter, at
    the average of the file or of `regress_to`. The team's `name` is by default the one in its rows,
    or else that of the file.
    """

    team: Team
    notes: tuple[Note, ...]
    rows: tuple[Row, ...]

    def __init__(
        self,
        source: Table | TeamFile,
        *,
        name: str | None = None,
        where: _Where | None = None,
        batters: _Batters | None = None,
        regress: float = 0,
        regress_to: Table | TeamFile | None = None,
    ) -> None:
        file = _as_file(source)
        self._path = file._path
        with new("selection", lib.bs_selection_new) as selection:
            _add_where(selection, where or {})
            if batters is not None:
                _set_batters(selection, batters)
            call(lib.bs_selection_set_regress, selection, regress)
            if regress_to is not None:
                league = _as_file(regress_to)
                with blaming(league._path):
                    call(lib.bs_selection_set_regress_to, selection, league._handle)
            self._handle = roster = _choose(file, selection)

        team = Team._from_c(lib.bs_roster_team(roster))
        if name is None:
            name = team.name or PurePath(self._path or "").stem
        self.team = Team(name, team)
        self.rows = tuple(file[lib.bs_roster_row(roster, slot)] for slot in range(len(team)))
        self.notes = tuple(
            Note(
                NoteKind(lib.bs_roster_note_kind(roster, index)),
                decode(lib.bs_roster_note_message(roster, index)),
                lib.bs_roster_note_line(roster, index) or None,
            )
            for index in range(lib.bs_roster_note_count(roster))
        )

    def find(self, query: str) -> int:
        """Returns the slot of the one batter with that name, part of a name, id or number."""
        return int(*outputs(["int32_t"], lib.bs_roster_find, self._handle, encode(query)))

    def check(self, rules: str | Rules = "mlb", **options: Value) -> None:
        """Does `Team.check`, and gives a refusal its place in the file."""
        handle = Rules(rules, **options)._handle
        with blaming(self._path):
            call(lib.bs_roster_check, self._handle, handle)


def _choose(file: TeamFile, selection: Pointer) -> Pointer:
    try:
        with blaming(file._path):
            return new("roster", lib.bs_roster_new, file._handle, selection)
    except LimitError as error:
        error.message += " (see where= and batters=)"
        raise


def read_team(
    source: Table | TeamFile,
    *,
    name: str | None = None,
    where: _Where | None = None,
    batters: _Batters | None = None,
    regress: float = 0,
    regress_to: Table | TeamFile | None = None,
) -> Team:
    """Reads a team from a path, bytes, an open file, rows or a pandas DataFrame.

    The keywords are those of `Roster`. Each of the reader's notes comes as a `TeamFileWarning`.
    """
    roster = Roster(
        source, name=name, where=where, batters=batters, regress=regress, regress_to=regress_to
    )
    for note in roster.notes:
        message = note.message + _ADVICE.get(note.kind, "")
        warning = TeamFileWarning(located(message, roster._path, note.line))
        warning.note = note
        warnings.warn(warning, stacklevel=2)
    return roster.team
