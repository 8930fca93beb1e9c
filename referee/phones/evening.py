"""What `serve` has for one table: its two links, and the pages behind them."""

from collections.abc import Callable
from hmac import compare_digest
from pathlib import Path

from referee.evening.sheet import Sheet
from referee.phones.desk import Desk
from referee.phones.keeper import Keeper
from referee.phones.links import Link, keep_secrets, keep_the_next, secrets_for
from referee.phones.rendering import Board
from referee.table.start.options import Opening


class OneEvening:
    def __init__(
        self,
        path: Path,
        given: Opening,
        settings: Path,
        renew: bool = False,
        last: Sheet | None = None,
        moved: Callable[[Path], None] | None = None,
    ) -> None:
        """With `moved`, the phone can start the next evening, under the same links."""

        def move(old: Path, new: Path) -> None:
            keep_secrets(new, settings, self.secrets)
            keep_the_next(old, settings, new)
            if moved:
                moved(new)

        self.desk, self._settings = Desk(path, given, last, move if moved else None), settings
        self.renew(renew)

    def renew(self, renew: bool) -> None:
        self.secrets = secrets_for(self.desk.table.path, self._settings, renew)
        self.links = [
            Link("The board, for everyone", f"/board/{self.secrets.board}"),
            Link(
                "The scorekeeper's page. Whoever has this link can change the score",
                f"/keep/{self.secrets.keeper}",
            ),
        ]
        self.desk.board_link = self.links[0].path

    def look_again(self) -> None:
        self.desk.look_again()

    def board(self, secret: str) -> Board | None:
        return self.desk.board if compare_digest(secret.encode(), self.secrets.board.encode()) else None

    def keeper(self, secret: str) -> Keeper | None:
        return self.desk if compare_digest(secret.encode(), self.secrets.keeper.encode()) else None

    def codes(self, secret: str) -> list[Link]:
        return self.links if self.keeper(secret) else self.links[:1] if self.board(secret) else []
