"""Steps for what is rarer than a hand: people, disputes, money and rules."""

from collections.abc import Callable, Sequence

from referee.game import limits
from referee.game.amounts import money
from referee.game.cards import SPELLINGS, spelled
from referee.game.rules import KEYS, STANDARD, USUAL
from referee.game.settings import sentence, written
from referee.game.words import capital, listed, spaced
from referee.record import statement as st
from referee.record.cursor import Cursor
from referee.record.tokens import Token
from referee.table import commands as c
from referee.table.asker import or_none
from referee.table.exchange import Exchange
from referee.table.questions import Choice, Pack, Question, people
from referee.talk.amounts import amount_question
from referee.talk.steps.mending import ask_which_hand, mend
from referee.talk.steps.opening import ask_stake, presets_for
from referee.talk.steps.rulings import ask_penalty, dispute
from referee.talk.steps.settling import settle_up
from referee.talk.vocabulary import Amount

_DISPUTES: list[Choice[c.Disputed]] = [
    Choice("play", "A card played"),
    Choice("trick", "Who takes a trick"),
    Choice("call", "A call or bury"),
    Choice("lay-down", "A lay-down"),
]


def menu(exchange: Exchange) -> None:
    view, asker, do, allows = exchange.face_up(), exchange.asker, exchange.do, exchange.around.allows
    here, playing = view.deal.seating.names_present, view.play.names

    def entering(
        label: str, ask: Callable[[], st.Statement], types: bool = False
    ) -> Choice[Callable[[], None]]:
        return Choice(lambda: do(c.Enter((ask(),))), label, leads_to_typing=types)

    choices: list[Choice[Callable[[], None]] | None] = [
        Choice(lambda: mend(exchange, ask_which_hand(exchange)), "Correct a hand"),
        Choice(lambda: settle_up(exchange), "Settle up"),
        Choice(lambda: do("redo"), "Redo"),
        entering("Someone joins", lambda: _joining(exchange), types=not view.deal.seating.away),
        entering("Someone leaves", lambda: st.Leave(asker.name("Who leaves?", here))) if here else None,
        entering("New seats", lambda: _reseating(exchange)) if here else None,
        entering("Rename someone", lambda: _renaming(exchange)) if allows(st.Rename) else None,
        entering("Another dealer", lambda: st.Deal(asker.name("Who deals?", here))) if playing else None,
        entering("Another sitter", lambda: st.Deal(None, (asker.name("Who sits out?", playing),)))
        if 0 < len(playing) < len(here)
        else None,
        Choice(
            lambda: dispute(exchange, c.Argument(asker.choose("What is in dispute?", _DISPUTES))), "A dispute"
        ),
        entering("A renege", lambda: _renege(exchange)) if playing else None,
        entering("Misdeal", st.Misdeal),
        entering("Double a hand", lambda: st.Times(2)),
        entering("A payment", lambda: _payment(exchange)),
        entering("A fine", lambda: _fine(exchange)) if here else None,
        entering("Split the pot", st.SplitPot) if view.pots else None,
        entering("The stake", lambda: ask_stake(asker)) if allows(st.Stake) else None,
        entering("House rules", lambda: _rules(exchange)) if allows(st.UseRules) else None,
    ]
    asker.choose("What else?", list(filter(None, choices)))()


def _name_in(text: str) -> str:
    return Cursor(text, [Token(text.replace('"', ""), "")], "").name()


def _ask_name(exchange: Exchange, text: str, known: Sequence[Choice[str]] = ()) -> str:
    return exchange.asker.ask(Question(text, known, _name_in, "words", is_for_a_name=True))


def _joining(exchange: Exchange) -> st.Join:
    seating = exchange.draft.evening.seating
    gone = people(seating.names[person] for person in sorted(seating.away))
    return st.Join(_ask_name(exchange, "Who joins?", gone))


def _renaming(exchange: Exchange) -> st.Rename:
    names = exchange.draft.evening.seating.names
    old = exchange.asker.choose(
        "Whose name?", [Choice(n, n, look="name", leads_to_typing=True) for n in names]
    )
    return st.Rename(old, _ask_name(exchange, f"What is {old}'s new name?"))


def _reseating(exchange: Exchange) -> st.Players:
    first, *standing = exchange.draft.evening.seating.names_present
    seated = [first]
    while standing[1:]:
        text = spaced(seated[1:] and f"So far: {listed(seated)}.", f"Who sits on {seated[-1]}'s left?")
        seated.append(exchange.asker.name(text, standing))
        standing.remove(seated[-1])
    return st.Players((*seated, *standing))


def _renege(exchange: Exchange) -> st.Ruling:
    draft, asker = exchange.draft, exchange.asker
    if draft.evening.hand and draft.evening.hand.play.picker is not None:
        return ask_penalty(draft.evening.hand, asker)
    return st.Misplay(asker.name("Who takes the penalty?", draft.evening.seating.names_present))


def _payment(exchange: Exchange) -> st.Paid:
    sheet, asker = exchange.sheet(), exchange.asker
    payer = asker.name("Who paid?", sheet.names)
    payee = asker.name(f"Whom did {payer} pay?", (name for name in sheet.names if name != payer))
    owed = [amount for *pair, amount in sheet.bill.of(payer) if pair == [payer, payee]]
    usual = [
        Choice(Amount(amount, ""), money(amount, sheet.terms.currency), "what is owed") for amount in owed
    ]
    return st.Paid(payer, payee, *asker.ask(amount_question("How much?", usual)))


def _fine(exchange: Exchange) -> st.Fine:
    name = exchange.asker.name("Who is fined?", exchange.draft.evening.seating.names_present)
    return st.Fine(
        name,
        exchange.asker.number(f"How many points does {name} put in a new pot?", "a fine", 1, limits.NUMBER),
    )


def _rules(exchange: Exchange) -> st.Terms:
    asker, evening = exchange.asker, exchange.draft.evening
    presets = presets_for(len(evening.seating.present))
    if preset := asker.choose("Which rules?", [Choice("", "Change one rule…"), *presets]):
        return st.UseRules(preset)
    now = evening.terms.rules
    rules = [
        Choice(name, capital(KEYS[name].topic), sentence(name, getattr(now, name)))
        for name in dict.fromkeys([*USUAL, *KEYS])
    ]
    key = KEYS[name := asker.choose("Which rule?", rules)]
    text = f"{capital(key.topic)}:"
    if key.choices:
        values = [
            Choice(written(value), meaning, word=written(value)) for value, meaning in key.choices.items()
        ]
        return st.SetRule(name, asker.choose(text, values))
    whole_pack = Pack(STANDARD)
    if key.kind == "card":
        return st.SetRule(name, SPELLINGS[asker.card(text, whole_pack)])
    if key.kind == "cards":
        return st.SetRule(name, spelled(asker.cards(or_none(text, "None"), whole_pack, 12)) or "none")
    return st.SetRule(
        name,
        asker.ask(Question(text, [Choice("none", "None")] if key.kind == "limit" else [], str, "number")),
    )
