"""What a line says of seats, stakes and money."""

from collections.abc import Sequence
from itertools import pairwise

from referee.evening.seating import Seating
from referee.game.errors import CannotBe
from referee.game.words import capital, listed
from referee.record import statement as st
from referee.table.asker import Asker
from referee.table.commands import PayUp
from referee.table.entry.terms import which_is_meant
from referee.talk.amounts import amount_of, amount_question
from referee.talk.examples import NoReading
from referee.talk.grammar import Change, Who
from referee.talk.hands import deal_of
from referee.talk.sayings import Saying
from referee.talk.slots import need


def changes_of(saying: Saying, seating: Seating, last_left: str, asker: Asker) -> list[st.Statement | PayUp]:
    """`last_left` is who left just before, in the same line."""
    values, doers, ring = saying.values, saying.doers, seating.names_present
    if saying.who not in (Who.NAMES, Who.THEY) or (
        0 in values.numbers and saying.kind in (Change.DOUBLE, Change.FINED)
    ):
        raise NoReading
    newcomer = next(iter(values.new), "")
    if asker.present and newcomer.islower() and not any(map(str.islower, ring)):
        newcomer = capital(newcomer)
    match saying.kind:
        case Change.LEAVE if doers:
            return [st.Leave(name) for name in doers]
        case Change.JOIN:
            return [st.Join(newcomer, _seat(saying, ring))]
        case Change.REPLACE:
            leave: list[st.Statement | PayUp] = [] if saying.doer == last_left else [st.Leave(saying.doer)]
            return [*leave, st.Join(newcomer, _right_of(saying.doer, ring))]
        case Change.TAKES_THE_SEAT if last_left:
            return [st.Join(newcomer, _right_of(last_left, ring))]
        case Change.SWITCH if len(pair := {*doers, *values.names}) == 2:
            other = dict(zip(pair, reversed(list(pair)), strict=True))
            return [st.Players(tuple(other.get(name, name) for name in ring))]
        case Change.RENAME:
            return [st.Rename(saying.doer, values.new[0])]
        case Change.PAID | Change.WAS_PAID:
            return [_paid(saying, asker)]
        case Change.PAID_UP if doers:
            return [PayUp(name) for name in doers]
        case Change.PAID_ALL:
            return [st.PaidAll()]
        case Change.FINED if doers:
            return [st.Fine(name, *values.numbers) for name in doers]
        case Change.SPLIT_POT:
            return [st.SplitPot()]
        case Change.DOUBLE:
            return [st.Double(*values.numbers)]
        case Change.DOUBLE_ROUND:
            return [st.Double(*values.numbers or [len(ring)])]
        case Change.STAKE:
            return [st.Stake(*amount_of(values))]
        case _:
            return [deal_of(saying)]


def rules_of(sayings: Sequence[Saying], asker: Asker) -> tuple[st.Terms, ...]:
    """One name may narrow another: "cracking, by any defender". A preset goes first, as it replaces all."""
    presets = [st.UseRules(preset) for saying in sayings for preset in saying.values.presets]
    named = list(dict.fromkeys(saying.values.rules[0] for saying in sayings if saying.values.rules))
    narrowest = [ways for ways in named if not any(set(other) < set(ways) for other in named)]
    lines = list(dict.fromkeys(line for ways in narrowest for line in which_is_meant(ways, asker)))
    if len(set(presets)) > 1 or len({line.key for line in lines}) < len(lines):
        raise NoReading
    return (*presets[:1], *lines)


def _right_of(name: str, ring: tuple[str, ...]) -> str:
    return {left: right for right, left in pairwise([*ring, *ring[:1]])}.get(name, name)


def _seat(join: Saying, ring: tuple[str, ...]) -> str | None:
    match join.values.names:
        case (one, other) if one == _right_of(other, ring):
            return one
        case (one, other) if other == _right_of(one, ring):
            return other
        case (beside,):
            return _right_of(beside, ring) if "before" in join.values.sides else beside
        case ():
            return None
    raise CannotBe("bad-statement", f"{listed(join.values.names)} do not sit side by side.")


def _paid(saying: Saying, asker: Asker) -> st.Paid:
    values = saying.values
    pair = (saying.doer, *values.names) if saying.subject else values.names
    if len(pair) != 2:
        raise NoReading
    payer, payee = pair if saying.kind is Change.PAID else pair[::-1]
    if values.money or values.numbers or values.units:
        return st.Paid(payer, payee, *amount_of(values))
    return st.Paid(
        payer, payee, *need(asker, amount_question(f"How much did {payer} pay {payee}?"), "the amount")
    )
