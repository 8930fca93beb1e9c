"""Finding the evening to go on with, or beginning a new one."""

import os
from contextlib import suppress
from datetime import date, timedelta
from itertools import count
from pathlib import Path

from referee.evening.replay import read_sheet
from referee.evening.sheet import Sheet, sheet_of
from referee.game.errors import CannotBe, FileError
from referee.game.rules import STANDARD, Rules
from referee.game.words import counted, folded, listed
from referee.prompt.change import change_between
from referee.prompt.opening import Opening, ask_opening, who_plays
from referee.prompt.session import Session
from referee.prompt.talk import Talk, confirm
from referee.prompt.terms import set_lines
from referee.record.statement import Statement
from referee.record.store import ChangedElsewhere
from referee.record.writer import write_line
from referee.views.money import money
from referee.views.rules_text import brief
from referee.views.sheet_text import title


class Memory:
    """Which evening was last at the prompt, and whether it was seen to its end. Nothing depends on it."""

    def __init__(self, folder: Path) -> None:
        self.file = folder / "last-evening.txt"
        self._kept: tuple[Path, bool] | None = None

    def recall(self) -> tuple[Path, bool] | None:
        with suppress(OSError, ValueError):
            state, path = self.file.read_text(encoding="utf-8").split(" ", 1)
            if os.path.isfile(path):
                return Path(path), state == "finished"
        here = [path for path in Path().glob("*.sheep") if path.is_file()]
        return (max(here, key=os.path.getmtime), False) if here else None

    def tonights_rules(self, today: date) -> Rules:
        """Those of an evening that is unfinished or of today; otherwise the base game's."""
        if (last := self.recall()) and (sheet := _readable(last[0])) and _is_fresh(sheet, last[1], today):
            return sheet.terms.rules
        return STANDARD

    def keep(self, path: Path, finished: bool) -> None:
        if self._kept != (path, finished):
            self._kept = (path, finished)
            with suppress(OSError, ValueError):
                self.file.parent.mkdir(parents=True, exist_ok=True)
                self.file.write_text(f"{'finished' if finished else 'open'} {path}", encoding="utf-8")


def choose_evening(talk: Talk, memory: Memory, given: Opening, today: date) -> tuple[Path, Opening]:
    """With no file named: the unfinished evening, or a new one like the last."""
    last = memory.recall()
    if last and (sheet := _readable(last[0])):
        players = sheet.seating.names_present
        about = f"{title(sheet)}: {counted(len(sheet.hands), 'hand')} with {listed(players)}"
        question = f"{about}.\nGo on with that evening?"
        is_recent = (sheet.terms.date or "9") >= (today - timedelta(days=1)).isoformat()
        if _is_fresh(sheet, last[1], today) and confirm(talk, question, True, "yes" if is_recent else "no"):
            return last[0], given
        given = _same_again(talk, given, sheet, players)
    names = (f"{today}.sheep" if n == 1 else f"{today}-{n}.sheep" for n in count(1))
    return Path(next(name for name in names if not os.path.lexists(name))), given


def _is_fresh(sheet: Sheet, finished: bool, today: date) -> bool:
    return not finished or sheet.terms.date == today.isoformat()


def _readable(path: Path) -> Sheet | None:
    try:
        return read_sheet(path)
    except FileError:
        return None


def _same_again(talk: Talk, given: Opening, sheet: Sheet, players: tuple[str, ...]) -> Opening:
    rules, stake, currency = sheet.terms.rules, sheet.terms.stake, sheet.terms.currency
    question = f"Last time: {listed(players)}. The same players, in the same seats?"
    if not given.players and len(players) >= 3 and confirm(talk, question, True, "yes"):
        given = given._replace(players=players)
    question = f"Last time: {brief(rules)}, {money(stake, currency)} a point. The same again?"
    if not (given.rules and given.stake) and confirm(talk, question, True, "yes"):
        same_stake = Statement("stake", terms=(currency,) if currency else (), amount=stake)
        given = given._replace(rules=given.rules or rules, stake=given.stake or same_stake)
    return given


def open_evening(path: Path, talk: Talk, given: Opening, today: date, asks_opening: bool) -> Session:
    session = Session(path, talk)
    session.book.store.check_writable()
    if not any(session.book.saved.statements()):
        opening = ask_opening(talk, given) if asks_opening else given
        with suppress(ChangedElsewhere):  # another terminal began the same evening just now
            _begin(session, opening, today)
            return session
        session.book.refresh()
    _resume(session, given)
    return session


def _begin(session: Session, opening: Opening, today: date) -> None:
    book, draft = session.book, session.book.saved.copy()
    draft.add(*opening.heading(today))
    book.save(draft, change_between(book.saved, draft), None)
    saving = f"Every line is saved at once, in {book.store.name}."
    session.talk.say(f"{saving} {who_plays(len(opening.players), draft.evening.terms.rules)}".strip())


def _resume(session: Session, given: Opening) -> None:
    """Options that repeat how the evening began, as the same command run again does, change nothing."""
    saved, name = session.book.saved, session.book.store.name
    words = {statement.word for _, statement in saved.statements()}
    if "" in words and not words & {"sheepshead", "players"}:
        raise FileError(f"{name} is not a Sheepshead record, so it was left alone. Name another file.")
    first, now = saved.after(saved.heading_ends), saved.evening
    seatings = [set(map(folded, evening.seating.names_present)) for evening in (first, now)]
    if given.players and now.seating.names and set(map(folded, given.players)) not in seatings:
        raise CannotBe(
            "other-players", f"{name} has other players. Leave out --players and use join or leave."
        )
    session.talk.say(f"Going on with {name}: {counted(saved.last_number, 'hand')} so far.")
    session.report(sheet_of(now).findings)

    lines = [Statement("players", given.players)] if given.players and not now.seating.names else []
    if given.stake and given.stake.amount not in (first.terms.stake, now.terms.stake):
        lines.append(given.stake)
    if given.rules and given.rules != first.terms.rules:
        lines += set_lines(now.terms.rules, given.rules)
    for statement in lines:
        session.enter(write_line(statement))
