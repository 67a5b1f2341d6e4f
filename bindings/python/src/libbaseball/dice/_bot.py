"""The bot's side of the protocol. `Game.prompt` and `Game.answer` are the referee's."""

from collections.abc import Iterable
from typing import NoReturn

from .._calls import new
from .._handles import Mutable
from .._options import Value
from .._raw import lib
from ._game import Game, Protocol, line_bytes
from ._rules import Rules, format_move, to_c_move


class Bot(Mutable):
    """A bot's picture of its game, built from the lines that it reads and the moves it makes."""

    def __init__(
        self,
        rules: str | Rules = "classic",
        *,
        protocol: Protocol = Protocol.PLAIN,
        **options: Value,
    ) -> None:
        handle = Rules(rules, **options)._handle
        super().__init__(new("dice_bot", lib.bs_dice_bot_new, handle, protocol))

    def read(self, line: str | bytes) -> Game | None:
        """Reads one line. If it ends a prompt, returns a game to choose a move in, as player 0."""
        with self._lock:
            self._call(lib.bs_dice_bot_read, *line_bytes(line))
            game = lib.bs_dice_bot_game(self._handle)
            return Game._adopt(new("dice", lib.bs_dice_clone, game)) if game else None

    def play(self, move: Iterable[int]) -> str:
        """Notes the bot's move, which must be legal, and returns the line to answer with."""
        dice = tuple(move)
        self._call(lib.bs_dice_bot_play, to_c_move(dice))
        return format_move(dice)

    @property
    def pending_lines(self) -> int:
        """How many lines of a prompt that is not yet whole have been read. Input ends at 0."""
        return self._check(lib.bs_dice_bot_pending_lines)

    def __reduce__(self) -> NoReturn:
        raise TypeError("a Bot cannot be copied or pickled")
