"""What every HTML page is made with. Users' text is escaped unless a template says otherwise."""

from jinja2 import ChoiceLoader, Environment, PackageLoader, StrictUndefined

from referee.game.cards import SPELLINGS, card_sign, spoken
from referee.game.words import signed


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
    environment.tests["red"] = lambda text: "♥" in text or "♦" in text
    return environment
