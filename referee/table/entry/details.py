"""Questions that a statement raises before it can be entered."""

from dataclasses import replace
from decimal import Decimal

from referee.evening.hand import Hand
from referee.evening.seating import Seating
from referee.evening.sheet import Sheet
from referee.game.amounts import CENTS, money
from referee.game.cards import UNDER
from referee.game.scoring import NO_TRICK, SCHNEIDER, Told
from referee.game.words import folded
from referee.record import statement as st
from referee.table.asker import Asker, TakenBack
from referee.table.book.draft import Draft
from referee.table.names import full_name, starting_with
from referee.table.questions import Choice, Question, people
from referee.table.surroundings import Surroundings

LIKELY_TIMES = (*range(1, 9), 16)  # any other may be a count that was meant for the hand before
_FAR_ABOVE = 10  # times the debt, and as many points more than it


def with_details(statement: st.Statement, draft: Draft, asker: Asker, around: Surroundings) -> st.Statement:
    hand = draft.hand_in_view
    match statement:
        case st.Score(told=Told(0 | 120 as points, _, None)) if asker.present:
            text = f"With {points} points for the picking side, did the losers take a trick?"
            return replace(
                statement, told=Told(points, None, SCHNEIDER if asker.confirm(text, True) else NO_TRICK)
            )
        case st.Times(number) if number not in LIKELY_TIMES:
            if not asker.confirm(f"Does hand {hand.number} really count {number} times?", unasked=True):
                raise TakenBack
        case st.AllPassScore():
            return with_second(statement, hand, asker)
        case st.Join():
            seating = draft.evening.seating
            return beside_someone_here(
                _with_seat(_coming_back(statement, seating, asker), seating, asker), seating
            )
        case st.Paid() if asker.present:
            return _within_reason(statement, around.billed(draft), asker)
        case st.Plays(cards=[first, face]) if first == UNDER and asker.present:
            text = "Is that the under's face, in private, or the under played and then the next card?"
            return asker.choose(
                text, [Choice(st.Under(face), "Face"), Choice[st.Statement](statement, "Played")]
            )
    return statement


def with_second(score: st.AllPassScore, hand: Hand, asker: Asker) -> st.AllPassScore:
    is_open = score.game == "leaster" and len(score.players) == 1 and score.second is None
    if not (is_open and hand.rules.pays_second and asker.present) or hand.play.finished:
        return score
    others = people(name for name in hand.play.names if name not in score.players)
    second = asker.choose("Who had the next lowest total?", [*others, Choice("", "A tie", word="tie")])
    return replace(score, second=(second,) if second else ())


def in_cents_if_meant(stake: st.Stake, asker: Asker) -> st.Stake:
    if not asker.present or stake.currency or stake.amount % 1 or not 5 <= stake.amount < 100:
        return stake
    cents = st.Stake(stake.amount.scaleb(-2), CENTS)
    choices = [
        Choice(cents, f"{stake.amount} cents", f"{money(cents.amount, CENTS)} a point", word="cents"),
        Choice(
            stake, f"{stake.amount} whole", f"a hundred times as much: {stake.amount} a point", word="whole"
        ),
    ]
    return asker.choose(f"Is that {stake.amount} cents?", choices)


def _within_reason(paid: st.Paid, sheet: Sheet, asker: Asker) -> st.Paid:
    sign, stake = paid.currency or sheet.terms.currency, sheet.terms.stake
    debt = max(-sheet.bill.owed.get(sheet.names[sheet.seating.person(paid.payer)], Decimal(0)), Decimal(0))
    if not stake or paid.amount <= max(_FAR_ABOVE * debt, debt + _FAR_ABOVE * stake):
        return paid
    choices: list[Choice[st.Paid | None]] = [Choice(paid, "Yes"), Choice(None, "No")]
    if not paid.currency and not paid.amount % 1 and stake < 1:
        cents = replace(paid, amount=paid.amount.scaleb(-2))
        choices.insert(0, Choice(cents, f"{paid.amount} cents", money(cents.amount, sign), word="cents"))
    owes = money(debt, sign) if debt else "nothing"
    text = f"{paid.payer} owes {owes}. Did {paid.payer} really pay {paid.payee} {money(paid.amount, sign)}?"
    if not (meant := asker.choose(text, choices)):
        raise TakenBack
    return meant


def _coming_back(join: st.Join, seating: Seating, asker: Asker) -> st.Join:
    """The start of the name of one who left may be that person, or a newcomer's whole name."""
    gone = [seating.names[person] for person in sorted(seating.away)]
    if folded(join.name) in seating.by_name or not starting_with(join.name, gone):
        return join
    name = full_name(join.name, gone)
    return (
        replace(join, name=name)
        if asker.confirm(f"Is that {name}, coming back?", join.name.islower())
        else join
    )


def beside_someone_here(join: st.Join, seating: Seating) -> st.Join:
    """A seat on the left of one who has gone is on the left of the nearest who has not."""
    gone = seating.by_name.get(folded(join.after or ""))
    if gone is None or gone not in seating.away or not seating.present:
        return join
    return replace(join, after=seating.names[seating.left_of(gone)[-1]])


def _with_seat(join: st.Join, seating: Seating, asker: Asker) -> st.Join:
    choices = people(seating.names_present)
    if not choices or join.after or not asker.present or join.name in seating.names_present:
        return join
    usual = replace(choices[-1], value="")
    if folded(join.name) in seating.by_name:
        choices.append(usual := Choice("", "The same seat as before", word="same"))
    after = asker.ask(Question(f"On whose left does {join.name} sit?", choices, default=usual))
    return replace(join, after=after or None)
