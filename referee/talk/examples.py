"""What to show one whose line was not understood: an example of what it seems to be about."""

from collections.abc import Sequence

from referee.game.cards import cards_in
from referee.game.errors import CannotBe
from referee.talk.vocabulary import CLASSES

A_HAND = "A hand goes like: bo and di won 72."
A_FIX = "A correction goes like: cy not di, or hand 2 was cy and ed 72."
# By a word or its class; the first that fits.
_ABOUT = {
    **dict.fromkeys(("actually", "wrong", "meant", "should", "correction"), A_FIX),
    **dict.fromkeys(("fined", "fine"), "A fine is in points, like: bo fined 4."),
    "paid": "A payment goes like: ed paid bo 1.25.",
    "stake": "A new stake goes like: stake 25 cents.",
    **dict.fromkeys(("rule", "rules", "allow", "switch"), "A rule goes like: we play doublers."),
    "join": "Someone comes like this: Gus joins after bo.",
}


class NoReading(CannotBe):
    def __init__(self, example: str = A_HAND) -> None:
        super().__init__("bad-statement", "I could not make out what that says.", example)


def example_for(keys: Sequence[str]) -> str:
    if keys[1:] and keys[0] == "hand" and keys[1].isdigit():
        return A_FIX
    if "not" in keys and any(len(key) > 1 and cards_in(key) for key in keys):
        return "A wrong card is mended like this, with the wrong one first: fix 8c 9c."
    kinds = {kind for key in keys for kind in (key, *CLASSES.get(key, ()))}
    return next((example for kind, example in _ABOUT.items() if kind in kinds), A_HAND)
