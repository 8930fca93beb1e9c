"""Scores, cracks and pots once more, as chips that move one at a time. No referee code is used."""

from collections import Counter
from fractions import Fraction


def level(rules, points, tricks):
    """For the picking side: 1, 2 or 3 for a win, and negative for a loss. `tricks` is all, none or some."""
    if tricks != "some":
        return 3 if tricks == "all" else -3
    if points > 60:
        return 2 if 120 - points < rules.schneider_defenders else 1
    return -2 if points < rules.schneider_picker else -1


def may_crack(rules, step):
    steps = ["crack", "recrack", "castrate"]
    return rules.cracking != "never" and steps.index(step) <= steps.index(rules.last_crack)


class Table:
    """`points` and `money` are each person's; the pots hold the rest."""

    def __init__(self, rules, people):
        self.rules, self.people, self.stake = rules, list(people), Fraction(1)
        self.points, self.money, self.pots, self.dealer = Counter(), Counter(), [], people[-1]

    @property
    def playing(self):
        after = self.people.index(self.dealer) + 1
        return (self.people[after:] + self.people[:after])[: self.rules.handed]

    def give(self, name, points):
        self.points[name] += points
        self.money[name] += points * self.stake

    def pay(self, payer, payee, points):
        self.give(payer, -points)
        self.give(payee, points)

    def deal_on(self):
        self.dealer = self.playing[0]

    def capped(self, multiplier):
        return min(multiplier, self.rules.max_multiplier or multiplier)

    def picked(self, picker, partner, row, doublings):
        rules, defenders = self.rules, [name for name in self.playing if name not in (picker, partner)]
        picker_pays = row == -3 and rules.no_trick_loss != "shared" and rules.partner != "queens"
        is_forced = (
            rules.all_pass == "forced-pick" and picker == self.playing[-1] and rules.partner != "queens"
        )
        is_spared = (picker_pays and rules.no_trick_loss == "picker-pays-flat") or (
            is_forced and not rules.forced_bump
        )
        unit = self.capped(2**doublings) * (2 if row < 0 and rules.double_on_bump and not is_spared else 1)
        row = {3: rules.every_trick_pays, -3: -rules.no_trick_pays}.get(row, row)
        for defender in defenders:
            self.pay(defender, picker, row * unit)
        sign = 1 if row > 0 else -1
        if partner and not picker_pays:
            halves = rules.partner_share == "half" or rules.partner == "queens"
            self.pay(picker, partner, sign * unit * (abs(row) * len(defenders) // 2 if halves else abs(row)))
        at_stake = self.pots[:] if rules.pots == "all" else self.pots[:1]
        self.give(picker, sign * sum(at_stake))
        if partner:
            parts = 2 if rules.pot_share == "half" or rules.partner == "queens" else 3
            self.pay(picker, partner, sign * (sum(at_stake) // parts))
        if row > 0:
            del self.pots[: len(at_stake)]
        elif at_stake:
            self.pots.append(sum(at_stake))
        self.deal_on()

    def leaster(self, winner, second):
        for loser in self.playing:
            self.pay(loser, winner, self.rules.leaster_payout)
        if self.rules.leaster_second and self.rules.handed == 5 and second:
            self.pay(winner, second, 2 * self.rules.leaster_payout)
        self.deal_on()

    def misplay_before_a_pick(self, offender):
        if self.rules.penalty != "redeal":
            for other in self.playing:
                self.pay(offender, other, self.rules.penalty_amount)
            self.deal_on()

    def passed_to_a_pot(self):
        for name in self.people:
            self.give(name, -self.rules.pot_ante)
        self.pots.append(self.rules.pot_ante * len(self.people))
        self.deal_on()

    def fine(self, name, points):
        self.give(name, -points)
        self.pots.append(points)

    def split(self):
        for chip in range(sum(self.pots)):
            self.give(self.people[chip % len(self.people)], 1)
        self.pots = []

    def change_stake(self, stake):
        if stake != self.stake:
            self.split()
        self.stake = stake

    def paid_all(self):
        self.split()
        self.money.clear()
