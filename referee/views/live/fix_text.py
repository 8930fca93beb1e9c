"""What a correction did: the hand before and after, and who gains and loses."""

from collections.abc import Sequence

from referee.evening.reckoning import Reckoning, under_names
from referee.game.words import hands_text, listed, present, spaced
from referee.record import statement as st
from referee.table.book.change import Change
from referee.table.events import Corrected
from referee.table.in_words import statement_text
from referee.views.hand_text import summary


def correction_lines(corrected: Corrected) -> list[str]:
    change, number, names = corrected.change, corrected.number, corrected.names
    before = {hand.number: hand for hand in change.hands_before}
    after = {hand.number: hand for hand in change.hands}
    was, now, shift = before.get(number or 0), after.get(number or 0), change.moved.by
    if shift > 0 and now:
        lines = [f"Hand {number} is new:  {_told(now, names)} Later hands move up by one."]
    elif shift < 0 and was:
        lines = [f"Hand {number} is removed. It was:  {_told(was, names)}"]
    elif was and now and _told(was, names) != _told(now, names):
        label = f"Hand {number} was"
        lines = [f"{label}  {_told(was, names)}", f"{'It is now'.ljust(len(label))}  {_told(now, names)}"]
    else:
        lines = [spaced(f"Hand {number} is corrected." if number else "Corrected.", *_said_anew(corrected))]
    for verb, statements in (("Kept", corrected.kept), ("Dropped", corrected.dropped)):
        if statements:
            lines.append(f"{verb}: {listed(dict.fromkeys(map(_named, statements)))}.")
    pairs = [
        (old, after.get(change.moved.now(n) or 0)) for n, old in before.items() if n != number or shift > 0
    ]
    others = [
        new.number
        for old, new in pairs
        if new and (new.scores, new.deal.seats) != (old.scores, old.deal.seats)
    ]
    rest = "No other hand changes."
    if others:
        rest = f"Also changed: {hands_text(others)}{', as now numbered' if shift else ''}."
    if moved := next((new for old, new in pairs if new and new.deal.dealer != old.deal.dealer), None):
        lines.append(
            f"The later dealers move: hand {moved.number} is {names[moved.deal.dealer or 0]}'s deal."
        )
    is_of_the_stake = any(old.stake != new.stake for old, new in pairs if new)
    if change.was_settled and (any(change.gains.values()) or is_of_the_stake):
        lines.append("Money has changed hands since. What was paid stands, and the difference is owed.")
    return [*lines, f"{_gains(change, names)} {rest}"]


def _said_anew(corrected: Corrected) -> list[str]:
    was, now = (
        listed(statement_text(s, corrected.currency) for s in some) for some in (corrected.was, corrected.now)
    )
    if was and now:
        return [f"It was: {was}. It is now: {now}."]
    return present(was and f"Taken out: {was}.", now and f"Put in: {now}.")


def _named(statement: st.Statement) -> str:
    match statement:
        case st.Declaration(name) | st.LayDown(name) | st.Misplay(name):
            return f"{name}'s {'concession' if isinstance(statement, st.Concede) else statement.word}"
        case st.Times(number):
            return f"times {number}"
        case st.CardsPlayed():
            return "the cards"
        case _:
            return f"the {statement.word}"


def _told(reckoning: Reckoning, names: Sequence[str]) -> str:
    # What an unscored hand lacks could tell whether the partner can be worked out.
    return summary(under_names(reckoning, tuple(names)), names) if reckoning.scores else "not scored."


def _gains(change: Change, names: Sequence[str]) -> str:
    gains = sorted(((n, person) for person, n in change.gains.items() if n), key=lambda gain: -gain[0])
    parts = [f"{names[person]} {'gains' if n > 0 else 'loses'} {abs(n)}" for n, person in gains]
    return f"{', '.join(parts)}." if parts else "No score changes."
