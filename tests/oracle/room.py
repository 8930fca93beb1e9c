"""An event's seats, points, prizes and cash, stated a second time. Money is in cents."""

from collections import Counter
from dataclasses import dataclass, field
from fractions import Fraction
from math import ceil, floor

HANDED = 5


@dataclass
class Seats:
    """The desk's side of one table. What is scored goes by seat."""

    names: list
    gone: set = field(default_factory=set)
    card: dict | None = None
    overrides: bool = False
    has_leavers: bool = False


@dataclass
class Desk:
    """All that the desk's undo takes back."""

    playing: set
    stake: int
    tables: dict = field(default_factory=dict)  # by round and number
    penalties: list = field(default_factory=list)  # name, round and points
    cash: list = field(default_factory=list)
    guests: set = field(default_factory=set)
    expelled: set = field(default_factory=set)
    forfeited: set = field(default_factory=set)  # expelled from a seat, so that their fees stay
    orders: list = field(default_factory=list)  # the names in order, and the whole tie, until they lapse


@dataclass
class Record:
    """All that a table's undo takes back."""

    hands: list = field(default_factory=list)  # points by seat
    left: set = field(default_factory=set)
    cash: list = field(default_factory=list)
    is_ended: bool = False

    def total(self, seat):
        return sum(hand.get(seat, 0) for hand in self.hands)


@dataclass
class Room:
    desk: Desk
    rounds: int = 1
    hands: int | None = None
    fee: int = 0
    prizes: tuple = ()
    round_prizes: tuple = ()
    are_sums: bool = False  # in cents, and not percents
    records: dict = field(default_factory=dict)

    def seated(self, place):
        """By seat."""
        table, left = self.desk.tables[place], self.records[place].left
        return {seat: name for seat, name in enumerate(table.names) if seat not in table.gone | left}

    def place_of(self, name, number):
        here = (place for place in self.desk.tables if place[0] == number)
        return next((place for place in here if name in self.seated(place).values()), None)

    def due(self, place):
        return self.hands and ceil(Fraction(self.hands * len(self.seated(place)), HANDED))

    def scores(self, place):
        table, record = self.desk.tables[place], self.records[place]
        if table.card is not None:
            return {table.names[seat]: points for seat, points in table.card.items()}
        played = {seat for hand in record.hands for seat in hand}
        return {table.names[seat]: record.total(seat) for seat in played}

    def is_in(self, place):
        table, record, seated = self.desk.tables[place], self.records[place], self.seated(place)
        if table.card is not None:
            return set(seated) <= set(table.card)
        has_its_hands = self.hands and len(record.hands) >= max(self.due(place), self.hands)
        is_empty = not seated and (record.hands or not (table.has_leavers or record.left))
        return bool(is_empty or record.is_ended or has_its_hands)

    def disagrees(self, place):
        table, record = self.desk.tables[place], self.records[place]
        if table.card is None or table.overrides or not record.hands:
            return False
        return any(table.card.get(seat, 0) != record.total(seat) for seat in range(len(table.names)))

    def by_round(self):
        """Everyone who has had a seat in each round, with their points less penalties."""
        rounds = {}
        for place in self.desk.tables:
            points = rounds.setdefault(place[0], Counter())
            points.update(dict.fromkeys(self.seated(place).values(), 0))
            points.update(self.scores(place))
        for name, number, points in self.desk.penalties:
            if name in rounds[number]:
                rounds[number][name] -= points
        return rounds

    def totals(self):
        totals = Counter()
        for place in self.desk.tables:
            totals.update(self.scores(place))
        for name, _, points in self.desk.penalties:
            totals[name] -= points
        return {name: total for name, total in totals.items() if total}

    def orders_in_force(self):
        totals = Counter(self.totals())
        holding = {}
        for names, tie in self.desk.orders:
            total = totals[names[0]]
            needed = all if names[1:] else any  # a lone winner must still be level with someone they beat
            if needed(totals[name] == total for name in names[1:] or set(tie) - set(names)):
                holding[total] = names, tie
        return list(holding.values())

    def merits(self):
        """Of those who have a rank. Whoever an order leaves out comes after those in it."""
        totals, seated = Counter(self.totals()), set().union(*self.by_round().values())
        places = {name: place for names, _ in self.orders_in_force() for place, name in enumerate(names)}
        ranked = seated - self.desk.guests - self.desk.expelled
        return {name: (totals[name], -places.get(name, 1000)) for name in ranked}

    def ranks(self):
        merits = self.merits()
        return {name: 1 + sum(other > own for other in merits.values()) for name, own in merits.items()}

    def prizes_won(self):
        """None until they can be named."""
        rounds, merits = self.by_round(), self.merits()
        if not self.fee or len(rounds) < self.rounds or not all(map(self.is_in, self.desk.tables)):
            return None
        fees, won = self.fee * len(self.desk.forfeited.union(*rounds.values()) - self.desk.guests), Counter()
        contests = [({name: merits[name] for name in rounds[self.rounds] if name in merits}, self.prizes)]
        for scores in rounds.values():
            contests.append(({name: scores[name] for name in scores if name in merits}, self.round_prizes))
        for scores, prizes in contests:
            for name, score in scores.items():
                ahead = sum(other > score for other in scores.values())
                tied = list(scores.values()).count(score)
                share = Fraction(sum(prizes[ahead : ahead + tied]), tied)
                won[name] += floor(share if self.are_sums else share * fees / 100)
        return dict(+won)

    def cash(self):
        return [*self.desk.cash, *(payment for record in self.records.values() for payment in record.cash)]

    def balances(self):
        owed = Counter()
        for place in self.desk.tables:
            owed.update({name: points * self.desk.stake for name, points in self.scores(place).items()})
        for payer, payee, cents in self.cash():
            owed.update({payer: cents, payee: -cents})
        return {name: cents for name, cents in owed.items() if cents}

    def circles(self):
        """The sets of people between whom no table and no payment has ever made a link."""
        circles = []
        links = [*(table.names for table in self.desk.tables.values()), *(paid[:2] for paid in self.cash())]
        for link in map(set, links):
            joined = link.union(*(circle for circle in circles if circle & link))
            circles = [joined, *(circle for circle in circles if not circle & link)]
        return circles
