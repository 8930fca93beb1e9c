"""Asking whom an action is about, unless a line that could not be read has named them."""

import re
from collections.abc import Collection, Iterable, Sequence
from functools import partial

from referee.event.reader import checked_name
from referee.event.standings import standings_of
from referee.game.words import present, signed, unaccented
from referee.organiser.entry import Entry
from referee.organiser.names import one_of, which_of
from referee.record.tokens import Token
from referee.table.questions import Choice, Question, people

_SHORTEST_START = 4  # letters, so that "is" is not Isabel


class Asking:
    def __init__(self, entry: Entry, line: Sequence[Token] = ()) -> None:
        self.entry = entry
        self.mentioned: list[list[str]] = []  # for each name in the line, those whom it could mean
        self.stranger = ""  # its other words that begin with a capital
        follows_a_name = False
        for token in line:
            fits = _named_by(token.text, entry.event.names)
            if follows_a_name and (same := [name for name in self.mentioned[-1] if name in fits]):
                self.mentioned[-1] = same
            elif fits:
                self.mentioned.append(fits)
            elif token.text[:1].isupper():
                self.stranger = f"{self.stranger} {token.text}".strip()
            follows_a_name = bool(fits)

    def who(self, text: str, offered: Iterable[str]) -> str:
        return self._ask(text, people(sorted(offered, key=unaccented)))

    def who_of_the_ranked(self, text: str, offered: Collection[int]) -> str:
        standings = [one for one in standings_of(self.entry.before) if one.person in offered]
        return self._ask(
            text,
            [
                Choice(one.name, one.name, f"rank {one.rank}, {signed(one.total)}", look="name")
                for one in standings
            ],
        )

    def _ask(self, text: str, buttons: Sequence[Choice[str]]) -> str:
        """Anyone else can be typed, and is refused with the reason."""
        entry = self.entry
        if self.mentioned:
            could_be = self.mentioned.pop(0)
            return which_of(entry, could_be, text) if could_be[1:] else could_be[0]
        read = partial(one_of, entry.event.names)
        return entry.asker.ask(Question(text, buttons if entry.asker.on_phones else (), read, "names"))

    def anyone_but(self, name: str, text: str) -> str:
        return self.who(text, (other for other in self.entry.event.names if other != name))

    def newcomer(self, text: str) -> str:
        if self.mentioned:
            return self.who(text, ())
        likely = people(present(self.stranger))
        question = Question(text, likely, checked_name, "words", next(iter(likely), None), is_for_a_name=True)
        return self.entry.asker.ask(question)


def _named_by(typed: str, names: Sequence[str]) -> list[str]:
    """By a whole word of the name, or else by the start of one."""
    word = "".join(_words_of(re.sub("['’]s$", "", typed)))
    whole = [name for name in names if word in (*_words_of(name), "".join(_words_of(name)))]
    if whole or len(word) < _SHORTEST_START:
        return whole
    return [name for name in names if any(part.startswith(word) for part in _words_of(name))]


def _words_of(name: str) -> list[str]:
    return re.findall(r"\w+", unaccented(name))
