"""Lines that end a hand: a score in one line, a ruling, and the result that the table was told."""

from referee.evening import bidding
from referee.evening.card_points import singled_by_cards
from referee.evening.hand import Hand, Ruling
from referee.evening.seating import check_distinct
from referee.game.all_pass import Singled
from referee.game.cards import all_spoken
from referee.game.errors import CannotBe
from referee.game.findings import MISTYPED_OUTSIDE
from referee.game.play import Play
from referee.game.rules import CRACKS
from referee.game.words import listed
from referee.judge.counts import counted_as_told, possible_counts
from referee.judge.deals import Deals
from referee.judge.verdict import Moment, is_explained, judge
from referee.record import statement as st


def score(hand: Hand, statement: st.Scoring, line: int) -> Hand:
    check_distinct(statement.players)
    seats = tuple(hand.deal.seat(name) for name in statement.players)
    if isinstance(statement, st.AllPassScore):
        return _score_all_pass(hand, statement, seats, line)
    if hand.play.picker is None and hand.rules.partner != "queens":
        hand = bidding.pick(hand, statement.players[0])
    play = hand.play._replace(scored_side=seats)
    _check_side(hand.play, play)
    count = counted_as_told(hand.rules, possible_counts(play, seats), statement.told)
    return hand._replace(play=play, scored=True, score=statement, tally=count)


def scored_again(hand: Hand, line: int) -> Hand:
    """What comes to be known after a `score` must agree with it too."""
    return score(hand.with_play(scored_side=()), hand.score, line) if hand.score else hand


def _check_side(before: Play, play: Play) -> None:
    side, names = play.scored_side, play.names
    if play.picker not in (None, side[0]):
        raise CannotBe(
            "other-picker", f"{names[play.picker or 0]} picked in this hand, not {names[side[0]]}."
        )
    if len(side) > 1 and (play.alone or play.rules.partner == "none"):
        raise CannotBe("no-partner", f"{names[side[0]]} is alone in this hand, so there is no partner.")
    if play.picker is not None and any(seat != side[-1] for seat in play.known.partners):
        raise CannotBe("other-partner", "The partner was given differently earlier in this hand.")
    if not play.partner_cards:
        return
    # A crack by the partner is the cracker's fault. Any other misfit is the score line's.
    uncracked = tuple(said for said in play.said if said.word not in CRACKS)
    was_legal = is_explained(before._replace(said=uncracked, lay_down=None))
    if not Deals(play).allow() or (
        was_legal and not is_explained(play._replace(said=uncracked, lay_down=None))
    ):
        raise CannotBe(
            "other-partner",
            f"Going by this hand's call and cards, {names[side[-1]]} cannot be the one who had "
            f"{all_spoken(play.partner_cards, 'or')}.",
        )


def _score_all_pass(hand: Hand, statement: st.AllPassScore, seats: tuple[int, ...], line: int) -> Hand:
    game = statement.game
    hand = bidding.nobody_picked(hand, game, line)
    if not seats and game not in ("mittler", "schneidster"):
        raise CannotBe("bad-statement", f"A {game} always singles somebody out. Name who.")
    if len(seats) > 1 and game not in ("leaster", "moster"):
        raise CannotBe("bad-statement", f"A {game} has no ties. Name one player.")
    wins = statement.every_trick or game not in ("moster", "schwanzer")
    singled = Singled(tuple(sorted(seats)), wins)
    by_cards = singled_by_cards(hand)
    if by_cards and by_cards[:2] != singled[:2]:
        who = listed(hand.play.names[seat] for seat in by_cards.seats) or "nobody"
        raise CannotBe(
            "impossible-count", f"By the cards, this {game} is {'won' if by_cards.win else 'lost'} by {who}."
        )
    if game == "leaster" and hand.rules.pays_second and not seats[1:]:
        singled = singled._replace(second=_second(hand, statement, by_cards))
    if game == "leaster" and hand.rules.leaster_needs_trick:
        trickless = {*seats, singled.second} - {None} - set(hand.play.winners)
        if len(trickless) > hand.rules.tricks - len(hand.play.winners):
            raise CannotBe(
                "impossible-count", "Each winner of a leaster needs a trick, and there are too few for that."
            )
    return hand._replace(scored=True, score=statement, singled=singled)


def _second(hand: Hand, statement: st.AllPassScore, by_cards: Singled | None) -> int | None:
    if statement.second is None:
        if by_cards:
            return by_cards.second
        raise CannotBe(
            "no-second",
            "Under these rules the next lowest in a leaster wins too. Add who it was, like second: Di, or "
            "for a tie, second: nobody",
        )
    check_distinct([*statement.players, *statement.second])
    second = next(map(hand.deal.seat, statement.second), None)
    if by_cards and by_cards.second != second:
        who = "nobody" if by_cards.second is None else hand.play.names[by_cards.second]
        raise CannotBe("impossible-count", f"By the cards, second place in this leaster goes to {who}.")
    return second


def ruling(hand: Hand, statement: st.Ruling, line: int) -> Hand:
    if hand.scored and not hand.has_deal_line:
        raise CannotBe(
            "which-hand",
            f"This {statement.word} could be for the hand just scored or for the next. Put a deal line at "
            "the start of the hand that it is for.",
        )
    if isinstance(statement, st.Misdeal):
        # A hand that could not be dealt is no misdeal, and a mistyped stake or payment is still missing.
        kept = tuple(fault for fault in hand.faults if not hand.deal.seats or fault.code == MISTYPED_OUTSIDE)
        return hand._replace(ruling=Ruling("misdeal"), faults=kept)
    if isinstance(statement, st.Stand):
        return _stand(hand, line)
    if hand.ruling:
        raise CannotBe("ruled-already", f"This hand has been ended by a {hand.ruling.word} already.")
    return hand._replace(ruling=Ruling("misplay", hand.deal.seat(statement.player), statement.level))


def _stand(hand: Hand, line: int) -> Hand:
    if not hand.history:
        return hand
    named = tuple((seat, line) for finding in judge(hand.history) for seat in finding.players)
    hand = hand.with_play(excused=hand.play.excused + named)
    judged = hand.history[-1].play._replace(excused=hand.play.excused)
    return hand._replace(history=(*hand.history, Moment(line, judged)))


def result(hand: Hand, statement: st.Result) -> Hand:
    check_distinct(statement.players)
    people = map(hand.deal.seating.person, statement.players)
    return hand._replace(result=tuple(zip(people, statement.points, strict=True)))
