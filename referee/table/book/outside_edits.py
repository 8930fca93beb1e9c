"""Taking in what was done to the record from outside. Hands that it loses are never lost in silence."""

from difflib import SequenceMatcher
from typing import NamedTuple

from referee.evening.reckoning import Reckoning
from referee.game.errors import CannotBe
from referee.game.words import counted, hands_text, listed
from referee.record.store import Store
from referee.table.asker import Asker, TakenBack
from referee.table.book.book import Book
from referee.table.book.change import change_between
from referee.table.book.draft import Draft
from referee.table.book.history import History, Step, history_of
from referee.table.questions import Choice
from referee.table.replies import Event, Loss, Notice, Scored

_HANDS_TOLD = 3


class _Missing(NamedTuple):
    hands: list[int]
    other_lines: int
    restored: list[str]  # the file as it is, with them back in it


def catch_up(book: Book, asker: Asker, news: list[Event]) -> bool:
    """Whether the record had changed. What there is to say of it goes into `news`."""
    if book.store.is_gone:
        _gone(book, asker, news)
    with book.store.news() as lines:
        if lines is None:
            return False
        before, name, history = book.saved, book.store.name, history_of(book.store.path, lines)
        missing = None if history else _missing(before, lines)
        put_back = missing and asker.confirm(
            f"{name} was changed elsewhere, and has lost {lost_text(*missing[:2])}. Put that back?", False
        )
        asker.forget()
        back = [Step.between(lines, missing.restored, "the change from outside")] if missing else []
        change = book.take_in(lines, history or History(back, []))
    news.append(Notice("other-screen") if history else Notice("read-again", name))
    scored = {hand.number for hand in change.hands_before if hand.scores}
    for hand in change.hands[-_HANDS_TOLD:] if history else ():
        if hand.scores and hand.number not in scored:
            news.append(Scored(hand, book.saved.evening.seating.names, False))
    if missing and put_back:
        book.step(back=True)
        change = change_between(before, book.saved)
    if missing:
        news.append(Loss(name, missing.hands, missing.other_lines, "back" if put_back else "lost"))
        if not asker.present:
            raise CannotBe("lost-lines", "To put them back, enter undo.")
    news += change.new_findings("record") + change.new_findings("illegal")
    return True


def _gone(book: Book, asker: Asker, news: list[Event]) -> None:
    name, moved = book.store.name, book.store.renamed_to()
    hands = list(range(1, book.saved.last_number + 1))
    had = f"It had {lost_text(hands, 0)}."
    text, words = f"{name} is gone. {had} Put them back in {name}?", ("yes", "no")
    if moved:
        text = (
            f"{name} is gone, and seems to be {moved.name} now. {had} Follow it, or put them back in {name}?"
        )
        words = ("follow", "back")
    answer = (
        asker.choose(text, [Choice(word, word.capitalize()) for word in words]) if asker.present else words[0]
    )
    if answer == "no":
        raise TakenBack(f"Put {name} back yourself, or quit.")
    asker.forget()
    if answer == "follow" and moved:
        book.store = Store(moved)
        book.read_again()
        news.append(Notice("renamed", (name, moved.name)))
    else:
        book.store = Store(book.store.path, name)
        book.store.save(book.saved.lines)
        news.append(Loss(name, hands, 0, "gone"))


def lost_text(hands: list[int], other_lines: int) -> str:
    parts = [hands and hands_text(hands), other_lines and counted(other_lines, "other line")]
    return listed(filter(None, parts)) or "no hand yet"


def _missing(saved: Draft, lines: list[str]) -> _Missing | None:
    """Whole hands, or the record's end, as when an editor saves an old copy. Less than that is an edit."""
    old, same = saved.lines, saved.becoming(lines).untouched
    hands = [entry.hand for entry in saved.entries_after(same) if isinstance(entry, Reckoning) and entry.hand]
    owners = {line: hand for hand in hands for line in hand.lines}
    if len(lines) >= len(old) and saved.becoming(lines).last_number >= saved.last_number:
        return None
    gone: list[int] = []
    restored = old[:same]
    for how, first, end, start, stop in SequenceMatcher(None, old[same:], lines[same:], False).get_opcodes():
        theirs, ours = lines[same + start : same + stop], range(same + first + 1, same + end + 1)
        said = [line for line in ours if saved.statement(line)]
        whole = [line for line in said if line in owners and set(owners[line].lines) <= set(said)]
        if (how == "delete" and (whole or same + end == len(old))) or (whole and len(theirs) < len(said)):
            gone, theirs = gone + said, [old[line - 1] for line in ours]
        restored += theirs
    numbers = sorted({owners[line].number for line in gone if line in owners})
    return _Missing(numbers, sum(line not in owners for line in gone), restored) if gone else None
