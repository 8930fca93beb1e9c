"""A dispute in a hand that nobody was typing. It asks only what the table knows."""

from referee.game.cards import UNDER, Card, as_set, read_cards, spoken
from referee.game.deck import SUIT_NAMES, TRUMP
from referee.game.errors import CannotBe
from referee.game.legal import objection
from referee.game.rules import Rules
from referee.game.words import capital
from referee.judge.dispute import Dispute, check_cards, position_of, verdict_on
from referee.prompt.talk import Talk, confirm
from referee.record.tokens import split


def argue(rules: Rules, talk: Talk) -> tuple[bool, str]:
    """Whether the play was illegal, and the verdict to read aloud."""
    trick = _ask_cards(talk, "What card was led? (Enter, if the lead itself is in doubt)", most=1)
    (played,) = _ask_cards(talk, "What did the player in doubt play?", least=1, most=1)
    later = _ask_cards(
        talk, "Which of that player's cards turned up later? (Enter for none)", most=rules.tricks
    )
    dispute = Dispute((played, *later), played, trick)
    if UNDER in (*dispute.holds, *trick):
        dispute = dispute._replace(called=_ask_cards(talk, "What card was called?", least=1, most=1)[0])
    check_cards(rules, dispute)

    position = position_of(rules, dispute._replace(suit_led=True), last_trick=False)
    broken = objection(position, as_set(dispute.holds), played)
    if not broken and (bound := _ask_about_the_call(rules, dispute, talk)):
        dispute, position = bound, position_of(rules, bound, last_trick=False)
        broken = objection(position, as_set(dispute.holds), played)
    if broken and broken.rule == "last-of-called-suit-thrown":
        suit = SUIT_NAMES[position.contract.suit_of[played]]
        broken = None if confirm(talk, f"Did the picker have other {suit} then?", unasked=False) else broken
    if broken:
        return True, verdict_on(position, dispute, broken)
    suit_of = position.contract.suit_of
    if trick and suit_of[trick[0]] != suit_of[played]:
        return False, (
            f"{capital(spoken(played))} was legal, going by these cards. The lead counts as "
            f"{SUIT_NAMES[suit_of[trick[0]]]}, and no card named follows it. Every queen and jack is trump, "
            "whatever suit is printed on it."
        )
    return False, verdict_on(position, dispute, None)


def _ask_about_the_call(rules: Rules, dispute: Dispute, talk: Talk) -> Dispute | None:
    """The dispute with its call, if a bound card can have been at stake."""
    played, called = dispute.played, dispute.called
    if rules.partner != "called-ace" or (played != UNDER and rules.deck.suit_of[played] == TRUMP):
        return None
    if called is None:
        called = next(iter(_ask_cards(talk, "What card was called? (Enter for none)", most=1)), None)
    dispute = dispute._replace(called=called)
    check_cards(rules, dispute)
    if called is None or (played != UNDER and rules.deck.suit_of[played] != rules.deck.suit_of[called]):
        return None
    suit = SUIT_NAMES[rules.deck.suit_of[called]]
    if confirm(talk, f"Had {suit} been led in an earlier trick?", unasked=False):
        return None
    if len(dispute.holds) == 1 and confirm(talk, "Was it the last trick?", unasked=False):
        return None
    is_plain = called in dispute.holds or UNDER in dispute.holds
    return dispute._replace(
        picker=not is_plain and confirm(talk, "Was that player the picker?", unasked=False)
    )


def _ask_cards(talk: Talk, question: str, most: int, least: int = 0) -> tuple[Card, ...]:
    problem = ""
    while True:
        typed = talk.ask(f"{problem}{question}")
        try:
            cards = read_cards(token.text for token in split(typed))
        except CannotBe as error:
            problem = f"{error}\n"
            continue
        if least <= len(cards) <= most:
            return cards
        problem = "Type one card, like AS.\n" if most == 1 else "That is too many cards.\n"
