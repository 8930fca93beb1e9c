"""Statements that belong to no hand: the heading, the terms, the seats and the money."""

from collections.abc import Callable
from decimal import Decimal
from typing import TypeAlias, assert_never

from referee.evening.hand import Hand
from referee.evening.reckoning import Reckoning
from referee.evening.seating import check_distinct
from referee.evening.state import Adjustment, Entry, Evening, Payment, Settled, Swapped
from referee.game.amounts import one_sign
from referee.game.errors import CannotBe, FileError
from referee.game.rules import Rules
from referee.game.settings import changed, read_key, read_value
from referee.game.words import folded, signed
from referee.record import statement as st

LoadRules: TypeAlias = Callable[[str], Rules]
Outside: TypeAlias = st.Heading | st.BetweenHands | st.FromDesk
_NO_EVENT = (
    "This record takes its rules and stake from its event, and must be in the event's folder under its "
    "own name. To score it by itself, put its rules and stake in place of this line."
)


def apply(evening: Evening, statement: Outside, load: LoadRules) -> Evening:
    seating = evening.seating
    match statement:
        case st.Format(version) if version > st.VERSION:
            raise FileError(
                f"this record is in format {version}, and this referee reads up to {st.VERSION}. "
                "Install a newer referee."
            )
        case st.AtTable() if not evening.terms.is_in_event:
            raise CannotBe("no-event", _NO_EVENT)
        case st.Format() | st.AtTable():
            return evening
        case st.Date(day):
            return evening.with_terms(date=day.isoformat())
        case st.Stake(amount, currency):
            return _at_stake(_in_currency(evening, currency), amount)
        case st.SetRule(key, text):
            key = read_key(key)
            return evening.with_terms(rules=changed(evening.terms.rules, {key: read_value(key, text)}))
        case st.UseRules(source):
            return evening.with_terms(rules=_loaded(source, load), unread_rule=None)
        case st.Players(names):
            return evening._replace(seating=seating.with_players(names))
        case st.Join(name, after):
            return evening._replace(seating=seating.joined_by(name, after))
        case st.Leave(name):
            return evening._replace(seating=seating.left_by(name))
        case st.Rename(old, new) | st.FromDesk("rename", old, new):
            return evening._replace(seating=seating.renamed(old, new))
        case st.FromDesk(_, one, other):
            return _swapped(evening, one, other)
        case st.Double(hands):
            return evening._replace(doublers=evening.doublers.with_more(hands))
        case st.Adjust():
            return _adjusted(evening, statement)
        case st.Paid(payer, payee, amount, currency):
            check_distinct([payer, payee])
            payment = Payment(seating.person(payer), seating.person(payee), amount)
            return _in_currency(evening.with_entry(payment), currency)
        case st.PaidAll():
            evening = evening.with_pots_split(evening.pot_stake).with_entry(Settled())
            return evening._replace(has_paid_all=True)
        case st.Fine(name, points):
            fine = Adjustment(((seating.person(name), -points),), evening.pot_stake, "fine")
            return evening.with_entry(fine)._replace(pots=(*evening.pots, points))
        case st.SplitPot():
            return evening.with_pots_split(evening.pot_stake)
        case _:
            assert_never(statement)


def _swapped(evening: Evening, one: str, other: str) -> Evening:
    """One who gives up a seat to a newcomer keeps a column only for the sake of payments."""
    seating = evening.seating
    if folded(other) not in seating.by_name:
        if not any(isinstance(entry, Payment | Settled) for entry in evening.entries()):
            return evening._replace(seating=seating.renamed(one, other))
        seating = seating.with_column(other)
    pair = Swapped(seating.person(one), seating.person(other))
    return evening._replace(seating=seating.swapped(*pair)).with_entry(pair)


def _at_stake(evening: Evening, stake: Decimal) -> Evening:
    """A change splits the pots at the old stake, once the open hand has played for them."""
    if stake == evening.terms.stake:
        return evening
    if evening.hand:
        return evening._replace(hand=evening.hand._replace(splits_pots=True)).with_terms(stake=stake)
    return evening.with_pots_split(evening.terms.stake).with_terms(stake=stake)


def _in_currency(evening: Evening, sign: str) -> Evening:
    """An amount with no sign goes with any. The sign can change only while no money has been counted."""
    old = evening.terms.currency
    if (both := one_sign([old, sign])) is None and any(map(_is_money, [evening.hand, *evening.entries()])):
        raise CannotBe(
            "two-currencies",
            f"This amount is in {sign}, and the evening so far is in {old}. Two currencies cannot be added: "
            f"give it in {old}, or start another record.",
        )
    return evening.with_terms(currency=both or sign)


def _is_money(entry: Entry | Hand | None) -> bool:
    return isinstance(entry, Payment) or (
        isinstance(entry, Hand | Reckoning | Adjustment) and entry.stake > 0
    )


def _loaded(source: str, load: LoadRules) -> Rules:
    try:
        return load(source)
    except FileError as error:
        raise CannotBe("bad-rules", str(error).replace("\n", "  ")) from None


def _adjusted(evening: Evening, adjust: st.Adjust) -> Evening:
    check_distinct(adjust.players)
    points = tuple(zip(map(evening.seating.person, adjust.players), adjust.points, strict=True))
    if total := sum(adjust.points):
        raise CannotBe("not-zero", f"An adjustment must add up to zero, and this adds up to {signed(total)}.")
    return evening.with_entry(Adjustment(points, evening.terms.stake))
