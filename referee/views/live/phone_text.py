"""Wording for a phone, where the screen itself shows the cards, the totals and the rulings."""

from collections.abc import Iterable

from referee.game.declarations import DECLARED
from referee.game.words import capital
from referee.record import statement as st
from referee.table import replies as r
from referee.views import hand_text, sheet_text
from referee.views.live.echo import event_text

DECLARING = {word: capital(done) for word, done in DECLARED.items()}
SINGLING = {
    "leaster": "Who won the leaster?",
    "moster": "Who had the most points in the moster?",
    "mittler": "Who had the middle total?",
    "schneidster": "Who was nearest 30 without passing it?",
    "schwanzer": "Who had the highest hand?",
}
_ROOM = 44


def remarks(events: Iterable[r.Event], of_other_screens: bool = True) -> list[str]:
    return [
        text
        for event in events
        if (text := _remark(event)) and (of_other_screens or not isinstance(event, r.Scored))
    ]


def _remark(event: r.Event) -> str:
    match event:
        case r.Dealt() | r.Accused(is_current=True) | r.Notice("other-screen"):
            return ""
        case r.Heard(st.CardsPlayed() | st.Pick() | st.Call() | st.Alone() | st.Declaration()):
            return ""
        case r.Opened():
            return "Every tap is saved at once."
        case r.Scored(reckoning, names) if reckoning.hand:
            told = [*hand_text.events(reckoning.hand, face_up=True), hand_text.summary(reckoning, names)]
            scores = ", ".join(
                "\u00a0".join(cell.rsplit(" ", 1))
                for cell in hand_text.score_cells(reckoning, names)
                if not cell.endswith(" out")
            )
            return f"Hand {reckoning.number}: {' '.join(told)}\n{scores}"
        case r.Seen("settlement", _, sheet):
            return sheet_text.settlement(sheet)
        case _:
            return (
                event_text(event, _ROOM).replace("  ", " ")
                if isinstance(event, r.Corrected | r.NewTerms)
                else event_text(event, _ROOM)
            )
