"""Taking in what was done to a book's file from outside. What it loses is never lost in silence."""

from difflib import SequenceMatcher
from typing import NamedTuple

from referee.game.errors import CannotBe, FileError
from referee.record.store import Store
from referee.table.asker import Asker, TakenBack
from referee.table.book.book import Book, Read
from referee.table.book.draft import shared_start
from referee.table.book.history import History, Step, history_of
from referee.table.events import Event, Loss, Notice
from referee.table.questions import Choice


class _Missing(NamedTuple):
    what: str
    restored: list[str]  # the file as it is, with that back in it


def catch_up(book: Book[Read], asker: Asker, news: list[Event]) -> bool:
    """Whether the file had changed. What there is to say of it goes into `news`."""
    if book.store.is_gone:
        _gone(book, asker, news)
    with book.store.news() as lines:
        if lines is None:
            return False
        name, history, read = book.store.name, history_of(book.store.path, lines), book.becoming(lines)
        missing = None if history else _missing(book, read)
        put_back = missing and asker.confirm(
            f"{name} was changed elsewhere, and has lost {missing.what}. Put that back?", False
        )
        asker.forget()
        back = [Step.between(read.lines, missing.restored, "the change from outside")] if missing else []
        book.adopt(read, history or History(back, []))
    news.append(Notice("other-screen") if history else Notice("read-again", name))
    if missing and not asker.present:
        raise CannotBe("lost-lines", f"{name} has lost {missing.what}. To put that back, enter undo.")
    if missing and put_back:
        book.save(*book.stepped(back=True)[:2])
    if missing:
        news.append(Loss(name, missing.what, "back" if put_back else "lost"))
    return True


def _gone(book: Book[Read], asker: Asker, news: list[Event]) -> None:
    name, moved, lines = book.store.name, book.store.renamed_to(), book.saved.lines
    had, has_folder = book.in_words(_said(lines, range(1, len(lines) + 1))), book.store.path.parent.is_dir()
    text = f"{name} is gone. It had {had}. Put them back in {name}?"
    choices = [Choice("back", "Yes"), Choice("", "No")]
    if moved and has_folder:
        text = f"{name} is gone, and seems to be {moved.name} now. It had {had}."
        text += f" Follow it, or put them back in {name}?"
        choices = [Choice("follow", "Follow"), Choice("back", "Put them back", word="back")]
    elif moved:
        text = f"The folder of {name} has a new name. Go on in {moved.name}?"
        choices[0] = Choice("follow", "Yes")
    elif not has_folder:
        raise FileError(
            f"The folder of {name} is gone. Put it back, or start the referee again where it is now."
        )
    if not (answer := asker.choose(text, choices) if asker.present else choices[0].value):
        raise TakenBack(f"Put {name} back yourself, or quit.")
    asker.forget()
    if answer == "follow" and moved:
        book.store = moved
        book.read_again()
        news.append(Notice("renamed", (name, moved.name)))
    else:
        (store := Store(book.store.path, name)).save(lines)
        book.store = store
        news.append(Loss(name, had, "gone"))


def _said(lines: list[str], numbers: range) -> list[int]:
    return [number for number in numbers if lines[number - 1].lstrip()[:1] not in ("", "#")]


def _missing(book: Book[Read], read: Read) -> _Missing | None:
    """Whole hands or cards, or the file's end, as when an editor saves an old copy. Less is an edit."""
    old, lines, blocks = book.saved.lines, read.lines, book.blocks(book.saved)
    if len(lines) >= len(old) and len(book.blocks(read)) >= len(blocks):
        return None
    same, owners = shared_start(old, lines), {line: own for own in blocks for line in own}
    gone: list[int] = []
    restored = old[:same]
    for how, first, end, start, stop in SequenceMatcher(None, old[same:], lines[same:], False).get_opcodes():
        theirs, ours = lines[same + start : same + stop], range(same + first + 1, same + end + 1)
        said = _said(old, ours)
        whole = [line for line in said if line in owners and set(owners[line]) <= set(said)]
        if (how == "delete" and (whole or same + end == len(old))) or (whole and len(theirs) < len(said)):
            gone, theirs = gone + said, [old[line - 1] for line in ours]
        restored += theirs
    return _Missing(book.in_words(gone), restored) if gone else None
