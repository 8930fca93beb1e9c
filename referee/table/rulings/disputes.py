"""A dispute in a hand that nobody was typing. It asks only what the table knows."""

from dataclasses import replace
from functools import partial

from referee.game.cards import POINTS, UNDER, Card, as_set
from referee.game.deck import TRUMP
from referee.game.errors import CannotBe
from referee.game.legal import objection
from referee.game.rules import Rules
from referee.game.words import folded
from referee.judge.dispute import Answer, Dispute, check_cards, check_once_each, position_of, verdict_on
from referee.judge.questions import Calls, Taker, call_matters, what_to_call, who_takes
from referee.record.reader import call_of
from referee.table.commands import Argument, Disputed
from referee.table.questions import Asker, Question, cards_said


def argue(rules: Rules, argument: Argument, asker: Asker) -> tuple[Answer | Taker | Calls, Dispute | None]:
    """The verdict, and the evidence if it finds a play illegal."""
    if not asker.present and not argument.cards:
        raise CannotBe("needs-terminal", "dispute asks questions. From a script, use referee dispute.")
    about, cards = argument.about, argument.cards
    if about in (None, "play"):
        question = Question("led", choices=("trick", "call") * (about is None), default="", cards=1)
        about, cards = asker.ask(question, _lead_or_subject)
    if about == "play":
        return _a_play(rules, cards, asker)
    return _a_trick(rules, cards, asker) if about == "trick" else _a_call(rules, cards, asker), None


def _lead_or_subject(text: str) -> tuple[Disputed, tuple[Card, ...]]:
    if folded(text) in ("trick", "call"):
        return "trick" if folded(text) == "trick" else "call", ()
    return "play", cards_said(text, 1, optional=True)


def _a_trick(rules: Rules, given: tuple[Card, ...], asker: Asker) -> Taker:
    trick = given or asker.cards("whole-trick", rules.handed, check=partial(check_once_each, rules))
    if not call_matters(rules, trick) or not asker.present:
        return who_takes(rules, trick)
    called = next(iter(asker.cards("called-if-any", 1, optional=UNDER not in trick)), None)
    if called is None:
        return who_takes(replace(rules, called_ten="never"), trick)
    suit = rules.deck.suit_of[called]
    return who_takes(
        rules, trick, called, POINTS[called] == 10 and asker.confirm("suit-led", False, suit=suit)
    )


def _a_call(rules: Rules, given: tuple[Card, ...], asker: Asker) -> Calls:
    size = rules.tricks + rules.blind
    cards = given or asker.cards("picked", size, check=partial(what_to_call, rules), size=size)
    calls = what_to_call(rules, cards)
    if given or not (call := asker.cards("call-made", 2, optional=True, check=lambda c: c and call_of(c))):
        return calls
    judged = partial(what_to_call, rules, cards, call[0], UNDER in call)
    return judged(asker.cards("buried", rules.blind, optional=True, check=judged) if rules.blind else ())


def _a_play(rules: Rules, trick: tuple[Card, ...], asker: Asker) -> tuple[Answer, Dispute | None]:
    (played,) = asker.cards("played", 1)
    dispute = Dispute((played, *asker.cards("turned-up", rules.tricks, optional=True)), played, trick)
    if UNDER in (*dispute.holds, *trick):
        dispute = dispute._replace(called=asker.cards("called", 1)[0])
    check_cards(rules, dispute)

    position = position_of(rules, dispute._replace(suit_led=True), last_trick=False)
    broken = objection(position, as_set(dispute.holds), played)
    if not broken and (bound := _ask_about_the_call(rules, dispute, asker)):
        dispute, position = bound, position_of(rules, bound, last_trick=False)
        broken = objection(position, as_set(dispute.holds), played)
    if broken and broken.rule == "last-of-called-suit-thrown":
        broken = (
            None if asker.confirm("had-others", False, suit=position.contract.suit_of[played]) else broken
        )
    message = verdict_on(position, dispute, broken, whole=False)
    return (Answer("illegal", [], message), dispute) if broken else (Answer("legal", [], message), None)


def _ask_about_the_call(rules: Rules, dispute: Dispute, asker: Asker) -> Dispute | None:
    """The dispute with its call, if a bound card can have been at stake."""
    played, called, suit_of = dispute.played, dispute.called, rules.deck.suit_of
    if rules.partner != "called-ace" or (played != UNDER and suit_of[played] == TRUMP):
        return None
    if called is None:
        called = next(iter(asker.cards("called-if-any", 1, optional=True)), None)
    dispute = dispute._replace(called=called)
    check_cards(rules, dispute)
    if called is None or (played != UNDER and suit_of[played] != suit_of[called]):
        return None
    if asker.confirm("suit-led", False, suit=suit_of[called]):
        return None
    if len(dispute.holds) == 1 and asker.confirm("last-trick", False):
        return None
    is_plain = called in dispute.holds or UNDER in dispute.holds
    return dispute._replace(picker=not is_plain and asker.confirm("was-picker", False))
