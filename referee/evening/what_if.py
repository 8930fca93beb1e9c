"""The same evening under other rules. Every dealer, sitter and card stays where it really was."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from referee.evening import steps
from referee.evening.between import LoadRules
from referee.evening.fold import close, dealt, step
from referee.evening.hand import Hand
from referee.evening.reckoning import Reckoning
from referee.evening.sheet import Sheet, sheet_of
from referee.evening.state import USUAL_TERMS, Entry, Evening, Terms
from referee.game.errors import CannotBe
from referee.game.findings import Finding
from referee.game.rules import Rules, Value
from referee.game.settings import changed
from referee.record import statement as st
from referee.record.reader import read_line


def what_if(
    lines: Sequence[str],
    load: LoadRules,
    real: Sheet,
    rules: Rules | None,
    settings: Mapping[str, Value],
    terms: Terms = USUAL_TERMS,
) -> Sheet:
    """`real` is the evening as played, with cards kept. `settings` go on top of `rules`, or of its own."""
    hands = {
        line: reckoning.hand for reckoning in real.hands if reckoning.hand for line in reckoning.hand.lines
    }
    evening = Evening(terms)
    for line, text in enumerate(lines, 1):
        if not (statement := read_line(text)):
            continue
        if not (played := hands.get(line)):
            if not (rules and st.kind_of(statement) in (st.UseRules, st.SetRule)):
                evening = step(evening, statement, line, load)
            continue
        if line == played.lines[0]:
            evening = _dealt_as(close(evening), played, changed(rules or played.rules, settings))
        kind = st.kind_of(statement)
        if kind is st.Result:
            evening = close(evening)
        elif kind is not st.Deal and isinstance(statement, st.InHand | st.Unreadable) and evening.hand:
            evening = evening._replace(hand=_played_as(evening.hand, played, statement, line))
    sheet = sheet_of(evening)
    return Sheet(sheet.seating, sheet.terms, [_named_if_left_out(entry, real) for entry in sheet.entries])


def _dealt_as(evening: Evening, played: Hand, rules: Rules) -> Evening:
    deal, line = played.deal, played.lines[0]
    people = [] if deal.dealer is None else [deal.dealer, *deal.sitters]
    names = tuple(deal.seating.names[person] for person in people)
    hand = dealt(evening.with_terms(rules=rules), line, st.Deal(next(iter(names), None), names[1:]))
    if rules.handed != played.rules.handed:
        error = CannotBe("other-table", f"It was played by {played.rules.handed}, not {rules.handed}.")
        hand = hand._replace(faults=()).with_fault(error, line)
    return evening._replace(hand=hand)


def _played_as(hand: Hand, played: Hand, statement: st.InHand | st.Unreadable, line: int) -> Hand:
    if not hand.takes(st.kind_of(statement)) and not hand.faults:
        return hand.with_fault(
            CannotBe("over-sooner", "The hand would have been over before this line."), line
        )
    first = next((turn for turn in played.play.turns if turn.line == line), None)
    if first and isinstance(statement, st.CardsPlayed):
        statement = replace(statement, player=played.deal.names[first.seat])
    return steps.apply(hand, statement, line)


def _named_if_left_out(entry: Entry, real: Sheet) -> Entry:
    if not isinstance(entry, Reckoning) or not entry.hand:
        return entry
    really = real.hands[entry.number - 1]
    if entry.scores is not None or (really.scores is None and not entry.findings):
        return entry
    if really.scores is None and really.findings:
        return entry._replace(findings=really.findings)
    cause = entry.findings[0].message if entry.findings else f"It would need {entry.lacks}."
    line = entry.findings[0].line if entry.findings else entry.hand.lines[-1]
    message = f"It could not have gone that way under these rules, and is left out. {cause}"
    return entry._replace(findings=(Finding("record", "other-rules", message, line, entry.number),))
