"""An entry that proves a fault. A slip of the finger is likelier than a cheat, so ask first."""

from referee.evening.hand import Hand
from referee.game.cards import spoken
from referee.game.findings import Finding
from referee.judge.claims import as_shown
from referee.judge.reasons import kind_of_rule
from referee.record import statement as st
from referee.table.asker import Asker, TakenBack
from referee.table.book.draft import Draft
from referee.table.commands import Fix, Restate
from referee.table.events import Accused, Tricks
from referee.table.fix.slips import ask_call, ask_what_was_wrong
from referee.table.questions import Choice
from referee.table.rulings.penalties import public_cost


def doubt_the_card(asker: Asker, hand: Hand, finding: Finding, typed: int) -> Fix | None:
    """Returns once the table confirms the card, with the correction of something earlier if that was wrong.

    Of the `typed` cards that were just entered, it asks about the one that a charge would rest on.
    """
    play = as_shown(hand.play)
    turn = play.turns[(finding.proved_at or 1) - 1]
    turn = next((t for t in play.turns[-typed:] if finding.players == (hand.deal.seats[t.seat],)), turn)
    now = len(play.tricks)
    earlier = finding.trick or now
    choices = [Choice("yes", "Yes"), Choice("no", "No", "it was another card")]
    if earlier != now or len(play.tricks[-1]) > typed:
        choices.append(Choice("fix", f"Yes, but trick {earlier} has a slip", word="fix"))
    if play.contract.called is not None and finding.code != "must-follow-suit":
        called = f"it was entered as {spoken(play.contract.called)}"
        choices.append(Choice("call", "Yes, but the call is wrong", called, word="call"))
        choices.append(Choice("picker", "Yes, but the picker is wrong", word="picker"))
    text = (
        f"With this card, a rule on {kind_of_rule(finding.code)} would have been broken. "
        f"Did {play.names[turn.seat]} play {spoken(turn.card)}?"
    )
    answer = asker.choose(text, choices, [Tricks(play, tuple(sorted({earlier, now})))])
    if answer == "no":
        raise TakenBack("Give the right card.")
    if answer == "picker":
        return Fix(hand.number, Restate((st.Pick(asker.name("Who picked?", play.names)),)))
    if answer == "call":
        call = ask_call(play, play.names[play.picker or 0], asker)
        return Fix(hand.number, Restate(call, without=(st.Call,)))
    return Fix(hand.number, ask_what_was_wrong(hand, earlier, asker)) if answer == "fix" else None


def must_pick(hand: Hand) -> str:
    return f"Tonight the last to speak cannot pass, so {hand.play.names[-1]} must pick."


def doubt_the_line(asker: Asker, finding: Finding, draft: Draft) -> None:
    text = f"As entered, this breaks a rule on {kind_of_rule(finding.code)}. Is it entered right?"
    if finding.code == "must-pick":
        text = f"{must_pick(draft.hand(finding.hand or 0))} Is the pass entered right all the same?"
    if not asker.confirm(text, unasked=True):
        raise TakenBack


def accused(draft: Draft, finding: Finding) -> Accused:
    hand = draft.hand(finding.hand or 0)
    name = hand.deal.seating.names[finding.players[0]] if len(finding.players) == 1 else None
    cost = public_cost(hand, name) if name else ""
    return Accused(finding, hand.number == draft.last_number, name, hand.rules, cost)
