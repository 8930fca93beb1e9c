"""Splitting a line into words as people type them: any spaces, commas and quotation marks."""

import re
import unicodedata
from collections.abc import Sequence
from typing import NamedTuple

from referee.game import limits
from referee.game.errors import CannotBe
from referee.game.words import folded


class Token(NamedTuple):
    text: str
    key: str  # folded, for comparing with the language's words; empty if quoted, as a name never is one
    start: int = 0  # in the line
    end: int = 0


_GAP = r"\s,，、;\u200b\u200e\u200f\ufeff"
_QUOTES = '"“”„＂«»「」'
_TOKEN = re.compile(
    rf"""
      (?P<comment>[\#＃])
    | [{_QUOTES}] (?P<quoted>[^{_QUOTES}]*) [{_QUOTES}]
    | ['‘] (?P<single>[^{_QUOTES}\#]+?) ['’] (?=[{_GAP}:\#]|$)
    | (?P<open>[{_QUOTES}])
    | [:：]
    | (?:[^{_GAP}{_QUOTES}\#＃:：] | (?<=\d),(?=\d))+
    """,
    re.VERBOSE,
)


class Line(NamedTuple):
    text: str
    tokens: Sequence[Token]
    note: str = ""  # its comment, with the mark

    @classmethod
    def of(cls, text: str) -> "Line":
        if len(text) > limits.LINE_LENGTH:
            raise CannotBe("limit", f"This line is too long. The limit is {limits.LINE_LENGTH:,} characters.")
        tokens: list[Token] = []
        for match in _TOKEN.finditer(text):
            kind = match.lastgroup
            if kind == "comment":
                return cls(text, tokens, text[match.start() :].strip())
            if kind == "open":
                raise CannotBe("open-quote", "A quotation mark is opened here and never closed.")
            word = unicodedata.normalize("NFC", match[kind or 0])
            tokens.append(Token(word, "" if kind else folded(word), *match.span()))
        return cls(text, tokens)

    @property
    def keys(self) -> list[str]:
        return [token.key for token in self.tokens]

    def after(self, words: int) -> "Line":
        return self._replace(tokens=self.tokens[words:])


def split(line: str) -> Sequence[Token]:
    return Line.of(line).tokens


def comment_of(line: str) -> str:
    """The comment of a line that may be faulty, with its mark, or nothing."""
    return next((line[match.start() :] for match in _TOKEN.finditer(line) if match["comment"]), "")
