"""A record being changed in memory. An edit is replayed only from its own line on."""

from collections.abc import Iterator
from itertools import islice, takewhile
from typing import NamedTuple

from referee.evening.between import LoadRules
from referee.evening.fold import close, dealt, step
from referee.evening.hand import Hand
from referee.evening.reckoning import Reckoning
from referee.evening.state import Entry, Evening
from referee.game import limits
from referee.game.errors import CannotBe
from referee.record.reader import read_line
from referee.record.statement import Deal, Heading, Paid, Private, Statement, Times, kind_of
from referee.record.tokens import comment_of
from referee.record.writer import write_line

RETIRED = "# was: "
LISTED = "# as listed"  # after a payment that the referee named, and nobody typed


def shared_start(some: list[str], others: list[str]) -> int:
    """Most changes are near the end, and whole slices are much quicker to compare than single lines."""
    length = min(len(some), len(others))
    near_the_end = max(length - 40, 0)
    start = near_the_end if some[:near_the_end] == others[:near_the_end] else 0
    return next((place for place in range(start, length) if some[place] != others[place]), length)


class Moved(NamedTuple):
    """The hands that follow one have been renumbered."""

    after: int = 0
    by: int = 0

    def now(self, number: int) -> int | None:
        if number > self.after:
            return number + self.by
        return number if number <= self.after + self.by else None


class Draft:
    """Lines are numbered from 1, as in findings."""

    def __init__(self, load: LoadRules, lines: list[str], states: list[Evening] | None = None) -> None:
        self.load = load
        self.lines = lines
        self._states = states or [Evening()]  # after 0, 1, 2... lines, as far as they have been replayed
        self.untouched = len(lines)  # how many lines at the top are as they were when this draft began
        self.moved = Moved()
        self._closed: tuple[Evening, Evening] | None = None

    def copy(self) -> "Draft":
        draft = Draft(self.load, self.lines.copy(), self._states.copy())
        draft._closed = self._closed
        return draft

    def after(self, line: int) -> Evening:
        for number in range(len(self._states), line + 1):
            statement, evening = self.statement(number), self._states[-1]
            self._states.append(step(evening, statement, number, self.load) if statement else evening)
        return self._states[line]

    @property
    def evening(self) -> Evening:
        return self.after(len(self.lines))

    @property
    def closed(self) -> Evening:
        """With any open hand in the ledger. That is the dear part of an entry, so it is kept."""
        if not self._closed or self._closed[0] is not self.evening:
            self._closed = self.evening, close(self.evening, still_open=True)
        return self._closed[1]

    @property
    def hand_in_view(self) -> Hand:
        """The hand that is open and still needs something, or else the one about to be dealt."""
        hand = self.evening.hand
        if hand and not (hand.is_over and self.reckoning(hand.number).scores is not None):
            return hand
        return dealt(self.closed, len(self.lines) + 1)

    @property
    def just_closed(self) -> Hand | None:
        """The last hand, if its `result` is the last thing in the ledger."""
        evening = self.evening
        last = evening.ledger.entry if evening.ledger and not evening.hand else None
        return (
            last.hand if isinstance(last, Reckoning) and last.hand and last.hand.result is not None else None
        )

    @property
    def only_dealt(self) -> Hand | None:
        hand = self.evening.hand
        return hand if hand and hand.has_deal_line and len(hand.lines) == 1 else None

    @property
    def unspoken(self) -> Hand | None:
        """The open hand, if nobody has passed, picked or played in it."""
        hand = self.evening.hand
        kinds = (kind_of(statement) for _, statement in self.statements(hand)) if hand else ()
        return hand if all(issubclass(kind, Deal | Private | Times) for kind in kinds) else None

    def entries_after(self, line: int) -> list[Entry]:
        """The ledger, with any open hand, less what was in it already after `line`."""
        return self.closed.entries(since=self.after(line).ledger)

    def statement(self, line: int) -> Statement | None:
        return read_line(self.lines[line - 1])

    def statements(self, hand: Hand | None = None) -> Iterator[tuple[int, Statement]]:
        """With their lines: those of one hand, or all."""
        for line in hand.lines if hand else range(1, len(self.lines) + 1):
            if statement := self.statement(line):
                yield line, statement

    def is_listed(self, line: int) -> bool:
        return isinstance(self.statement(line), Paid) and self.lines[line - 1].endswith(LISTED)

    def latest(self, count: int) -> list[tuple[int, Statement]]:
        """The last statements with their lines, from the end."""
        lines = range(len(self.lines), 0, -1)
        return list(islice(((line, said) for line in lines if (said := self.statement(line))), count))

    def reckoning(self, number: int) -> Reckoning:
        page = self.closed.ledger
        while page:
            if isinstance(page.entry, Reckoning) and page.entry.number == number:
                return page.entry
            page = page.earlier
        raise CannotBe(
            "no-such-hand", f"There is no hand {number} yet." if number else "There is no hand yet."
        )

    def hand(self, number: int) -> Hand:
        hand = self.reckoning(number).hand
        assert hand, "the fold keeps every hand's cards"
        return hand

    @property
    def heading_ends(self) -> int:
        """The last line of the heading, or 0 if there is none."""
        heading = takewhile(lambda numbered: issubclass(kind_of(numbered[1]), Heading), self.statements())
        return max((line for line, _ in heading), default=0)

    @property
    def last_number(self) -> int:
        return self.evening.hands + (self.evening.hand is not None)

    def add(self, *statements: Statement | str) -> None:
        self.insert(len(self.lines) + 1, *statements)

    def insert(self, line: int, *statements: Statement | str) -> None:
        """So that the first of them becomes line number `line`."""
        texts = [text if isinstance(text, str) else write_line(text) for text in statements]
        self._splice(line, 0, texts)

    def rewrite(self, line: int, statement: Statement) -> None:
        self._splice(line, 1, [f"{write_line(statement)}  {comment_of(self.lines[line - 1])}".rstrip()])

    def replace_text(self, line: int, *texts: str) -> None:
        self._splice(line, 1, list(texts))

    def retire(self, line: int) -> None:
        """Turn a line into a comment, so that a correction loses nothing and moves no line."""
        self._splice(line, 1, [(RETIRED + self.lines[line - 1].strip())[: limits.LINE_LENGTH]])

    def remove(self, line: int) -> None:
        comment = comment_of(self.lines[line - 1])
        self._splice(line, 1, [comment] if comment not in ("", LISTED) else [])

    def becoming(self, lines: list[str]) -> "Draft":
        draft, same = self.copy(), shared_start(self.lines, lines)
        draft._splice(same + 1, len(self.lines) - same, lines[same:])
        return draft

    def _splice(self, line: int, count: int, texts: list[str]) -> None:
        self.lines[line - 1 : line - 1 + count] = texts
        del self._states[line:]
        self.untouched = min(self.untouched, line - 1)
