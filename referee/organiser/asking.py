"""Asking whom an action is about, unless a line that could not be read has named them."""

import re
from collections.abc import Collection, Iterable, Sequence
from functools import partial
from itertools import groupby

from referee.event.reader import checked_name
from referee.event.standings import standings_of
from referee.game.words import present, signed, unaccented
from referee.organiser.entry import Entry
from referee.organiser.names import one_of
from referee.record.tokens import Token
from referee.table.questions import Choice, Question, people

_SHORTEST_START = 4  # letters, so that "is" is not Isabel


class Asking:
    def __init__(self, entry: Entry, line: Sequence[Token] = ()) -> None:
        self.entry = entry
        self._words = _words_of(" ".join(map(_unpossessed, line)))
        self._mentioned = _mentioned(line, entry.event.names)  # for each name, those whom it could mean
        self.stranger = _stranger(line, entry.event.names)

    @property
    def likely(self) -> list[str]:
        return list(dict.fromkeys(name for could_be in self._mentioned for name in could_be))

    @property
    def certain(self) -> str:
        """The one player who is named, if that is in full. "Ann Meyer" may not be Ann Nowak."""
        if len(self.likely) != 1:
            return ""
        own = set(_words_of(self.likely[0]))
        is_in_full, is_shared = own.issubset(self._words), own.intersection(_words_of(self.stranger))
        return self.likely[0] if is_in_full and not is_shared else ""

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
        read = partial(one_of, entry.event.names)
        if not self.likely:
            return entry.asker.ask(Question(text, buttons if entry.asker.on_phones else (), read, "names"))
        # Their order in the line tells nothing, as in "Ann lost the cut to Bo".
        choices = people(self.likely)
        return self._taken(
            self.certain or entry.asker.ask(Question(text, choices, read, "words", _only(choices)))
        )

    def _taken(self, name: str) -> str:
        self._mentioned = [could_be for could_be in self._mentioned if name not in could_be]
        return name

    def anyone_but(self, name: str, text: str) -> str:
        return self.who(text, (other for other in self.entry.event.names if other != name))

    def newcomer(self, text: str) -> str:
        if self.certain and not self.stranger:
            return self._taken(self.certain)
        choices = people(present(self.stranger, *self.likely))
        question = Question(text, choices, checked_name, "words", _only(choices), is_for_a_name=True)
        return self._taken(self.entry.asker.ask(question))


def _only(choices: Sequence[Choice[str]]) -> Choice[str] | None:
    return choices[0] if len(choices) == 1 else None


def _mentioned(line: Sequence[Token], names: Sequence[str]) -> list[list[str]]:
    found: list[list[str]] = []
    follows_a_name = False
    for token in line:
        fits = _named_by(token, names)
        if follows_a_name and (same := [name for name in found[-1] if name in fits]):
            found[-1] = same
        elif fits:
            found.append(fits)
        follows_a_name = bool(fits)
    return found


def _stranger(line: Sequence[Token], names: Sequence[str]) -> str:
    """The first words with capitals, of which one is in no player's name."""
    for has_capitals, run in groupby(line, lambda token: token.text[:1].isupper()):
        tokens = list(run)
        if has_capitals and not all(_named_by(token, names) for token in tokens):
            return " ".join(map(_unpossessed, tokens))
    return ""


def _unpossessed(token: Token) -> str:
    return re.sub("['’]s$", "", token.text)


def _named_by(token: Token, names: Sequence[str]) -> list[str]:
    """By a whole word of the name, or else by the start of one."""
    word = "".join(_words_of(_unpossessed(token)))
    whole = [name for name in names if word in (*_words_of(name), "".join(_words_of(name)))]
    if whole or len(word) < _SHORTEST_START:
        return whole
    return [name for name in names if any(part.startswith(word) for part in _words_of(name))]


def _words_of(name: str) -> list[str]:
    return re.findall(r"\w+", unaccented(name))
