"""Wording for a phone, which shows the cards, the totals and the rulings itself, and has no columns."""

from collections.abc import Iterable

from referee.game.cards import card_sign
from referee.game.findings import Finding
from referee.game.settings import conflict, differences, sentence
from referee.game.words import present, signed, spaced
from referee.record import statement as st
from referee.table import events as ev
from referee.table.commands import Help
from referee.table.in_words import statement_text
from referee.views import hand_text, review_text, sheet_text
from referee.views.live import fix_text
from referee.views.live.echo import event_text, since_text
from referee.views.live.help_text import ON_A_PHONE

_ROOM = 1_000  # the page does its own wrapping


def remarks(events: Iterable[ev.Event], of_other_screens: bool = True) -> list[str]:
    return present(
        *(_remark(event) for event in events if of_other_screens or not isinstance(event, ev.Scored))
    )


def _remark(event: ev.Event) -> str:
    match event:
        case ev.Dealt() | ev.Held() | ev.Accused(is_current=True) | ev.Notice("other-screen"):
            return ""
        case ev.Heard(st.CardsPlayed() | st.Pick() | st.Call() | st.Alone() | st.Declaration()):
            return ""
        case ev.Seen("settlement", _, sheet) if sheet.is_ended:  # the page has it on top
            return ""
        case ev.Opened():
            return "Every tap is saved at once."
        case ev.Scored(reckoning, names) if reckoning.hand:
            told = spaced(
                *hand_text.events(reckoning.hand, face_up=True), hand_text.summary(reckoning, names)
            )
            scores = (
                f"{names[person]}\u00a0{signed(points)}" for person, points in sorted(reckoning.changes)
            )
            return f"Hand {reckoning.number}: {told}\n{', '.join(scores)}"
        case ev.Accused(finding) | (Finding() as finding):
            return sheet_text.finding_text(finding)
        case ev.Corrected():
            return "\n".join(" ".join(line.split()) for line in fix_text.correction_lines(event))
        case ev.NewTerms() if event.old != event.new:
            return _new_terms(event)
        case ev.Tricks(play, numbers):
            return "\n".join(
                f"Trick {n}: "
                + ", ".join(f"{play.names[t.seat]}\u00a0{card_sign(t.card)}" for t in play.tricks[n - 1])
                for n in numbers
            )
        case ev.Seen("sheet", view, sheet):
            return f"{event_text(ev.Seen('totals', view, sheet), _ROOM)}\nThe whole sheet is on the board."
        case ev.Reviewed(reckoning, names, hindsight) if reckoning.hand:
            return "\n".join(review_text.verdicts(reckoning, reckoning.hand, names, hindsight))
        case ev.Lines(number):
            return f"Say what was wrong with hand {number}."
        case Help():
            return ON_A_PHONE
        case _:
            return event_text(event, _ROOM)


def _new_terms(terms: ev.NewTerms) -> str:
    old, new = terms.old, terms.new
    if isinstance(terms.statement, st.Stake):
        now, was = (statement_text(st.Stake(one.stake, one.currency)) for one in (new, old))
        lines = [f"{now}, where it was {was}."]
    else:
        lines = [sentence(key, value) for key, value in differences(old.rules, new.rules).items()]
    problem = conflict(new.rules)
    lines += present(problem and f"No hand can be dealt yet. {problem.replace('_', ' ')}")
    return "\n".join(present(since_text(terms), *lines))
