"""The exceptions: one for each way that the library refuses a call."""

from ._raw import lib


class Error(Exception):
    """The base of the library's errors.

    `message` is the cause. For input, `filename`, `line` and `column` (from 1) say where it is,
    and each is None when unknown.
    """

    def __init__(self, message: str, line: int | None = None, column: int | None = None) -> None:
        super().__init__(message)
        self.message = message
        self.filename: str | None = None
        self.line = line
        self.column = column

    def __str__(self) -> str:
        return located(self.message, self.filename, self.line)


class ArgumentError(Error, ValueError):
    """A value is out of range, or contradicts another."""


class NotFoundError(Error, ValueError, LookupError):
    """A name matches nothing, or more than one thing."""


class ParseError(Error, ValueError):
    """Text or saved bytes are not in the expected form."""


class LimitError(Error, ValueError):
    """The input is past one of the library's stated limits."""


class IllegalError(Error, ValueError):
    """The rules forbid the move, play or situation."""


class VersionError(Error, ValueError):
    """The input needs a newer release of the library."""


class StateError(Error, RuntimeError):
    """The call does not fit the object's state: the game is over, say."""


_BY_STATUS: dict[int, type[Error]] = {
    lib.BS_ERROR_ARGUMENT: ArgumentError,
    lib.BS_ERROR_NOT_FOUND: NotFoundError,
    lib.BS_ERROR_PARSE: ParseError,
    lib.BS_ERROR_LIMIT: LimitError,
    lib.BS_ERROR_ILLEGAL: IllegalError,
    lib.BS_ERROR_VERSION: VersionError,
    lib.BS_ERROR_STATE: StateError,
}


def exception_for(status: int, message: str, line: int = 0, column: int = 0) -> Exception:
    if status == lib.BS_ERROR_MEMORY:
        return MemoryError(message)
    return _BY_STATUS.get(status, Error)(message, line or None, column or None)


def located(message: str, filename: str | None, line: int | None) -> str:
    if filename:
        return f"{filename}:{line}: {message}" if line else f"{filename}: {message}"
    return f"line {line}: {message}" if line else message
