"""One line of a record, and the words of the language."""

from decimal import Decimal
from typing import NamedTuple

from referee.game.all_pass import GAMES
from referee.game.cards import Card

VERSION = 1


class Statement(NamedTuple):
    """A keyword and its parts, each kind in the order written.

    `deal` has the dealer first among its names, or "" if none is given, and then the sitters.
    `terms` are further words of the language, or a setting's own text.
    """

    word: str
    names: tuple[str, ...] = ()
    cards: tuple[Card, ...] = ()
    numbers: tuple[int, ...] = ()
    terms: tuple[str, ...] = ()
    amount: Decimal | None = None
    fault: tuple[str, str] | None = None  # code and message, if the line could not be read


HEADINGS = frozenset({"sheepshead", "date", "players", "rules", "set", "stake"})
BETWEEN_HANDS = frozenset({"double", "adjust", "join", "leave", "rename", "paid"})
KNOWLEDGE = frozenset({"holds", "blind", "bury", "shows", "under", "partner"})
RULINGS = frozenset({"misplay", "misdeal", "stand"})
CARDS_PLAYED = frozenset({"trick", "plays"})
LAY_DOWNS = frozenset({"claim", "concede"})
_BEFORE_PLAY = {"pass", "pick", "call", "alone", "choose", "crack", "recrack", "castrate", "blitz", "times"}
IN_HAND = KNOWLEDGE | RULINGS | CARDS_PLAYED | LAY_DOWNS | _BEFORE_PLAY | {"score", "result"}
KEYWORDS = HEADINGS | BETWEEN_HANDS | IN_HAND | {"deal"}

# Words that can stand where a name does. As a name, one of them must be quoted.
NOT_NAMES = frozenset({"alone", "out", "after", "nobody", *GAMES})
LANGUAGE = KEYWORDS | NOT_NAMES | {"all", "against", "won", "lost", "schneider", "no-trick", "every-trick"}
