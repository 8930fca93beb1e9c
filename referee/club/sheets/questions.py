"""What an old sheet can leave unclear: each as a question, and as a sentence that names the option."""

from collections.abc import Mapping, Sequence
from decimal import Decimal

from referee.club.doubts import Doubt, Setting, Way, ways_of
from referee.club.figures import Scores
from referee.club.night import Place
from referee.game.errors import CannotBe
from referee.game.words import capital, folded, listed, quoted, signed
from referee.record.writer import written_name


def about_running_totals(name: str, rows: str, added: Scores, last: Scores, is_likely: bool) -> Doubt:
    """`added` and `last` are the players' totals, if the rows are scores and if they are running totals."""
    player = max(added, key=lambda one: abs(added[one] - last.get(one, 0)))
    as_scores, as_running = (
        f"{player} ends on {_points(totals.get(player, Decimal(0)))}" for totals in (added, last)
    )
    what = f"These figures {'look like' if is_likely else 'could be'} running totals."
    own = f"one {rows.removesuffix('s')}'s scores"
    message = (
        f"{what} If they are, {as_running}: give --rows running. "
        f"If each is {own}, {as_scores}: give --rows {rows}."
    )
    meanings = {rows: f"Each is {own}, so {as_scores}", "running": f"Each is a total so far, so {as_running}"}
    return Doubt("running-totals", message, f"{name}: {what} What are they?", ways_of("rows", meanings))


def about_rows_said_of_many(name: str, rows: str, is_one_file: bool) -> Doubt:
    """A tab cannot have an answer of its own."""
    what = "These figures look like running totals, but rows is given for others too, and says they are not."
    if is_one_file:
        return Doubt("running-totals", f"{what} Save this tab as a file of its own.", "", ())
    message = f"{what} Give this sheet its own rows under sheets: in season.yaml, and leave out --rows."
    meanings = {rows: "Each has its own scores", "running": "Each is a total so far"}
    return Doubt("running-totals", message, f"{name}: {what} What are they?", ways_of("rows", meanings))


def _points(total: Decimal) -> str:
    return signed(f"{total.normalize() + 0:f}")


def sum_text(place: Place) -> str:
    where = capital(place.within)
    return f"{where} equals the sum of others, and is counted. If it is totals, write Total in it."


def about_a_sum(place: Place, rows: str) -> Doubt:
    message = f"{sum_text(place)} If not, give --rows {rows}."
    ways = [Way("yes", "It is an evening like the others", Setting("rows", (rows,)))]
    return Doubt("may-be-totals", message, f"{place.file}: {sum_text(place)} Shall it count?", ways)


def about_sessions(name: str, headings: Sequence[str], rows: str) -> Doubt:
    what = (
        f"{listed(map(quoted, headings[:12]))} could be sums of other evenings, or what was carried over. "
        "Those would be counted twice, and must be taken out."
    )
    ways = [Way("yes", "Each is one evening, and is in no other file", Setting("rows", (rows,)))]
    message = f"{what} If each is one evening, give --rows {rows}."
    return Doubt("may-be-totals", message, f"{name}: {what} Is each one evening?", ways)


def about_shared_dates(name: str) -> Doubt:
    what = f"{name}: many rows have one date."
    meanings = {
        "hands": "The rows of a date are hands or tables, and make one evening",
        "evenings": "Each row counts as an evening of its own",
        "running": "Each row is the totals so far",
    }
    message = f"{what} Give --rows hands, --rows evenings or --rows running."
    return Doubt("shared-dates", message, f"{what} What are they?", ways_of("rows", meanings))


def about_players(name: str, players: Sequence[str], others: Sequence[str]) -> Doubt:
    what = f"{name}: the rows add up to zero only without {listed(map(quoted, others[:10]))}."
    typed = " ".join(map(written_name, players)).replace('"', '\\"')
    way = Way("yes", f"The players are {listed(players)}", Setting("players", tuple(players)))
    question = f"{what} Shall that be left out, as no player's score?"
    return Doubt("odd-column", f'{what} Give --players "{typed}".', question, [way])


def about_tabs(name: str, twins: tuple[str, str], tabs: Sequence[str]) -> Doubt:
    first, second = map(quoted, twins)
    what = f"{name}: the tabs {first} and {second} have the same evenings."
    numbered = {str(number): tab for number, tab in enumerate(tabs, 1)}

    def read(typed: str) -> Setting:
        known = {folded(tab): tab for tab in tabs} | numbered
        chosen = [known.get(folded(word), "") for word in typed.split(",")]
        if not all(chosen):
            raise CannotBe("no-choice", "Give the number of each tab that counts, with commas between.")
        return Setting("tab", tuple(dict.fromkeys(chosen)))

    ways = [Way(number, tab, Setting("tab", (tab,))) for number, tab in numbered.items()]
    message = f"{what} Name each tab that counts, like --tab {first}."
    return Doubt("tabs-alike", message, f"{what} Which tab counts? For several, type like 1, 3.", ways, read)


def about_zeros(name: str, is_running: bool) -> Doubt:
    zero = "a total that stays the same" if is_running else "a 0"
    what = (
        f"{name}: {zero} may mean that someone was absent, so the evenings that each played are not known. "
        "An average, the best evenings and a minimum all need that."
    )
    meanings = {"played": "They played, and broke even", "absent": "They did not play"}
    message = f"{what} Give --zeros played or --zeros absent, or leave the sheet out with --from."
    return Doubt("zeros", message, f"{what} What does it mean here?", ways_of("zeros", meanings))


def about_a_date(cell: str, days: Mapping[str, str]) -> Doubt:
    """`days` is what it means in each order."""
    what = f"{quoted(cell)} could be more than one date."
    message = f"{what} Give {listed((f'--dates {order}' for order in days), 'or')}."
    return Doubt("ambiguous-date", message, f"{what} Which is it?", ways_of("dates", days))


def about_a_figure(cell: str, figures: Mapping[str, str]) -> Doubt:
    """`figures` is what it means with each decimal mark."""
    what = f"{quoted(cell)} could have decimals or thousands."
    meanings = {mark: f"It is {Decimal(figure).normalize():f}" for mark, figure in figures.items()}
    message = f"{what} Give --decimal point or --decimal comma."
    return Doubt(
        "ambiguous-number", message, f"{what} Which is the decimal mark?", ways_of("decimal", meanings)
    )
