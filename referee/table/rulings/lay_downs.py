"""A lay-down in a hand that nobody followed. It asks for the sides and the call only if they matter."""

from collections.abc import Iterable, Sequence

from referee.game.cards import SPELLINGS, UNDER, Card, as_set, card_sign, spoken
from referee.game.contract import contract_for
from referee.game.errors import CannotBe
from referee.game.play import Play
from referee.game.rules import Rules
from referee.game.words import capital, counted
from referee.judge.dispute import check_once_each
from referee.judge.laid_out import ClaimVerdict, LaidOut
from referee.table.asker import Asker, cards_said, or_none
from referee.table.commands import Argument
from referee.table.questions import Choice, Pack, Question


def judge_lay_down(rules: Rules, play: Play | None, argument: Argument, asker: Asker) -> ClaimVerdict:
    """`play` has what lies face up in the hand. Away from a table there is none."""
    return _Inquiry(rules, play if play and play.names else None, asker).verdict(argument)


class _Inquiry:
    def __init__(self, rules: Rules, play: Play | None, asker: Asker) -> None:
        self.rules, self.play, self.asker = rules, play, asker
        self.names = play.names if play else [f"Player {number}" for number in range(1, rules.handed + 1)]
        self.called = play.contract.called if play else None
        self.pack = Pack(rules, rules.under and rules.partner == "called-ace")

    def verdict(self, argument: Argument) -> ClaimVerdict:
        cards = self._cards(self._claimer(argument.player), argument.cards)
        if cards.holds_whatever_the_sides():
            return cards.verdict(())
        side = self._side(cards)
        calls = cards.calls(side)
        if self.called is not None:
            calls = [call for call in calls if call in (self.called, None)][:1]
        if not calls:
            raise CannotBe(
                "no-call", "While the under is unplayed, the partner must still have the called card."
            )
        lines = {call: cards.beaten_by(side, side[0], call) for call in calls}
        call = calls[0] if len(set(lines.values())) == 1 else _ask_call(calls, self.asker)
        return cards.verdict(lines[call], side)

    def _seats(self, seats: Iterable[int]) -> list[Choice[int]]:
        if self.play:
            return [Choice(seat, self.names[seat], look="name") for seat in seats]
        return [Choice(seat, self.names[seat], word=str(seat + 1)) for seat in seats]

    def _claimer(self, name: str | None) -> int:
        if not self.play:
            self.asker.heading = f"{self.names[0]} lays down, and the others follow clockwise."
            return 0
        if self.play.all_passed:
            raise CannotBe("no-claim", "Nobody picked, so there is no side to claim the rest.")
        if name and name not in self.names:
            raise CannotBe("sitting-out", f"{name} sits out this hand.")
        seats = self._seats(range(self.rules.handed))
        return self.names.index(name) if name else self.asker.choose("Who lays down?", seats)

    def _cards(self, claimer: int, shown: tuple[Card, ...]) -> LaidOut:
        """`shown` are the claimer's, if they came with the claim."""
        rules, asker, hands = self.rules, self.asker, dict[int, tuple[Card, ...]]()
        self._check_held(shown, ())
        clockwise = [(claimer + step) % rules.handed for step in range(rules.handed)]
        leaders = self._seats(clockwise)
        leader = asker.ask(
            Question("Who is on lead, or led the trick on the table?", leaders, default=leaders[0])
        )
        lying = or_none("Which cards of that trick are on the table, starting with the lead?", "None")
        table = asker.cards(
            lying, self.pack, rules.handed - 1, lambda cards: check_once_each(rules, shown + cards)
        )
        played = {seat: int((seat - leader) % rules.handed < len(table)) for seat in clockwise}

        def ask(seat: int, least: int, most: int) -> tuple[Card, ...]:
            def check(cards: tuple[Card, ...]) -> None:
                self._check_held(cards, sum(hands.values(), table))
                if len(cards) < least:
                    raise CannotBe(
                        "wrong-count", f"{self.names[seat]} must have {counted(least, 'card')} left."
                    )

            what = "card" if most == 1 else f"{most} cards" if least == most else "cards"
            return asker.cards(
                Question(f"Which {what} does {self.names[seat]} still hold?"), self.pack, most, check
            )

        hands[claimer] = shown or ask(claimer, 1, rules.tricks - played[claimer])
        for seat in clockwise[1:]:
            left = len(hands[claimer]) + played[claimer] - played[seat]
            hands[seat] = ask(seat, left, left) if left else ()
        return LaidOut(rules, self.names, claimer, leader, table, [hands[seat] for seat in sorted(hands)])

    def _check_held(self, cards: tuple[Card, ...], elsewhere: tuple[Card, ...]) -> None:
        check_once_each(self.rules, elsewhere + cards)
        if len(cards) > self.rules.tricks:
            raise CannotBe("too-many-cards", f"A player holds at most {self.rules.tricks} cards.")
        for card in cards:
            if self.play and self.play.played >> card & 1:
                raise CannotBe("card-twice", f"{capital(spoken(card))} has been entered as played.")

    def _side(self, cards: LaidOut) -> list[int]:
        """The picker first. Nothing is asked that the cards or the hand tell."""
        seats, holders = range(self.rules.handed), self._holders_of_a_partner_card(cards)
        picker = self.play.picker if self.play else None
        picker = next((seat for seat in seats if UNDER in cards.cards_of(seat)), picker)
        if self.rules.partner == "queens" and holders:
            picker, *holders = holders
        if picker is None:
            text = "Who had a black queen?" if self.rules.partner == "queens" else "Who picked?"
            picker = self.asker.choose(f"It depends on the sides. {text}", self._seats(seats))
        partners = self._possible_partners(picker, holders)
        text = f"Who is {self.names[picker]}'s partner?"
        partner = self.asker.choose(text, partners) if len(partners) > 1 else partners[0].value
        return [picker] if partner is None else [picker, partner]

    def _holders_of_a_partner_card(self, cards: LaidOut) -> list[int]:
        play = self.play or Play(contract_for(self.rules), ())
        telling = play._replace(picker=0).partner_cards  # as they are once anyone has picked
        holding = [seat for seat in range(self.rules.handed) if as_set(cards.cards_of(seat)) & telling]
        return holding + [turn.seat for turn in play.turns if telling >> turn.card & 1]

    def _possible_partners(self, picker: int, holders: list[int]) -> list[Choice[int | None]]:
        rules, alone = self.rules, Choice(None, "Alone")
        may_call_up = rules.partner == "jack" and rules.call_up != "never" and self.called is None
        if (
            rules.partner == "none"
            or (self.play and self.play.alone)
            or (holders == [picker] and not may_call_up)
        ):
            return [alone]
        if holders and (rules.partner == "queens" or self.called is not None):
            return [*self._seats(holders)]
        others = [seat for seat in range(rules.handed) if seat != picker]
        has_a_partner = self.called is not None and not rules.call_own_ace
        seats = self._seats([seat for seat in others if seat in holders] or others)
        return [*seats] if has_a_partner else [*seats, alone]


def _ask_call(calls: Sequence[Card | None], asker: Asker) -> Card | None:
    choices = [
        Choice(None, "Another card", "one that has been played", "other")
        if card is None
        else Choice[Card | None](card, card_sign(card), word=SPELLINGS[card].lower())
        for card in calls
    ]

    def read(text: str) -> Card | None:
        (card,) = cards_said(text, 1)
        if card not in calls:
            raise CannotBe(
                "no-call", "The partner does not hold that card. If it has been played, answer other."
            )
        return card

    return asker.ask(Question("It depends on the call. Which card was called?", choices, read))
