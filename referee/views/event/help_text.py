"""The desk's help."""

from referee.event.reader import FORMS
from referee.views.tables import plain_columns

_NOW_AND_THEN = {
    "swap": "two change places, and what is scored stays with the seat",
    "keep": "at table 1 in every later draw",
    "seat": "round 1, table 3, seated by hand",
    "redraw": "draw round 2 again",
    "reopen": "let the link of round 1, table 3 change its result, or start a missing record",
    "rename": "mend a name",
    "rounds": "and likewise fee and prizes, to change them",
    "leave": "Ann goes home, and is told what she owes or is owed",
    "paid": "cash between any two; or: paid all",
    "disqualify": "no more rounds, rank or prize; reinstate takes it back",
    "lift": "take a penalty back",
    "penalty": "points off, with any reason",
    "order": "break a tie: Bo ranks ahead of Ann",
}
_EVERY_TIME = {
    "add": "in the next draw; or name a sign-up file",
    "drop": "out of the next draw",
    "move": "seat a latecomer at table 3, or move a player",
    "unseat": "a no-show",
    "guest": "plays with no fee, rank or prize",
    "replace": "Gus takes Ann's seat",
    "card": "round 1, table 3: the totals in seat order. To take one out: card 1 3 remove",
    "settle": "end the event, and record what has been paid",
}
_DRAW = ["draw, or draw by standing", "seat the next round"]
_ENDING = (
    "A line about seats or a penalty may end with: in 2\n"
    "Also: seats, standings, undo, quit; or a name alone, to see what can be done."
)


def help_text(width: int | None) -> str:
    """What is needed most comes last, where a small screen keeps it."""
    rare, usual = (
        [[FORMS[word].usage, text] for word, text in some.items()] for some in (_NOW_AND_THEN, _EVERY_TIME)
    )
    return f"{plain_columns([*rare, _DRAW, *usual], '  ', width)}\n{_ENDING}"
