"""Carries files, bytes, rows and data frames to the library's readers."""

import csv
import io
import os
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from typing import IO, Any, Protocol, TypeAlias

from ._calls import encode
from ._errors import Error
from ._raw import Pointer, ffi


class DataFrame(Protocol):
    """As much of a pandas DataFrame as is needed, so that pandas stays optional."""

    @property
    def index(self) -> Any: ...

    @property
    def to_csv(self) -> Any: ...


Source: TypeAlias = str | os.PathLike[str] | bytes | IO[bytes] | IO[str]
"""A path, the bytes of a file, or an open file."""

Table: TypeAlias = Source | DataFrame | Iterable[Mapping[str, object]] | Iterable[Iterable[object]]
"""A `Source`, a DataFrame, or rows: mappings, named tuples, or a header and then sequences."""


def path_of(source: object) -> str | None:
    return os.fsdecode(source) if isinstance(source, str | os.PathLike) else None


@contextmanager
def blaming(filename: str | None) -> Iterator[None]:
    """Names `filename` in an error that the block raises."""
    try:
        yield
    except Error as error:
        error.filename = error.filename or filename
        raise


class Reader:
    """A `bs_read_fn` over an open file."""

    def __init__(self, file: Any) -> None:
        self._read = getattr(file, "read1", file.read)  # From a pipe, take what has come so far.
        self._pending = b""  # Text grows as it is encoded.

    def __call__(self, _context: Pointer, buffer: Pointer, size: int) -> int:
        chunk = self._pending or self._read(size)
        data = chunk.encode() if isinstance(chunk, str) else bytes(chunk)
        data, self._pending = data[:size], data[size:]
        ffi.memmove(buffer, data, len(data))
        return len(data)


@contextmanager
def reading(source: Source) -> Iterator[Reader]:
    if (path := path_of(source)) is not None:
        with open(path, "rb") as file, blaming(path):
            yield Reader(file)
    elif isinstance(source, bytes | bytearray | memoryview):
        yield Reader(io.BytesIO(source))
    elif hasattr(source, "read"):
        yield Reader(source)
    else:
        raise TypeError(f"expected a path, bytes or an open file, not {type(source).__name__}")


def as_source(table: Any) -> Any:
    """Writes rows or a DataFrame as CSV, so that one reader judges every table."""
    if hasattr(table, "to_csv"):
        # An index that has a name, or is not mere row numbers, may hold the players.
        has_labels = any(table.index.names) or table.index.dtype.kind not in "iu"
        return table.to_csv(index=has_labels).encode()
    is_source = isinstance(table, str | bytes | bytearray | memoryview) or hasattr(table, "read")
    return _rows_as_csv(table) if isinstance(table, Iterable) and not is_source else table


def _rows_as_csv(table: Iterable[Any]) -> bytes:
    rows = [row._asdict() if hasattr(row, "_asdict") else row for row in table]
    if rows and all(isinstance(row, Mapping) for row in rows):
        header = list(dict.fromkeys(key for row in rows for key in row))
        rows = [header, *([row.get(key) for key in header] for row in rows)]
    elif any(isinstance(row, str | bytes | Mapping) for row in rows):
        raise TypeError("expected rows that are all mappings, or a header and then sequences")
    text = io.StringIO()
    csv.writer(text).writerows(map(_cell_text, row) for row in rows)
    return text.getvalue().encode()


def _cell_text(cell: object) -> str:
    return "" if cell is None else encode(str(cell)).decode()  # encode() refuses a NUL.
