"""Questions that a statement raises before it can be entered."""

from referee.evening.hand import Hand
from referee.game.cards import UNDER
from referee.game.words import folded
from referee.prompt.names import full_name, starting_with
from referee.prompt.talk import TakenBack, Talk, choose, confirm
from referee.record.statement import LAY_DOWNS, Statement


def clarified(statement: Statement, hand: Hand, talk: Talk) -> Statement:
    word, cards = statement.word, statement.cards
    if word in LAY_DOWNS:
        _wait_for_the_cards(hand, talk)
    elif word == "join":
        return _with_seat(_coming_back(statement, hand, talk), hand, talk)
    elif word == "plays" and talk.asks and len(cards) == 2 and cards[0] == UNDER:
        question = "Is that the under's face, in private, or the under played and then the next card?"
        if choose(talk, question, ("face", "played")) == "face":
            return Statement("under", cards=cards[1:])
    return statement


def _wait_for_the_cards(hand: Hand, talk: Talk) -> None:
    """The count would tell too much to a table that may yet play on."""
    all_shown = len({seat for seat, _ in hand.play.known.shown}) == hand.rules.handed
    if not all_shown and not confirm(talk, "Lay the cards down. Are they all face up?", True):
        raise TakenBack("Type it again when they are, or play on.")


def _coming_back(join: Statement, hand: Hand, talk: Talk) -> Statement:
    """The start of the name of one who left may be that person, or a newcomer's whole name."""
    seating, typed = hand.deal.seating, join.names[0]
    gone = (
        [] if folded(typed) in seating.by_name else [seating.names[person] for person in sorted(seating.away)]
    )
    if starting_with(typed, gone):
        name = full_name(typed, gone)
        if confirm(talk, f"Is that {name}, coming back?", unasked=typed.islower()):
            return join._replace(names=(name, *join.names[1:]))
    return join


def _with_seat(join: Statement, hand: Hand, talk: Talk) -> Statement:
    seating, name = hand.deal.seating, join.names[0]
    names = seating.names_present
    if not names or join.names[1:] or not talk.asks:
        return join
    usual = "the same seat as before" if folded(name) in seating.by_name else names[-1]
    answer = talk.ask(f"On whose left does {name} sit? (Enter for {usual})").strip()
    return join._replace(names=(name, full_name(answer, names))) if answer else join
