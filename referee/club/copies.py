"""Telling an evening that is given twice from two that came out alike."""

from collections.abc import Iterator
from datetime import date

from referee.club.figures import are_in_proportion, are_same, nonzero, summed
from referee.club.night import Night, Note, Place, Played


class Evenings:
    """Each once, and by its fullest account."""

    def __init__(self) -> None:
        self.notes: list[Note] = []
        self._by_day: dict[date | None, list[Night]] = {}
        self._by_scores: dict[tuple[date | None, frozenset[object]], Night] = {}
        self._any_day: dict[frozenset[object], Night] = {}
        self._by_scorers: dict[tuple[date | None, frozenset[str]], Night] = {}
        self._kept: dict[int, Night] = {}
        self._files: dict[frozenset[object], list[Night]] = {}  # by what their evenings come to

    @property
    def nights(self) -> list[Night]:
        return list(self._kept.values())

    def add(self, nights: list[Night]) -> None:
        """Those of one file."""
        for night in nights:
            self._add(night)
        for night in nights:
            self._by_day.setdefault(night.day, []).append(night)
        if kept := [night for night in nights if id(night) in self._kept]:
            self._doubt_the_file(kept)

    def _doubt_the_file(self, nights: list[Night]) -> None:
        """A sheet with no dates may be the same season again, by month or by half."""
        other = self._files.setdefault(nonzero(summed(night.scores for night in nights)), nights)
        if other is not nights and (nights[1:] or other[1:]) and not (nights[0].day and other[0].day):
            message = f"This has the same totals as {other[0].place.file}. Both are counted."
            self.notes.append(Note("may-be-twice", Place(nights[0].place.file), message))

    def _add(self, night: Night) -> None:
        scored = nonzero(night.scores) or frozenset(night.scores.items())
        twin = next((other for other in self._rivals(night) if _is_copy(night, other)), None)
        if not twin and night.day and (twin := self._by_scores.get((night.day, scored))):
            is_own_row = twin.place.file == night.place.file
            have_other_hands = night.hands and (is_own_row or (night.roles and twin.roles and twin.hands))
            twin = None if id(twin) not in self._kept or have_other_hands else twin
        if twin:
            self._keep_one(night, twin)
        else:
            self._doubt(night, self._any_day.setdefault(scored, night))
            self._kept[id(night)] = night
        if id(night) in self._kept:
            self._by_scores[night.day, scored] = night

    def _rivals(self, night: Night) -> Iterator[Night]:
        """From other files, and not known to be of another day."""
        for day in (night.day, None) if night.day else self._by_day:
            yield from (other for other in self._by_day.get(day, ()) if id(other) in self._kept)

    def _keep_one(self, night: Night, twin: Night) -> None:
        kept, dropped = (night, twin) if _fullness(night) > _fullness(twin) else (twin, night)
        self._kept.pop(id(dropped), None)
        self._kept[id(kept)] = kept
        message = f"This is the same evening as {kept.place}, and is counted once."
        if not are_same(kept.scores, dropped.scores):
            message = f"This seems to be an earlier copy of {kept.place}, and is not counted."
        elif kept.place.file == dropped.place.file and kept.place != dropped.place:
            message += " If these rows are hands, give --rows hands."
        self.notes.append(Note("given-twice", dropped.place, message, kept.day))

    def _doubt(self, night: Night, same_scores: Night) -> None:
        if other := next((one for one in self._suspects(night, same_scores) if id(one) in self._kept), None):
            message = f"This may be the same evening as {other.place}. Both are counted."
            self.notes.append(Note("may-be-twice", night.place, message, night.day))

    def _suspects(self, night: Night, same_scores: Night) -> Iterator[Night]:
        scorers = _scorers(night)
        alike = [one for one in self._by_day.get(night.day, ()) if night.day and one.roles]
        alike = [one for one in alike if _scorers(one) == scorers]
        if same_scores.place.file != night.place.file and not (night.day and same_scores.day):
            alike.append(same_scores)
        yield from (one for one in alike if not (night.hands and one.hands))  # else the hands have told
        first = self._by_scorers.setdefault((night.day, scorers), night)
        if first is not night and len(scorers) > 2 and not night.roles and _is_in_money(night, first):
            yield first


def _is_in_money(one: Night, other: Night) -> bool:
    """Or in points again: the same but for a factor, and hand for hand where there is no date to go by."""
    hands = [[dict(zip(h.names, h.scores, strict=True)) for h in night.hands] for night in (one, other)]
    if hands[0] and hands[1]:
        return all(a == b or are_in_proportion(a, b) for a, b in zip(*hands, strict=False))
    return bool(one.day) and are_in_proportion(one.scores, other.scores)


def _scorers(night: Night) -> frozenset[str]:
    return frozenset(name for name, score in night.scores.items() if score)


def _fullness(night: Night) -> tuple[int, ...]:
    """Of two that are equally full, the one that was read first counts."""
    return not night.is_from_a_sheet, len(night.hands), night.entries, len(night.paid), bool(night.day)


def _is_copy(one: Night, other: Night) -> bool:
    """On one date most of the hands are enough, since some may have been corrected since."""
    shared = one.scores.keys() & other.scores.keys()
    if one.openings and other.openings:
        return 2 * len(shared) > len(one.scores) and bool(one.openings & other.openings)
    if not all(night.hands or night.roles for night in (one, other)):
        return False
    if 2 * len(shared) <= min(len(one.scores), len(other.scores)):
        return False
    alike = (_are_alike(*pair, shared) for pair in zip(one.hands, other.hands, strict=False))
    fewer = min(len(one.hands), len(other.hands))
    if not fewer:
        return one.day == other.day and not all(_scorers(night) for night in (one, other))
    return 2 * sum(alike) > fewer if one.day and other.day else all(alike)


def _are_alike(one: Played, other: Played, names: set[str]) -> bool:
    scores = [
        {pair for pair in zip(h.names, h.scores, strict=True) if pair[1] and pair[0] in names}
        for h in (one, other)
    ]
    return scores[0] == scores[1] and (one.points == other.points or None in (one.points, other.points))
