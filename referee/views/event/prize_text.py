"""An event's fees and prizes, in words."""

from decimal import Decimal
from itertools import groupby

from referee.event.prizes import Prize, Purse, fund_of, has_prizes, purse_of
from referee.event.room import Room
from referee.event.standings import standings_of, why_not_over
from referee.event.state import Event
from referee.event.statements import Prizes
from referee.game.amounts import money, one_sign
from referee.game.words import counted, listed, present, spaced


def in_money(event: Event, amount: Decimal) -> str:
    return money(amount, one_sign(event.prize_signs) or "")


def on_offer(event: Event) -> str:
    """Empty if there are none."""

    def each(prizes: Prizes) -> str:
        if prizes.currency:
            return listed(money(amount, prizes.currency) for amount in prizes.amounts)
        return listed(f"{percent:f}%" for percent in prizes.amounts) + " of the fees"

    return spaced(
        event.prizes.amounts and f"The places win {each(event.prizes)}.",
        event.round_prizes.amounts and f"The best of each round win {each(event.round_prizes)}.",
    )


def shortfall(room: Room) -> str:
    """Empty unless the fees cannot pay the prizes."""
    event = room.event
    if not event.fee:
        has_percents = any(one.amounts and not one.currency for one in (event.prizes, event.round_prizes))
        return "The prizes are percents of the fees, and there is no fee." if has_percents else ""
    fund = fund_of(room)
    if fund.spare >= 0 or not fund.entrants:
        return ""
    over = f"{in_money(event, -fund.spare)} more than the fees of {counted(len(fund.entrants), 'player')}"
    return f"The prizes come to {in_money(event, fund.offered)}, which is {over}."


def prize_lines(room: Room) -> list[str]:
    if not has_prizes(room.event):
        return []
    if not (purse := purse_of(room)):
        return [f"No prize is named yet, since {why_not_over(room)}."]
    event, fund = room.event, fund_of(room)
    unpaid = [name for person, name in enumerate(event.names) if person not in fund.entrants]
    return present(
        event.fee
        and f"The fees of {counted(len(fund.entrants), 'player')} come to {in_money(event, fund.fees)}.",
        event.fee and unpaid and f"No fee is counted for {listed(unpaid)}.",
        *winner_lines(room, purse),
        purse.left_over and f"Left over from the prizes: {in_money(event, purse.left_over)}.",
        fund.spare > 0 and f"Not offered as prizes: {in_money(event, fund.spare)}.",
    )


def winner_lines(room: Room, purse: Purse) -> list[str]:
    event = room.event
    ties = groupby(purse.prizes, lambda prize: (prize.place, prize.round))
    passed = [
        one.name
        for one in standings_of(room)
        if one.rank and one.rank <= len(event.prizes.amounts) and event.rounds not in one.rounds
    ]
    return present(
        *(_won(event, list(tied)) for _, tied in ties),
        passed and f"Passed over, for missing the last round: {listed(passed)}.",
    )


def _won(event: Event, tied: list[Prize]) -> str:
    _, amount, place, number = tied[0]
    what = f"Places {place} to {place + len(tied) - 1}, tied" if tied[1:] else f"Place {place}"
    if number:
        what = f"Best of round {number}" if place == 1 else f"Round {number}, place {place}"
    names = listed(event.names[prize.person] for prize in tied)
    return spaced(f"{what}: {names}, {in_money(event, amount)}", tied[1:] and "each") + "."
