"""Taking a statement's parts from its words, one at a time."""

from collections.abc import Collection, Sequence

from referee.game import limits
from referee.game.cards import Card, cards_in, not_a_card
from referee.game.errors import CannotBe
from referee.game.words import CONTROLS, quoted
from referee.record.statement import NOT_NAMES
from referee.record.tokens import Token


class Cursor:
    def __init__(self, line: str, tokens: Sequence[Token], usage: str) -> None:
        self.line = line
        self.tokens = tokens
        self.usage = usage
        self.at = 0

    @property
    def more(self) -> bool:
        return self.at < len(self.tokens)

    def wrong(self, problem: str) -> CannotBe:
        return CannotBe("bad-statement", f"{problem} Write it like: {self.usage}")

    def take(self, what: str) -> Token:
        if not self.more:
            raise self.wrong(f"This line stops before {what}.")
        self.at += 1
        return self.tokens[self.at - 1]

    def sees(self, words: Collection[str], ahead: int = 0) -> bool:
        return self.at + ahead < len(self.tokens) and self.tokens[self.at + ahead].key in words

    def maybe(self, *words: str) -> str:
        """The next word, if it is one of these."""
        if "no-trick" in words and self.sees(["no"]) and self.sees(["trick", "tricks"], 1):
            self.at += 2
            return "no-trick"
        return self.take("").key if self.sees(words) else ""

    def end(self) -> None:
        if self.more:
            raise self.wrong(f"{quoted(self.take('').text)} does not belong here.")

    def name(self) -> str:
        token = self.take("a name")
        if token.key in NOT_NAMES or token.key == ":":
            raise self.wrong(f"{quoted(token.text)} is not a name here, unless it is put in quotes.")
        name = " ".join(token.text.split())
        if not name or CONTROLS.search(token.text):
            raise CannotBe("bad-name", f"{quoted(token.text)} cannot be a name: it needs letters that print.")
        if len(name) > limits.NAME_LENGTH:
            raise CannotBe(
                "limit", f"{quoted(name)} is too long. A name has at most {limits.NAME_LENGTH} letters."
            )
        return name

    def names(self) -> tuple[str, ...]:
        """One or more, up to the end of the line."""
        names = [self.name()]
        while self.more:
            names.append(self.name())
        return tuple(names)

    def cards(self) -> tuple[Card, ...]:
        """One or more, up to the end of the line."""
        cards: tuple[Card, ...] = ()
        while self.more or not cards:
            token = self.take("a card")
            # A comma between digits stays in its word for the sake of amounts, as in ♣9,10♣.
            if not token.key or not (found := cards_in(token.key.replace(",", ""))):
                raise not_a_card(token.text)
            cards += found
        return cards

    def rest(self, what: str) -> str:
        """The rest of the line as it was typed, without its comment."""
        first = self.take(what)
        if not self.more:
            return first.text
        self.at = len(self.tokens)
        return self.line[first.start : self.tokens[-1].end]
