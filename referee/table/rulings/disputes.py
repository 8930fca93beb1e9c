"""A dispute in a hand that nobody was typing. It asks only what the table knows."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from referee.game.cards import POINTS, UNDER, Card, as_set
from referee.game.deck import SUIT_NAMES, TRUMP
from referee.game.errors import CannotBe
from referee.game.legal import objection
from referee.game.play import Play
from referee.game.rules import Rules
from referee.judge.dispute import Answer, Dispute, check_cards, check_once_each, position_of, verdict_on
from referee.judge.laid_out import ClaimVerdict
from referee.judge.questions import Calls, Taker, call_matters, what_to_call, who_takes
from referee.record.reader import call_of
from referee.table.asker import Asker, cards_said, or_none
from referee.table.commands import Argument, Disputed
from referee.table.questions import Choice, Pack, Question
from referee.table.rulings.lay_downs import judge_lay_down

_CALLED = "What card was called?"


def argue(
    rules: Rules, argument: Argument, asker: Asker, play: Play | None = None
) -> tuple[Answer | Taker | Calls | ClaimVerdict, Dispute | None]:
    """The verdict, and the evidence if it finds a play illegal. `play` is the hand at the table, if any."""
    if not asker.present and not argument.cards:
        raise CannotBe("needs-terminal", "dispute asks questions. From a script, use referee dispute.")
    about, cards = argument.about, argument.cards
    if about in (None, "play"):
        about, cards = _lead_or_subject(rules, asker, is_open=about is None)
    if about == "lay-down":
        return judge_lay_down(rules, play, argument, asker), None
    if about == "play":
        return _a_play(rules, cards, asker)
    return _a_trick(rules, cards, asker) if about == "trick" else _a_call(rules, cards, asker), None


def _lead_or_subject(rules: Rules, asker: Asker, is_open: bool) -> tuple[Disputed, tuple[Card, ...]]:
    choices: list[Choice[tuple[Disputed, tuple[Card, ...]]]] = [
        Choice(("play", ()), "The lead itself is in doubt", word="lead")
    ]
    if is_open:
        choices.append(Choice(("trick", ()), "Trick", "ask instead who takes a trick"))
        choices.append(Choice(("call", ()), "Call", "ask instead what may be called"))
        choices.append(Choice(("lay-down", ()), "Lay-down", "ask instead whether a claim of the rest holds"))

    def read(text: str) -> tuple[Disputed, tuple[Card, ...]]:
        return "play", cards_said(text, 1)

    pack = Pack(rules, rules.under)
    return asker.ask(Question("What card was led?", choices, read, default=choices[0], pack=pack))


def _was_led(suit: int, asker: Asker) -> bool:
    return asker.confirm(f"Had {SUIT_NAMES[suit]} been led in an earlier trick?", False)


def _a_trick(rules: Rules, given: tuple[Card, ...], asker: Asker) -> Taker:
    text, pack = "Which cards are in the trick, from the lead?", Pack(rules, rules.under)
    trick = given or asker.cards(Question(text), pack, rules.handed, partial(check_once_each, rules))
    if not call_matters(rules, trick) or not asker.present:
        return who_takes(rules, trick)
    question = Question(_CALLED) if UNDER in trick else or_none(_CALLED, "None")
    called = next(iter(asker.cards(question, Pack(rules), 1)), None)
    if called is None:
        return who_takes(replace(rules, called_ten="never"), trick)
    return who_takes(
        rules, trick, called, POINTS[called] == 10 and _was_led(rules.deck.suit_of[called], asker)
    )


def _a_call(rules: Rules, given: tuple[Card, ...], asker: Asker) -> Calls:
    size = rules.tricks + rules.blind
    text, pack = f"Which {size} cards did the picker have, with the blind?", Pack(rules)
    cards = given or asker.cards(Question(text), pack, size, partial(what_to_call, rules))
    calls = what_to_call(rules, cards)
    question = replace(or_none("What was called?", "Just what may be called"), hint="like as, or as under")
    if given or not (call := asker.cards(question, Pack(rules, rules.under), 2, lambda c: c and call_of(c))):
        return calls
    judged = partial(what_to_call, rules, cards, call[0], UNDER in call)
    buried = or_none("What was buried?", "Not known")
    return judged(asker.cards(buried, pack, rules.blind, judged) if rules.blind else ())


def _a_play(rules: Rules, trick: tuple[Card, ...], asker: Asker) -> tuple[Answer, Dispute | None]:
    pack = Pack(rules, rules.under)

    def once_each(*before: Card) -> Callable[[tuple[Card, ...]], object]:
        return lambda cards: check_once_each(rules, (*trick, *before, *cards))

    (played,) = asker.cards(Question("What did the player in doubt play?"), pack, 1, once_each())
    later = or_none("Which of that player's cards turned up later?", "None")
    dispute = Dispute((played, *asker.cards(later, pack, rules.tricks, once_each(played))), played, trick)
    if UNDER in (*dispute.holds, *trick):
        dispute = dispute._replace(called=asker.card(_CALLED, Pack(rules)))
    check_cards(rules, dispute)

    position = position_of(rules, dispute._replace(suit_led=True), last_trick=False)
    broken = objection(position, as_set(dispute.holds), played)
    if not broken and (bound := _ask_about_the_call(rules, dispute, asker)):
        dispute, position = bound, position_of(rules, bound, last_trick=False)
        broken = objection(position, as_set(dispute.holds), played)
    if broken and broken.rule == "last-of-called-suit-thrown":
        suit = SUIT_NAMES[position.contract.suit_of[played]]
        broken = None if asker.confirm(f"Did the picker have other {suit} then?", False) else broken
    message = verdict_on(position, dispute, broken, whole=False)
    return (Answer("illegal", [], message), dispute) if broken else (Answer("legal", [], message), None)


def _ask_about_the_call(rules: Rules, dispute: Dispute, asker: Asker) -> Dispute | None:
    """The dispute with its call, if a bound card can have been at stake."""
    played, called, suit_of = dispute.played, dispute.called, rules.deck.suit_of
    if rules.partner != "called-ace" or (played != UNDER and suit_of[played] == TRUMP):
        return None
    if called is None:
        called = next(iter(asker.cards(or_none(_CALLED, "None"), Pack(rules), 1)), None)
    dispute = dispute._replace(called=called)
    check_cards(rules, dispute)
    if called is None or (played != UNDER and suit_of[played] != suit_of[called]):
        return None
    if _was_led(suit_of[called], asker):
        return None
    if len(dispute.holds) == 1 and asker.confirm("Was it the last trick?", False):
        return None
    is_plain = called in dispute.holds or UNDER in dispute.holds
    return dispute._replace(picker=not is_plain and asker.confirm("Was that player the picker?", False))
