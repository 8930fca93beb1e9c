"""Each rule in plain words, by the code of the finding that breaking it gives."""

REASONS = {
    "must-follow-suit": "A player who can follow suit must.",
    "bound-card-withheld": "The called card, the under, and the ace of a called ten must fall on the "
    "first lead of the called suit.",
    "bound-card-led-around": "Whoever has the called card, the under, or the ace of a called ten may "
    "open the called suit only with that card.",
    "bound-card-thrown": "The called card, the under, and the ace of a called ten may not be thrown on "
    "another suit until the called suit has been led, or the last trick.",
    "last-of-called-suit-thrown": "The picker must keep a card of the called suit until that suit is "
    "led, or the last trick.",
    "led-out-of-turn": "The dealer's left leads first, and then whoever took the last trick.",
    "no-calling": "Nothing is called under these rules.",
    "card-cannot-be-called": "Only a fail ace, or sometimes a fail ten, may be called.",
    "called-own-card": "The picker may not call a card that is in their own hand or bury.",
    "called-card-buried": "The picker may not call a buried ace.",
    "no-card-of-called-suit": "The picker must have a fail card of the called suit, and keep one in hand.",
    "no-such-under": "An under goes only with an ace call, and only where the house rules allow unders.",
    "under-not-allowed": "An under is only for a picker who, before burying, had no fail suit without "
    "its ace.",
    "no-ten-call": "A ten may not be called under these rules.",
    "ten-not-allowed": "A ten may be called only by a picker who has all three fail aces.",
    "ace-of-called-ten-buried": "A picker who calls a ten must keep the ace of that suit in hand.",
    "not-a-higher-jack": "Only a jack above the partner jack may be called.",
    "call-up-not-allowed": "Calling up is for a picker who has the partner jack, and goes to the lowest "
    "higher jack that the picker does not have.",
    "jack-not-from-blind": "The picker may call up only if the partner jack came in the blind.",
    "must-pick": "The last to speak must pick.",
    "no-cracking": "There is no cracking in this hand under these rules.",
    "crack-past-the-last": "Cracking stops before that under these rules.",
    "crack-by-picking-side": "Only a defender may crack or castrate.",
    "crack-after-passing": "Only a defender who had no chance to pick may crack.",
    "recrack-by-defender": "Only the picker or the partner may re-crack.",
    "castrate-by-cracker": "Only a defender who has not cracked may castrate.",
    "no-blitzing": "There is no blitzing under these rules.",
    "blitz-without-queens": "Each blitz takes a pair of queens in hand that the house rules allow.",
    "blitz-without-pair": "Each blitz takes both black or both red queens or jacks in hand.",
    "false-claim": "A claim must win every remaining trick, whatever the others play.",
}


_KINDS = {
    "following suit": ["must-follow-suit"],
    "when a bound card, such as the called ace, must be played": ["bound-card", "last-of-called-suit"],
    "whose lead it is": ["led-out-of-turn"],
    "cracking": ["crack", "no-cracking", "recrack", "castrate"],
    "blitzing": ["blitz", "no-blitzing"],
    "passing": ["must-pick"],
    "claiming": ["false-claim"],
    "following suit, or on the call": ["unexplained-play"],
}


def kind_of_rule(code: str) -> str:
    """Fits "a rule on ...", and tells nothing of who broke it."""
    return next(
        (kind for kind, starts in _KINDS.items() if code.startswith(tuple(starts))), "what may be called"
    )
