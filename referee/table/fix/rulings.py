"""A ruling that a correction has left with nothing to rest on."""

from referee.evening.hand import Hand
from referee.judge.verdict import ruled_on
from referee.record import statement as st
from referee.table.asker import Asker
from referee.table.book.draft import Draft
from referee.table.events import Notice
from referee.table.fix.hands import retire_lines
from referee.table.questions import yes_or_no


def review_the_ruling(was: Hand, draft: Draft, asker: Asker) -> list[Notice]:
    """Only the table knows whether it had some other ground, so a pipe keeps it and says so."""
    now = draft.hand(was.number)
    if not (now.ruling and now.ruling == was.ruling and _has_ground(was)) or _has_ground(now):
        return []
    offender = now.ruling.offender
    what = "the misdeal" if offender is None else f"{now.play.names[offender]}'s penalty"
    text = f"With that correction, the cards show no ground for {what}. Take it back?"
    if not (asker.present and asker.choose(text, yes_or_no("the cards count as played", "the ruling stays"))):
        return [
            Notice(
                "ruling-stays", (what, was.number, st.Misdeal.word if offender is None else st.Misplay.word)
            )
        ]
    retire_lines(draft, now, lambda kind: kind in (st.Misplay, st.Misdeal))
    return []


def _has_ground(hand: Hand) -> bool:
    offender, findings = (
        hand.ruling.offender if hand.ruling else None,
        ruled_on(hand.history, True),
    )  # by seat
    return any(offender is None or offender in finding.players for finding in findings)
