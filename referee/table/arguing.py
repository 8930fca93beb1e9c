"""A dispute in a hand that nobody was typing. It asks only what the table knows."""

from referee.game.cards import UNDER, as_set
from referee.game.deck import TRUMP
from referee.game.legal import objection
from referee.game.rules import Rules
from referee.judge.dispute import Answer, Dispute, check_cards, position_of, verdict_on
from referee.table.questions import Asker


def argue(rules: Rules, asker: Asker) -> Answer:
    trick = asker.cards("led", 1, optional=True)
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
    return Answer("illegal" if broken else "legal", [], verdict_on(position, dispute, broken, whole=False))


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
