"""What a correction did: the hand before and after, and who gains and loses."""

from collections.abc import Sequence

from referee.evening.reckoning import Reckoning
from referee.game.words import listed
from referee.prompt.change import Change
from referee.views.hand_text import summary


def fix_report(change: Change, number: int | None, shift: int, names: Sequence[str]) -> str:
    """`shift` is 1 if hand `number` was inserted, and -1 if it was removed."""
    before = {hand.number: hand for hand in change.hands_before}
    after = {hand.number: hand for hand in change.hands}
    was, now = before.get(number or 0), after.get(number or 0)
    lines = []
    if shift > 0 and now:
        lines.append(f"Hand {number} is new:  {_told(now, names)} Later hands move up by one.")
    elif shift < 0 and was:
        lines.append(f"Hand {number} is removed. It was:  {_told(was, names)}")
    elif was and now and _told(was, names) != _told(now, names):
        lines += [
            f"Hand {number} was  {_told(was, names)}",
            f"{'It is now'.ljust(len(f'Hand {number} was'))}  {_told(now, names)}",
        ]
    else:
        lines.append(f"Hand {number} is corrected." if number else "Corrected.")
    later = (
        (n, after.get(n + shift if number and n >= number else n)) for n in before if n != number or shift > 0
    )
    others = [hand.number for n, hand in later if hand and hand.scores != before[n].scores]
    rest = (
        f"Also changed: hand{'s' * (len(others) > 1)} {listed(others)}."
        if others
        else "No other hand changes."
    )
    if others and shift:
        rest = f"{rest[:-1]}, as now numbered."
    return "\n".join([*lines, f"{gains_text(change, names)} {rest} undo takes this back."])


def _told(reckoning: Reckoning, names: Sequence[str]) -> str:
    # What an unscored hand lacks could tell whether the partner can be worked out.
    return summary(reckoning, names) if reckoning.scores else "not scored."


def gains_text(change: Change, names: Sequence[str]) -> str:
    gains = sorted(
        ((points, person) for person, points in change.gains.items() if points), key=lambda g: -g[0]
    )
    parts = [
        f"{names[person]} {'gains' if points > 0 else 'loses'} {abs(points)}" for points, person in gains
    ]
    return f"{', '.join(parts)}." if parts else "No score changes."
