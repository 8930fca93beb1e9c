"""Taps for what is rarer than a hand: corrections, people, disputes and money."""

from collections.abc import Callable, Sequence

from referee.evening.sheet import Sheet
from referee.game.amounts import read_number
from referee.game.contract import contract_for
from referee.game.errors import CannotBe
from referee.game.play import Play
from referee.game.rules import KEYS, USUAL
from referee.game.settings import written
from referee.game.words import capital
from referee.house.loader import load_house
from referee.house.presets import preset_names
from referee.phones import scoring
from referee.phones.taps import Button, Screen, Taps, people
from referee.record import statement as st
from referee.record.cursor import Cursor
from referee.record.tokens import Token
from referee.table import commands as c
from referee.table.face_up import TableView
from referee.talk.amounts import amount_said
from referee.views.hand_text import outcome_text

_RECENT = 6


def menu(taps: Taps, view: TableView, sheet: Sheet) -> c.Command:
    here, playing = view.deal.seating.names_present, view.play.names

    def enter(statement: st.Statement) -> c.Command:
        return c.Enter((statement,))

    choices: dict[str, Callable[[], c.Command]] = {
        "Correct a hand": lambda: correction(taps, sheet),
        "Settle up": lambda: "settle",
        "Redo": lambda: "redo",
        "Someone joins": lambda: enter(_joining(taps, view)),
        "Someone leaves": lambda: enter(st.Leave(taps.name("Who leaves?", here))),
        "Another dealer": lambda: enter(st.Deal(taps.name("Who deals?", here))),
        "Another sitter": lambda: enter(st.Deal(None, (taps.name("Who sits out?", playing),))),
        "A dispute": lambda: c.Argument(taps.choose("What is in dispute?", _DISPUTES)),
        "A renege": lambda: enter(st.Misplay(taps.name("Who takes the penalty?", here))),
        "Misdeal": lambda: enter(st.Misdeal()),
        "Double a hand": lambda: enter(st.Times(2)),
        "A payment": lambda: enter(_payment(taps, sheet)),
        "A fine": lambda: enter(_fine(taps, here)),
        "Split the pot": lambda: enter(st.SplitPot()),
        "The stake": lambda: enter(
            st.Stake(*taps.typed(Screen("What is a point worth?", box="words"), amount_said))
        ),
        "House rules": lambda: enter(_rules(taps, view)),
    }
    if not view.pots:
        del choices["Split the pot"]
    if len(here) <= view.play.rules.handed:
        del choices["Another sitter"]
    return taps.choose("What else?", {Button(label): choice for label, choice in choices.items()})()


_DISPUTES: dict[Button, c.Disputed] = {
    Button("A card played"): "play",
    Button("Who takes a trick"): "trick",
    Button("A call or bury"): "call",
}


def _joining(taps: Taps, view: TableView) -> st.Join:
    seating = view.deal.seating
    screen = Screen(
        "Who joins?", people(seating.names[person] for person in sorted(seating.away)), box="words"
    )
    return st.Join(
        taps.typed(screen, lambda text: Cursor(text, [Token(text.replace('"', ""), "")], "").name())
    )


def _payment(taps: Taps, sheet: Sheet) -> st.Paid:
    payer = taps.name("Who paid?", sheet.names)
    payee = taps.name(f"Whom did {payer} pay?", (name for name in sheet.names if name != payer))
    owed = [
        p.amount for p in sheet.payments if (sheet.names[p.payer], sheet.names[p.payee]) == (payer, payee)
    ]
    screen = Screen("How much?", [Button(f"{sheet.terms.currency}{amount}") for amount in owed], box="words")
    return st.Paid(payer, payee, *taps.typed(screen, amount_said))


def _fine(taps: Taps, names: Sequence[str]) -> st.Fine:
    name = taps.name("Who is fined?", names)
    screen = Screen(f"How many points does {name} put in a new pot?", box="number")
    return st.Fine(name, taps.typed(screen, lambda text: read_number(text, "a fine", 1)))


def _rules(taps: Taps, view: TableView) -> st.Terms:
    presets = {Button(name, load_house(name).description): name for name in preset_names()}
    one = Button("Change one rule…")
    if (tapped := taps.button("Which rules?", [one, *presets])) != one:
        return st.UseRules(presets[tapped])
    now = view.play.rules
    name = taps.choose(
        "Which rule?", {Button(capital(KEYS[n].topic), written(getattr(now, n))): n for n in (*USUAL, *KEYS)}
    )
    values = [Button(written(value), meaning) for value, meaning in KEYS[name].choices.items()]
    return st.SetRule(
        name, taps.typed(Screen(capital(KEYS[name].topic), values, box="" if values else "words"), str)
    )


def correction(taps: Taps, sheet: Sheet) -> c.Command:
    if not sheet.hands:
        raise CannotBe("no-such-hand", "There is no hand yet.")
    recent = [
        Button(str(hand.number), outcome_text(hand, sheet.names) if hand.scores else "Not scored.")
        for hand in sheet.hands[: -_RECENT - 1 : -1]
    ]
    screen = Screen("Which hand? Tap it, or give its number.", recent, box="number")
    hand = sheet.hands[taps.typed(screen, lambda text: read_number(text, "a hand", 1, len(sheet.hands))) - 1]
    fresh, deal = Play(contract_for(hand.rules), hand.deal.names), hand.deal
    played = hand.hand.play.tricks if hand.hand else []

    def retold() -> tuple[st.InHand, ...]:
        first = taps.button(*scoring.first_question(fresh, can_follow=False)[:2])
        return tuple(scoring.whole_hand(taps, fresh, first, can_follow=False))

    ways: dict[str, Callable[[], c.Correction]] = {
        "Enter it again": lambda: c.Restate(retold()),
        "Take it out": c.RemoveHand,
        "Put a hand before it": lambda: c.InsertHand(retold()),
        "Another dealer": lambda: c.Restate((st.Deal(taps.name("Who dealt?", deal.seating.names_present)),)),
    }
    if deal.sitters:
        ways["Another sitter"] = lambda: c.Restate((st.Deal(None, (taps.name("Who sat out?", deal.names),)),))
    if hand.hand and any(said.word == "crack" for said in hand.hand.play.said):
        ways["Nobody cracked"] = lambda: c.RemoveLines("crack")
    if hand.hand and any(said.word == "blitz" for said in hand.hand.play.said):
        ways["Nobody blitzed"] = lambda: c.RemoveLines("blitz")
    if played:
        ways["A trick was wrong"] = lambda: retyped_trick(
            taps,
            hand.hand.play if hand.hand else fresh,
            taps.choose("Which trick?", {Button(str(n)): n for n in range(1, len(played) + 1)}),
        )
    return c.Fix(
        hand.number, taps.choose(f"Hand {hand.number}", {Button(k): way for k, way in ways.items()})()
    )


def retyped_trick(taps: Taps, play: Play, number: int) -> c.ChangeTrick:
    old = play.tricks[number - 1]
    screen = Screen(
        f"Trick {number}, clockwise from {play.names[old[0].seat]}:", pack=play.rules, has_under=play.under
    )
    cards = taps.cards(screen, len(old))
    assert not isinstance(cards, Button)
    return c.ChangeTrick(number, c.TrickAsTyped(cards))
