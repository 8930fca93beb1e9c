"""Asking whom an action is about, unless a line that could not be read has named them."""

import re
from collections.abc import Collection, Iterable, Sequence
from functools import partial
from itertools import groupby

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
        self.mentioned = _mentioned(line, entry.event.names)  # for each name, those whom it could mean
        self.stranger = _stranger(line, entry.event.names)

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
            # Their order in the line tells nothing, as in "Ann lost the cut to Bo".
            names = list(dict.fromkeys(name for could_be in self.mentioned for name in could_be))
            name = which_of(entry, names, text) if names[1:] else names[0]
            self.mentioned = [could_be for could_be in self.mentioned if name not in could_be]
            return name
        read = partial(one_of, entry.event.names)
        return entry.asker.ask(Question(text, buttons if entry.asker.on_phones else (), read, "names"))

    def anyone_but(self, name: str, text: str) -> str:
        return self.who(text, (other for other in self.entry.event.names if other != name))

    def newcomer(self, text: str) -> str:
        if self.mentioned and not self.stranger:
            return self.who(text, ())
        likely = people(present(self.stranger, *(name for could_be in self.mentioned for name in could_be)))
        default = likely[0] if len(likely) == 1 else None
        return self.entry.asker.ask(
            Question(text, likely, checked_name, "words", default, is_for_a_name=True)
        )


def _mentioned(line: Sequence[Token], names: Sequence[str]) -> list[list[str]]:
    found: list[list[str]] = []
    follows_a_name = False
    for token in line:
        fits = _named_by(token.text, names)
        if follows_a_name and (same := [name for name in found[-1] if name in fits]):
            found[-1] = same
        elif fits:
            found.append(fits)
        follows_a_name = bool(fits)
    return found


def _stranger(line: Sequence[Token], names: Sequence[str]) -> str:
    """The first words with capitals that begin with nobody's name. The surname may be a player's too."""
    for has_capitals, tokens in groupby(line, lambda token: token.text[:1].isupper()):
        words = [token.text for token in tokens]
        if has_capitals and not _named_by(words[0], names):
            return " ".join(words)
    return ""


def _named_by(typed: str, names: Sequence[str]) -> list[str]:
    """By a whole word of the name, or else by the start of one."""
    word = "".join(_words_of(re.sub("['’]s$", "", typed)))
    whole = [name for name in names if word in (*_words_of(name), "".join(_words_of(name)))]
    if whole or len(word) < _SHORTEST_START:
        return whole
    return [name for name in names if any(part.startswith(word) for part in _words_of(name))]


def _words_of(name: str) -> list[str]:
    return re.findall(r"\w+", unaccented(name))
