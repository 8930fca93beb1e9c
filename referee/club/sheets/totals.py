"""A tab's totals rows, which are left out of the count and checked against it."""

from decimal import Decimal

from referee.club.figures import Scores, add, are_in_proportion, are_same, nonzero, summed
from referee.club.sheets.dates import readings
from referee.club.sheets.headings import number_in
from referee.club.sheets.tabs import ScoreRow, Tab


def without_totals(tab: Tab, rows: str) -> tuple[list[ScoreRow], bool]:
    """Also whether a totals row shows that the others are to be added."""
    kept: list[ScoreRow] = []
    whole: dict[str, Decimal] = {}
    part: dict[str, Decimal] = {}  # since the last totals row
    labelled: list[tuple[ScoreRow, Scores]] = []  # each with the sum of the rows above it
    is_proved, in_part, others = False, 0, [line.scores for line in tab.lines[1:] if not line.is_total]
    for line in tab.lines:
        sums = [(len(kept), whole), (in_part, part)]
        if line is tab.lines[0]:
            sums = [(len(others), summed(others))]
        terms = max((count for count, total in sums if count > 1 and are_same(line.scores, total)), default=0)
        weight = terms * sum(map(bool, line.scores.values()))
        if line.is_total or (weight and rows != "running" and _is_sum(tab, line, weight, rows)):
            tab.left_out.append(f"{'the start' if line.is_start else 'totals'} in {line.place.within}")
            if line.is_total:
                labelled.append((line, dict(whole)))
            is_proved, in_part, part = is_proved or bool(weight), 0, {}
        else:
            kept.append(line)
            add(whole, line.scores)
            in_part, part = in_part + 1, add(part, line.scores)
    if labelled and rows != "running" and not tab.points_under:
        _check_sums(tab, labelled, [{}, *(so_far for _, so_far in labelled), whole])
    return kept, is_proved


def _is_sum(tab: Tab, line: ScoreRow, weight: int, rows: str) -> bool:
    """Of a row with no label that equals the sum of others. `weight` is how many figures agree."""
    if tab.points_under or line.is_adjustment or (tab.has_hands and number_in(line.hand) is not None):
        return False
    if line.hand in tab.numbered or (rows == "evenings" and readings(line.when)):
        tab.sums.append(line.place)
        return False
    if tab.has_hands or tab.has_sessions or (rows == "evenings" and tab.has_dates):
        return True
    if weight >= 6 and (rows == "evenings" or line is tab.lines[-1]):
        message = "This row equals the sum of the others. It is taken for their totals, and not counted."
        tab.note(line.place, message, "totals-row")
        return True
    return False


def _check_sums(tab: Tab, labelled: list[tuple[ScoreRow, Scores]], marks: list[Scores]) -> None:
    """A totals row sums the rows between it and some mark: another such row, or an end of the tab."""
    known, part = set(map(nonzero, marks)), marks[-1]
    for (line, above), before in zip(labelled, marks, strict=False):
        part = since if any((since := _less(above, before)).values()) else part
        ends = _less(above, line.scores), summed([above, line.scores])
        if known & set(map(nonzero, ends)) or any(
            are_in_proportion(line.scores, sums) for sums in (part, above, marks[-1])
        ):
            continue
        # Counts of games or wins are totals too, but neither add up to zero nor come near the sums.
        agreed = sum(score == above.get(name) for name, score in line.scores.items() if score)
        if not sum(line.scores.values()) or len(above) < 2 * agreed < 2 * len(line.scores):
            message = (
                "These figures are not the sum of the others, and are not counted. If they are totals, "
                "mend them or the row that is wrong. If they are scores, give them a date and no label."
            )
            tab.note(line.place, message, "totals-row")


def _less(one: Scores, other: Scores) -> Scores:
    return add(dict(one), {name: -score for name, score in other.items()})
