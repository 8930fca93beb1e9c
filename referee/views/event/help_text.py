"""The desk's help."""

from referee.event.reader import FORMS
from referee.views.tables import plain_columns

_DRAW = ["draw, or draw by standing", "seat the next round"]
_MEANINGS = {
    "card": "round 1, table 3: the totals in seat order. With none, it asks for each",
    "add": "in the next draw; or name a sign-up file",
    "drop": "out of the next draw",
    "move": "seat a latecomer at table 3, or take a player there",
    "swap": "two change places, and what is scored stays with the seat",
    "replace": "Gus takes Ann's seat; with takes-over, her fee and all her points",
    "unseat": "a no-show",
    "guest": "plays with no fee, rank or prize",
    "leave": "Ann goes home, and is told what she owes or is owed",
    "paid": "cash between any two; or: paid all",
    "settle": "end the event, and record what has been paid",
    "reopen": "let the link of round 1, table 3 change its result, or start a missing record",
    "penalty": "points off, with any reason",
    "lift": "take a penalty back",
    "order": "break a tie: Bo ranks ahead of Ann",
    "disqualify": "no more rounds, rank or prize; reinstate takes it back",
    "keep": "at table 1 in every later draw",
    "seat": "round 1, table 3, seated by hand",
    "redraw": "draw round 2 again",
    "rename": "mend a name",
    "rounds": "and likewise fee and prizes, to change them",
}
_ENDING = (
    "A line about seats or a penalty may end with: in 2. Also: seats, standings, undo, quit.\n"
    "Type a name alone to see where someone sits, and what can be done."
)


def help_text(width: int | None) -> str:
    rows = [[FORMS[word].usage, meaning] for word, meaning in _MEANINGS.items()]
    return f"{plain_columns([_DRAW, *rows], '  ', width)}\n{_ENDING}"
