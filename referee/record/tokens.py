"""Splitting a line into words as people type them: any spaces, commas and quotation marks."""

import re
import unicodedata
from typing import NamedTuple

from referee.game import limits
from referee.game.errors import CannotBe
from referee.game.words import folded


class Token(NamedTuple):
    text: str
    key: str  # folded, for comparing with the language's words; empty if quoted, as a name never is one
    end: int  # where in the line it stops

    @property
    def as_typed(self) -> str:
        return self.text if self.key else f'"{self.text}"'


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


def split(line: str) -> list[Token]:
    if len(line) > limits.LINE_LENGTH:
        raise CannotBe("limit", f"This line is too long. The limit is {limits.LINE_LENGTH:,} characters.")
    tokens = []
    for match in _TOKEN.finditer(line):
        kind = match.lastgroup
        if kind == "comment":
            break
        if kind == "open":
            raise CannotBe("open-quote", "A quotation mark is opened here and never closed.")
        text = unicodedata.normalize("NFC", match[kind or 0])
        tokens.append(Token(text, "" if kind else folded(text), match.end()))
    return tokens


def comment_of(line: str) -> str:
    """The line's comment with its mark, or nothing."""
    return next((line[match.start() :] for match in _TOKEN.finditer(line) if match["comment"]), "")
