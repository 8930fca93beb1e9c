"""What every HTML page is made with. Users' text is escaped unless a template says otherwise."""

import re
from collections.abc import Iterable, Sequence
from functools import cache

from jinja2 import ChoiceLoader, Environment, PackageLoader, StrictUndefined
from markupsafe import Markup, escape

from referee.game.cards import SPELLINGS, card_sign, spoken
from referee.game.words import printable, signed
from referee.views.chart import MOST_LINES
from referee.views.tables import Table

_PHONE, _SAMPLE = 44, 50  # letters across a phone, and rows to go by
_FIGURE = 4  # letters in a column of figures
_A_LOSS = re.compile(r"-[^\w\s&][0-9][0-9.]*")  # such as -$2.75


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
        "unbroken": _unbroken,
        "sign": card_sign,
        "spoken": spoken,
        "spelling": SPELLINGS.__getitem__,
    }
    environment.globals["most_lines"] = MOST_LINES
    environment.tests |= {"too_wide": _is_too_wide, "crowded": _are_crowded, "long": _has_a_long_one}
    environment.tests["red"] = lambda text: "♥" in text or "♦" in text
    return environment


def _unbroken(text: object) -> Markup:
    """WebKit may end a line between a minus and a currency sign, so that a loss reads as a gain."""
    return Markup(_A_LOSS.sub(r'<span class="sum">\g<0></span>', str(escape(text))))


def _letters(columns: Iterable[Iterable[str]], least: int = 0) -> int:
    """Across them all, going by the longest word in each."""
    return sum(1 + max([least, *map(len, " ".join(column).split())]) for column in columns)


def _is_too_wide(table: Table, kind: str) -> bool:
    """For a phone. There a score sheet's names can stand upright, and its last column goes under the rest."""
    if "sheet" in kind:
        return _letters(zip(*(row[:-1] for row in table.rows[-_SAMPLE:]), strict=True)) > _PHONE
    return "stacked" not in kind and _letters(zip(table.header, *table.rows[-_SAMPLE:], strict=True)) > _PHONE


def _are_crowded(names: Sequence[str]) -> bool:
    """As bold headings, side by side on a phone."""
    return _letters(([name] for name in names), _FIGURE) > 0.75 * _PHONE and max(map(len, names)) > _FIGURE


def _has_a_long_one(lines: Sequence[str]) -> bool:
    """For two columns on a phone."""
    return any(2 * len(line) > _PHONE for line in lines)


def render(template: str, **context: object) -> str:
    return printable(templates().get_template(template).render(context)) + "\n"
