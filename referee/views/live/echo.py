"""Saying back what the table did, in full words."""

from collections.abc import Iterable, Iterator
from itertools import groupby
from typing import assert_never

from referee.evening.seating import Seating
from referee.game.amounts import paid_text
from referee.game.cards import spoken
from referee.game.declarations import DECLARED
from referee.game.errors import CannotBe
from referee.game.findings import Finding
from referee.game.play import Play
from referee.game.rules import Rules
from referee.game.settings import brief, sentence
from referee.game.words import capital, counted, listed, present, signed, spaced
from referee.record import statement as st
from referee.table import events as ev
from referee.table.commands import Help
from referee.table.face_up import TableView
from referee.table.in_words import entry_text, statement_text
from referee.views import hand_text, sheet_text
from referee.views.claim_text import claim_sentence, claim_text
from referee.views.layout import flowed
from referee.views.live import fix_text, glossary, ruling_text
from referee.views.live.help_text import help_on
from referee.views.live.panel import dealing
from referee.views.live.sights import sight_text
from referee.views.review_text import HINDSIGHT, review_text
from referee.views.rules_text import terms_text
from referee.views.tables import plain_columns

_NOTICES = {
    "noted": "Noted.",
    "private": "Noted, and kept off the screen.",
    "left-open": "Hand {} is left open. settle will come back to it.",
    "read-again": "{} was changed elsewhere, and has been read again.",
    "other-screen": "The record has moved on at another screen.",
    "new-terms": "The desk has changed the event's date, rules or stake.",
    "all-square": "Nobody owes anything, so no payment is recorded.",
    "reopened": "The evening goes on.",
    "not-saved-yet": "Not saved yet:",
    "not-held": "A change that waited for this hand could not be made. {}",
    "dropped": "That is a new line, so the question is dropped. {} was NOT entered.",
    "ruling-stays": "The cards no longer show a ground for {0[0]}, which stays. To take it back, type: "
    "fix {0[1]} remove {0[2]}",
    "kept": "Nothing was taken back.",
    "renamed": "{0[0]} has been renamed {0[1]}. Everything goes on in that.",
    "other-seats": "--players gives other seats, and play goes on as recorded. To reseat, type "
    "players and the names.",
    "as-recorded": "The options differ from tonight's {}, and play goes on as recorded.",
    "not-applied": "An option was not used, and play goes on as recorded. {}",
}
_LOSSES = {
    "lost": "It has lost {lost}.",
    "back": "It had lost {lost}. That is put back.",
    "gone": "{file} was gone, and has been written again with {lost}.",
}
_IN_WORDS = dict(enumerate(["Three", "Four", "Five", "Six", "Seven", "Eight"], 3))


def told(events: Iterable[ev.Event], room: int) -> Iterator[tuple[str, bool]]:
    """Paragraphs, each with whether it names cards that will be turned over, and so must not stay."""
    for kind, run in groupby(events, _kind):
        if text := (" " if kind == "remark" else "\n").join(filter(None, (event_text(e, room) for e in run))):
            yield text, kind == "fleeting"


def _kind(event: ev.Event) -> str:
    match event:
        case ev.Heard(st.CardsPlayed()) | ev.Stepped(in_play=True):
            return "fleeting"
        case ev.Heard() | ev.Dealt() | ev.Booked():
            return "remark"
        case _:
            return "paragraph"


def refusal(error: CannotBe, view: TableView, is_typed: bool = True) -> str:
    message = str(error) if is_typed else error.plain
    if error.code == "rules-not-used":
        message += f"\nThose rules were not used. You are still playing: {brief(view.play.rules)}"
    return not_entered(message)


def not_entered(message: str) -> str:
    return spaced(f"{message}." if message[-1:].isalnum() else message, "Nothing was entered.")


def since_text(terms: ev.NewTerms) -> str:
    if terms.is_proposed or terms.old == terms.new:
        return ""
    return "For the whole evening:" if terms.first is None else f"From hand {terms.first} on:"


def event_text(event: ev.Event, room: int) -> str:
    match event:
        case ev.Opened(file, None, people, rules):
            return f"Every line is saved at once, in {file}. {_who_plays(people, rules)}".strip()
        case ev.Opened(file, hands, is_ended=True):
            return (
                f"{file} was settled up after {counted(hands or 0, 'hand')}. "
                "You can correct it, or add a hand."
            )
        case ev.Opened(file, hands):
            return f"Going on with {file}: {counted(hands or 0, 'hand')} so far."
        case ev.Notice(what, about):
            return _NOTICES[what].format(about)
        case ev.Loss(file, what, outcome):
            return _LOSSES[outcome].format(file=file, lost=what)
        case ev.Dealt(number, deal):
            return f"Hand {number}: {dealing(deal)}."
        case ev.Heard():
            return _heard(event)
        case ev.Scored():
            return _scored(event, room)
        case ev.Booked():
            return _booked(event)
        case ev.Owing(str(name), bill, currency):
            return f"{name} {sheet_text.figure_text(name, bill, currency)}"
        case ev.Owing(_, bill, currency):
            return "\n".join(sheet_text.bill_lines(bill, currency))
        case ev.PotSplit(shares):
            return f"The pot is split: {listed(f'{name} {signed(points)}' for name, points in shares)}."
        case ev.NewTerms():
            return "\n".join(present(since_text(event), terms_text(event.statement, event.old, event.new)))
        case ev.Held(statement, number):
            return f"Once hand {number} is over: {statement_text(statement)}."
        case ev.Corrected():
            return "\n".join(fix_text.correction_lines(event)) + " undo takes this back."
        case ev.Claimed(play, verdict):
            return claim_text(play, verdict)
        case ev.Tricks(play, numbers):
            return "\n".join(flowed(f"Trick {n}", hand_text.trick_cells(play, n - 1)) for n in numbers)
        case ev.Lines(number, lines):
            return "\n".join([f"Hand {number}:", *(f"  line {line}  {text}" for line, text in lines), ""])
        case ev.Explained(term, rules):
            return glossary.explanation(term, rules)
        case ev.Recalled(reckoning, names, person):
            scores = ", ".join(hand_text.score_cells(reckoning, names)) + "."
            reason = scores if person is None else glossary.why(reckoning, names, person)
            return f"Hand {reckoning.number}: {hand_text.summary(reckoning, names)}\n{reason}"
        case ev.Reviewed(reckoning, names, hindsight):
            assert reckoning.hand, "the table keeps every hand's cards"
            text = review_text(reckoning, reckoning.hand, names, hindsight)
            return "\n".join(present(text, hindsight and HINDSIGHT))
        case ev.Accused():
            return ruling_text.accusation(event)
        case ev.Stepped(back, what):
            return f"{'Took back' if back else 'Put back'}: {entry_text(what)}."
        case ev.Seen():
            return sight_text(event, room)
        case Finding():
            return f"Line {event.line}: {sheet_text.finding_text(event)}"
        case ev.Judged(verdict, is_ruled_on):
            return spaced(verdict.message, not is_ruled_on and "Nothing was recorded.")
        case Help(topic):
            return help_on(topic)
        case _:
            assert_never(event)


def _who_plays(at_table: int, rules: Rules) -> str:
    if (spare := at_table - rules.handed) <= 0:
        return spaced(
            rules.handed == at_table == 3 and "With three, the picker plays alone against the other two."
        )
    sitters = {1: "the dealer sits out", 2: "the dealer and the dealer's right sit out"}.get(
        spare, f"the dealer and {spare - 1} to the dealer's right sit out"
    )
    return f"{_IN_WORDS[rules.handed]} play each hand, and {sitters}. For another sitter, type: out NAME"


def _heard(heard: ev.Heard) -> str:
    """Nothing is said of a line that the reckoning will spell out."""
    play = heard.play
    picker = play.names[play.picker or 0]
    match heard.statement:
        case st.CardsPlayed(cards=cards) if not heard.ends_hand:
            return _cards_played(play, len(cards))
        case st.Declaration(name) as declaration if not heard.ends_hand:
            return f"{name} {DECLARED[declaration.word]}."
        case st.Times() if not heard.ends_hand:
            return f"This hand counts {heard.times} times."
        case st.Pick(name):
            return f"{name} picked."
        case st.Call(card, under):
            return f"{picker} called {spoken(card)}{' with an under' if under else ''}."
        case st.Alone():
            return f"{picker} goes alone."
        case st.Pass() if not play.all_passed:
            return f"{heard.passer} passed."
        case st.Pass() if not heard.ends_hand:
            return f"All passed. {sentence('all_pass', play.rules.all_pass)}"
        case st.ChooseGame(game):
            return f"The dealer chose a {game}."
        case st.ChooseTrick(number):
            return f"The dealer chose trick {number} to take the blind."
        case st.Shows(name, cards):
            return f"{name} showed {listed(map(spoken, cards))}."
        case st.Claim(name) if not heard.ends_hand:
            return claim_sentence(play, name)
        case st.Stand():
            return "The cards stand as played."
        case st.Result():
            return "That result agrees."
        case _:
            return ""


def _cards_played(play: Play, count: int) -> str:
    first, *rest = play.turns[-count:]
    verb = "led" if first.position.led is None else "played"
    cards = [f"{play.names[first.seat]} {verb} {spoken(first.card)}"]
    return ", ".join(cards + [f"{play.names[turn.seat]} {spoken(turn.card)}" for turn in rest]) + "."


def _scored(scored: ev.Scored, room: int) -> str:
    reckoning, hand = scored.reckoning, scored.reckoning.hand
    assert hand, "the table keeps every hand's cards"
    lines = [plain_columns(hand_text.trick_rows(hand.play))] if hand.play.turns else []
    lines.append(
        " ".join([*hand_text.events(hand, face_up=True), hand_text.summary(reckoning, scored.names)])
    )
    if scored.could_be_trickless and reckoning.tally:
        points = reckoning.tally.points
        lines.append(f"If those {points} were all in the bury and they took no trick, type: fix no-trick")
    lines.append(flowed(f"Hand {reckoning.number}", hand_text.score_cells(reckoning, scored.names), room))
    return "\n".join(lines)


def _seats(seating: Seating) -> str:
    names = seating.names_present
    return f"Clockwise: {', '.join(names)}." if names else "Nobody is left at the table."


def _booked(booked: ev.Booked) -> str:
    match statement := booked.statement:
        case st.Paid(payer, payee, amount):
            return f"{paid_text(payer, payee, amount, booked.currency)}."
        case st.Fine(name, points):
            return f"{name} is fined {points}, which makes a new pot."
        case st.SplitPot() | st.PaidAll():
            return ""
        case st.Adjust(names, points):
            return f"Adjusted: {listed(f'{n} {signed(p)}' for n, p in zip(names, points, strict=True))}."
        case st.Double():
            return f"Doubled: the next {counted(booked.doubled, 'hand') if booked.doubled > 1 else 'hand'}."
        case st.Rename(old, new):
            return f"{old} is {new} from now on, and on the whole sheet."
        case st.Join(name):
            return f"{capital(name)} joins. {_seats(booked.seating)}"
        case st.Leave(name):
            figure = booked.bill and sheet_text.figure_text(name, booked.bill, booked.currency)
            return spaced(
                f"{name} leaves, and {figure}" if figure else f"{name} leaves.",
                booked.pot and f"The pot of {booked.pot} stays with the table.",
                _seats(booked.seating),
            )
        case st.Players():
            return _seats(booked.seating)
        case _:
            assert_never(statement)
