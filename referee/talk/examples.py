"""What to show one whose line was not understood: an example of what it seems to be about."""

from collections.abc import Sequence

from referee.talk.vocabulary import CLASSES

A_HAND = "A hand goes like: bo and di won 72."
_A_FIX = "To correct a hand, type fix, like: fix 2 cy and ed won 72."
# By a word or its class; the first that fits.
_ABOUT = {
    **dict.fromkeys(("actually", "wrong", "meant", "should", "correction"), _A_FIX),
    **dict.fromkeys(("fined", "fine"), "A fine is in points, like: bo fined 4."),
    "paid": "A payment goes like: ed paid bo 1.25.",
    "stake": "A new stake goes like: stake 25 cents.",
    "join": "Someone comes like this: Gus joins after bo.",
}


def example_for(keys: Sequence[str]) -> str:
    if keys[1:] and keys[0] == "hand" and keys[1].isdigit():
        return _A_FIX
    kinds = {kind for key in keys for kind in (key, *CLASSES.get(key, ()))}
    return next((example for kind, example in _ABOUT.items() if kind in kinds), A_HAND)
