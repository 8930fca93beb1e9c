"""The live screen above the prompt. It shows only what lies face up."""

from collections.abc import Mapping
from typing import NamedTuple

from referee.evening.hand import Hand
from referee.evening.reckoning import multiplier_of, reckon
from referee.evening.state import Evening
from referee.evening.tricks import card_is_due
from referee.game.cards import SPELLINGS
from referee.game.play import Play
from referee.game.words import counted
from referee.judge.sides import side_face_up
from referee.prompt.echo import dealing, tonight
from referee.prompt.names import short_name
from referee.views.hand_text import call_text
from referee.views.layout import SCREEN, flowed, width
from referee.views.money import money
from referee.views.rules_text import brief

_UNDER_LABEL = "The under was"
_WORDS = "undo   fix   dispute   sheet   settle   help   quit"


class Panel(NamedTuple):
    text: str
    label: str  # on the line that is typed
    card_is_due: bool = False
    under_is_due: bool = False


def panel(evening: Evening, hand: Hand, totals: Mapping[int, int]) -> Panel:
    heading = [dealing(hand.deal), *_multiplier(evening, hand), brief(hand.rules)]
    heading.append(f"{money(hand.stake, evening.terms.currency)} a point")
    lines = [flowed(f"Hand {hand.number}", heading), tonight(evening.seating, totals)]
    if said := call_text(hand.play) + _partner(hand.play):
        lines.append(said.strip())
    if card_is_due(hand) and (hand.play.turns or said):
        lines += _trick(hand.play)
    label, hint = _what_now(hand)
    under_is_due = label == _UNDER_LABEL
    return Panel("\n".join([*lines, hint, f"Or:   {_WORDS}"]), f"{label}> ", card_is_due(hand), under_is_due)


def _multiplier(evening: Evening, hand: Hand) -> list[str]:
    multiplier, later = multiplier_of(hand), evening.doublers.waiting - 1
    return [f"STAKES x{multiplier}"] * (multiplier > 1) + [f"{counted(later, 'more hand')} doubled"] * (
        later > 0
    )


def _partner(play: Play) -> str:
    if not play.partner_cards or (play.picker is None and not play.turns):
        return ""
    side = side_face_up(play)
    if side is None:
        return " Partner: not shown yet."
    names = [play.names[seat] for seat in side]
    if len(side) == 1:
        return f" {names[0]} is alone."
    return f" Partners: {names[0]} and {names[1]}." if play.picker is None else f" Partner: {names[1]}."


def _trick(play: Play) -> list[str]:
    """A finished trick stays until the next is begun."""
    turns, handed = play.tricks[-1] if play.turns else (), play.rules.handed
    leader = turns[0].seat if turns else 0
    names = [play.names[(leader + place) % handed] for place in range(handed)]
    cards = [*(SPELLINGS[turn.card] for turn in turns), "?", *[""] * handed]
    room = (SCREEN - 10) // handed - 1
    top, bottom = f"Trick {max(len(play.tricks), 1)}".ljust(9), " " * 9
    for name, card in zip(names, cards, strict=False):
        shown = next(name[:n] for n in range(len(name), -1, -1) if width(name[:n]) <= room)
        column = max(width(shown) + 1, 7)
        top, bottom = top + shown + " " * (column - width(shown)), bottom + card.ljust(column)
    taken = (
        [f"{play.names[play.winners[-1]]} took trick {len(play.winners)}."] if len(turns) == handed else []
    )
    return [top.rstrip(), bottom.rstrip(), *taken]


def _what_now(hand: Hand) -> tuple[str, str]:
    """The prompt's label, and what can be typed."""
    play, rules = hand.play, hand.rules
    if hand.faults:
        fault = hand.faults[0]
        mend = f" Type fix line {fault.line}." if hand.deal.seats and len(hand.lines) > 1 else ""
        return "Referee", f"{fault.message}{mend}"
    reckoning = reckon(hand) if hand.history else None
    if reckoning and reckoning.findings:
        label = _turn(play) if card_is_due(hand) else "Ruling"
        return label, "A ruling is due: misplay NAME, misdeal, stand, or fix."
    if reckoning and hand.is_over:
        if play.finished and play.under:
            return _UNDER_LABEL, "Type the under's face, or the picking side's points."
        lines = {"partner": "partner NAME", "bury": "bury CARDS", "under": "under CARD"}
        ways = [line for word, line in lines.items() if word in (reckoning.lacks or "")]
        return (
            "To score it",
            f"This hand needs {reckoning.lacks}. Type: {', '.join([*ways, _examples(hand)[0]])}",
        )
    whole, pick = _examples(hand)
    if card_is_due(hand):
        cards = "a card or the whole trick (qc 7d ts)" + (", under" if play.under else "")
        return _turn(play), f"Type: {cards}, or the hand's score ({whole})"
    if play.picker is not None:
        return (
            f"{play.names[play.picker]} calls",
            f"Type: the card called (as, as under), alone, or the score ({whole})",
        )
    if play.all_passed:
        game = "leaster or doubler" if hand.game is None else "schwanzer and who had the highest hand"
        return "All passed", f"Type: {game}"
    passed = f"{rules.all_pass} WINNER" if rules.all_pass == "leaster" else "pass all"
    dealer = hand.deal.seating.names[hand.deal.dealer or 0]
    return f"{dealer} deals", f"Type: picker, partner, points ({whole}); {passed}; {pick}"


def _turn(play: Play) -> str:
    return f"{play.names[play.to_play]} {'plays' if play.on_table else 'leads'}"


def _examples(hand: Hand) -> tuple[str, str]:
    """A whole hand, and the start of one to be typed card by card, with tonight's own names."""
    present, picker = hand.deal.seating.names_present, hand.play.picker or 0
    first, second = (short_name(hand.play.names[(picker + n) % hand.rules.handed], present) for n in (0, 1))
    whole = f"{first} {'-' if hand.play.alone or hand.rules.partner == 'none' else second} 72"
    return whole, f"pick and call ({first} as)" if hand.rules.partner == "called-ace" else f"a pick ({first})"
