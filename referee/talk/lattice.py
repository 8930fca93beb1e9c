"""What may be read at each place in a line, and at what cost.

Only filler may be passed over, except in a guess, which is never entered unasked.
"""

from collections.abc import Sequence
from functools import cache, reduce
from operator import or_

from referee.game.words import folded
from referee.record.tokens import Line
from referee.table.names import starting_with
from referee.talk.house_rules import rule_senses
from referee.talk.patterns import known_words
from referee.talk.vocabulary import CLASSES, FILLER, TELLING
from referee.talk.words import Mark, Sense, mark_of, senses, words_of

_FILLER, _NAME_AS_FILLER = 1, 4
_ANY_WORD, _NAME_AGAIN, _TELLING, _NAME_OR_NUMBER = 2, 4, 6, 9  # in a guess
_WIDEST_GAP = 8  # the cost of what a guess may pass over at one place within a clause


class Lattice:
    def __init__(self, line: Line, names: Sequence[str], is_a_guess: bool) -> None:
        self.names, self.is_a_guess, self.words = names, is_a_guess, words_of(line, names)
        self.senses, self.marks = cache(self._senses), cache(self._marks)
        self.cost_of_passing_over = cache(self._cost_of_passing_over)

    def _senses(self, at: int) -> list[Sense]:
        """With those of later words, if this one can be passed over."""
        if at == len(self.words):
            return []
        found = [*senses(self.words, at, self.names), *rule_senses(self.words, at, self.names)]
        if self.is_a_guess:
            found = [sense for sense in found if not self._is_by_chance(sense, at)]
        if (cost := self.cost_of_passing_over(at)) is not None:
            later = (one._replace(length=one.length + 1, cost=one.cost + cost) for one in self.senses(at + 1))
            found += (sense for sense in later if sense.cost <= _WIDEST_GAP or not self.is_a_guess)
        return found

    def _is_by_chance(self, sense: Sense, at: int) -> bool:
        """Among all the words of a guess, some would pass for a card, a name or a newcomer."""
        text, key, _ = self.words[at]
        if sense.kind == "NEW":
            return not text.istitle() and any(word.text.istitle() for word in self.words)
        return sense.kind == "CARDS" or (sense.kind == "NAME" and sense.cost > 0 and key in known_words())

    def _cost_of_passing_over(self, at: int) -> int | None:
        """None if the word cannot be."""
        (text, key, _), following = self.words[at], self.words[at + 1 : at + 2]
        all_pass = key == "all" and any("pass" in CLASSES.get(word.key, ()) for word in following)
        if key in FILLER and key not in map(folded, self.names) and not all_pass:
            if key == "the" and following:
                return 0
            if not starting_with(text, self.names):
                return _FILLER
            is_an_initial = at == 0 and len(key) == 1
            return None if is_an_initial else _NAME_AS_FILLER
        if not any(map(str.isalnum, text)) and key not in ("-", "?"):
            return _FILLER
        return self._worth_to_a_guess(at) if self.is_a_guess else None

    def _worth_to_a_guess(self, at: int) -> int:
        kinds = {sense.kind for sense in senses(self.words, at, self.names) if not sense.cost}
        if "COUNT" in kinds or ("NAME" in kinds and len(self.words[at].key) > 1):
            comes_again = sum(word.key == self.words[at].key for word in self.words) > 1
            return _NAME_AGAIN if comes_again else _NAME_OR_NUMBER
        return _ANY_WORD if kinds.isdisjoint(TELLING) else _TELLING

    def cost_to_the_end(self, start: int) -> int | None:
        costs = [self.cost_of_passing_over(at) for at in range(start, len(self.words))]
        return None if None in costs else sum(filter(None, costs))

    def holds(self, condition: str, at: int) -> bool:
        has_comma = at < len(self.words) and self.words[at].after_comma
        if condition[0] == "!":
            return has_comma or all(sense.kind != condition[1:] for sense in self.senses(at))
        return has_comma == (condition == ",")

    def _marks(self, start: int, end: int) -> Mark:
        return reduce(or_, (mark_of(self.words, at) for at in range(start, end)), Mark.NONE)
