"""What every HTML page is made with. Users' text is escaped unless a template says otherwise."""

from functools import cache

from jinja2 import ChoiceLoader, Environment, PackageLoader, StrictUndefined

from referee.game.cards import SPELLINGS, card_sign, spoken
from referee.game.words import printable, signed
from referee.views.chart import MOST_LINES
from referee.views.tables import Table

_PHONE, _SAMPLE = 47, 50  # letters across a phone, and rows to go by


@cache
def templates(*more: tuple[str, str]) -> Environment:
    """`more` are further packages and folders of them."""
    loader = ChoiceLoader([PackageLoader(*place) for place in (*more, ("referee.views", "templates"))])
    environment = Environment(
        loader=loader,
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
    )
    environment.filters |= {
        "signed": signed,
        "sign": card_sign,
        "spoken": spoken,
        "spelling": SPELLINGS.__getitem__,
    }
    environment.globals["most_lines"] = MOST_LINES
    environment.tests["too_wide"] = _is_too_wide
    environment.tests["red"] = lambda text: "♥" in text or "♦" in text
    return environment


def _is_too_wide(table: Table) -> bool:
    """For a phone, going by the longest word in each column."""
    columns = zip(table.header, *table.rows[-_SAMPLE:], strict=True)
    return sum(1 + max(map(len, " ".join(column).split()), default=0) for column in columns) > _PHONE


def render(template: str, **context: object) -> str:
    return printable(templates().get_template(template).render(context)) + "\n"
