"""The table as the phones share it. An entry names the state that it was made on, and counts once."""

import hashlib
from collections import deque
from collections.abc import Callable, Sequence
from datetime import date
from pathlib import Path

from referee.game.errors import FileError, RefereeError
from referee.phones import rendering
from referee.phones.asking import answered, through
from referee.phones.home import command_from
from referee.phones.taps import Screen, Taps, Unfinished
from referee.table.privacy import masked
from referee.table.replies import Ask, Refused, Reply, Saved, Shown
from referee.table.start.opening import is_new, open_evening
from referee.table.start.options import Opening
from referee.table.table import Table
from referee.talk.first_questions import ask_opening
from referee.talk.typed import Typed
from referee.views.live.echo import refusal
from referee.views.live.phone_text import remarks

_STALE = "The table moved on before that tap, so it was not entered. Check it, and go on from here."
_PRIVATE = "=(private)"


class Desk:
    def __init__(self, path: Path, given: Opening, is_settled: Callable[[], bool] = lambda: False) -> None:
        """`is_settled` is whether another screen has settled up."""
        self.table, self.given, self._is_settled = Table(path, reads_files=False), given, is_settled
        self._has_question = False  # about what was done to the record from outside
        self._trouble = ""
        self._news: list[str] = []  # of that, for the scorekeeper
        self._done: deque[tuple[str, str, tuple[str, ...]]] = deque(maxlen=1000)
        self._private: dict[int, str] = {}  # lines that wait on a question, which no page may carry
        self._draw()

    def look_again(self, quietly: bool = False) -> None:
        if self.table.book.store.is_touched():
            try:
                reply = self.table.submit(Typed(""))
                if isinstance(reply, Shown) and not (reply.events or self._has_question or self._trouble):
                    return  # it was this desk's own save
                self._has_question, self._trouble = isinstance(reply, Ask), ""
                if reply.events and not quietly:
                    self._news = remarks(reply.events, of_other_screens=False)
            except FileError as error:
                self._trouble = str(error)
            self._draw()
        elif self._settled != (self.table.settled or self._is_settled()):
            self._draw()

    def _draw(self) -> None:
        self.view, self.sheet = self.table.face_up(), self.table.sheet()
        self._settled = self.table.settled or self._is_settled()
        board = rendering.board(
            self.view, self.sheet, self._settled, self._has_question or bool(self._trouble)
        )
        play = self.view.play
        cards = [turn[:2] for turn in play.turns], play.known.shown, [excused[0] for excused in play.excused]
        unshown = self.view.passes, self.view.due, self._news, self.view.deal.seating.ring
        self.state = hashlib.sha256(repr((board, cards, unshown)).encode()).hexdigest()[:16]
        self.board = rendering.page("The board", self.state, board)

    def keeper(self, board_secret: str, said: Sequence[str] = (), problem: str = "", typed: str = "") -> str:
        try:
            self._act(Taps([]))
        except Unfinished as unfinished:
            screen = unfinished.screen._replace(filled_in=typed)
        except RefereeError as error:
            screen, problem = Screen("The record needs mending on the laptop."), str(error)
        else:
            screen = Screen("The record has been read again.")
        return self._page(board_secret, screen, [], said or self._news, problem or self._trouble)

    def tapped(self, board_secret: str, state: str, given: list[str], once: str) -> str:
        """`once` is the same for every sending of one tap."""
        self.look_again()
        if (identity := (once, state, tuple(given))) in self._done and once:
            return self.keeper(board_secret, ["That was entered already."])
        if state != self.state:
            return self.keeper(board_secret, problem=_STALE, typed=self._to_edit(given))
        taps = Taps([self._private.get(n, "=") if tap == _PRIVATE else tap for n, tap in enumerate(given)])
        try:
            replies = self._act(taps)
        except Unfinished as unfinished:
            return self._page(board_secret, unfinished.screen, self._fit_to_send(taps.used))
        except FileError as error:  # the same screen again, to try once more
            try:
                self._act(before := Taps(taps.used[:-1]))
            except Unfinished as unfinished:
                screen = unfinished.screen._replace(filled_in=self._to_edit(given[-1:]))
                return self._page(
                    board_secret, screen, self._fit_to_send(before.used), (), f"NOT SAVED. {error}"
                )
            except RefereeError:
                pass
            return self.keeper(board_secret, problem=f"NOT SAVED. {error}")
        except RefereeError as error:
            return self.keeper(board_secret, problem=str(error))
        if any(isinstance(reply, Saved) for reply in replies):
            self._done.append(identity)
        self._has_question &= isinstance(replies[-1], Refused)
        self._news = []
        self._draw()
        said = remarks([event for reply in replies for event in reply.events])
        if isinstance(last := replies[-1], Refused):
            return self.keeper(board_secret, said, refusal(last, self.view), self._to_edit(given))
        return self.keeper(board_secret, said)

    def _act(self, taps: Taps) -> list[Reply]:
        table = self.table
        if self._has_question:
            return answered(taps, table, Typed(""))
        if (
            not table.book.saved.last_number
            and not any(table.book.saved.statements())
            and is_new(table, self.given)
        ):
            return open_evening(
                table, through(taps, lambda asker: ask_opening(asker, self.given)), date.today()
            )
        return answered(taps, table, command_from(taps, self.view, self.sheet, table.charges()))

    def _is_private(self, tap: str) -> bool:
        view, text = self.view, tap[1:]
        return (
            tap[:1] == "=" and masked(text, view.takes_cards, view.due == "under", self.sheet.names) != text
        )

    def _to_edit(self, taps: list[str]) -> str:
        return (
            taps[0][1:]
            if taps[0][:1] == "=" and taps[0] != _PRIVATE and not self._is_private(taps[0])
            else ""
        )

    def _fit_to_send(self, taps: list[str]) -> list[str]:
        self._private |= {place: tap for place, tap in enumerate(taps) if self._is_private(tap)}
        return [_PRIVATE if self._is_private(tap) else tap for tap in taps]

    def _page(
        self, board_secret: str, screen: Screen, taps: list[str], said: Sequence[str] = (), problem: str = ""
    ) -> str:
        main = rendering.keeper(self.view, self.sheet, screen, taps, said, problem, board_secret)
        return rendering.page("Keeping score", self.state, main)
