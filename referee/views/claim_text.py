"""The verdict on a claim, in a sentence or two. It names cards, and never who holds them."""

from referee.game.cards import spoken
from referee.game.deck import SUIT_NAMES, TRUMP
from referee.game.play import Play
from referee.game.words import capital, listed
from referee.judge.claims import Verdict, verdict_on_claim
from referee.judge.hidden_hands import Beat
from referee.judge.open_hand import open_hand

_NUMBERS = "no one two three four five six seven eight nine ten eleven twelve thirteen fourteen"


def claim_sentence(play: Play, name: str) -> str:
    if not (verdict := verdict_on_claim(play)):
        return f"{name} claimed the rest. The claim was not checked, as {name}'s cards were not shown."
    advice = (
        ""
        if verdict.is_good or open_hand(play)
        else " It counts, unless the others show and beat it or play goes on."
    )
    return f"{name} claimed the rest. {claim_text(play, verdict)}{advice}"


def claim_text(play: Play, verdict: Verdict) -> str:
    if verdict.is_good:
        return f"The claim is good: {_why_good(play, verdict)}."
    if not verdict.is_certain:
        threat = f" The threat: {_how(play, verdict.beat)}." if verdict.beat else ""
        return f"The claim counts as beatable: too many cards are hidden to prove it.{threat}"
    return f"The claim is beatable: {_how(play, verdict.beat)}."


def _number(number: int) -> str:
    return _NUMBERS.split()[number]


def _why_good(play: Play, verdict: Verdict) -> str:
    contract, out = play.contract, verdict.trump_out
    cards = [card for card in contract.strongest_first if verdict.cards >> card & 1]
    trump = [card for card in cards if contract.suit_of[card] == TRUMP]
    if not verdict.cashes:
        start = "" if verdict.first is None else f"; play {spoken(verdict.first)} first"
        return f"however the other cards lie, the other side cannot take another trick{start}"
    last = [c for c in cards if verdict.last_to_partner and contract.suit_of[c] == contract.called_suit]
    rest = listed((spoken(card) for card in cards if card not in trump + last), "or")
    if trump == cards:
        return "they are all trump, and led from the top nothing that is out can beat them"
    reasons, drawing = ["no trump is out"], trump[:out]
    if out:
        reasons = [
            f"at most {_number(out)} trump {'is' if out == 1 else 'are'} out, and "
            f"{listed(map(spoken, drawing))} {'draws' if len(drawing) == 1 else 'draw'} "
            f"{'it' if out == 1 else 'them'}; lead trump first"
        ]
    reasons += [f"with each suit led from the top, nothing can beat {rest}"] * bool(rest)
    reasons += [f"lead {spoken(card)} last, to the partner's ace" for card in last]
    return ". ".join([reasons[0], *map(capital, reasons[1:])])


def _how(play: Play, beat: Beat | None) -> str:
    if beat is None or beat.card is None:
        return "the trick on the table can go to the other side"
    suit = play.contract.suit_of[beat.card]
    name = SUIT_NAMES[suit] if beat.guards > 1 else SUIT_NAMES[suit].removesuffix("s")
    more = "another" if beat.guards == 1 else f"{_number(beat.guards)} more"
    holding = spoken(beat.card) + f" and {more} {name}" * bool(beat.guards)
    takes = "take a trick" if suit == beat.suit_led else f"trump a lead of {SUIT_NAMES[beat.suit_led]}"
    return f"anyone on the other side with {holding} could {takes}"
