"""A hand's hindsight as JSON. Keys may be added, but none may change or go."""

from referee.game.cards import SPELLINGS
from referee.game.play import Play
from referee.judge.review import Hindsight
from referee.views.as_json import Json


def review_json(number: int, play: Play, hindsight: Hindsight) -> Json:
    swings = [
        {
            "trick": turn // play.rules.handed + 1,
            "player": play.names[play.turns[turn].seat],
            "card": SPELLINGS[play.turns[turn].card],
            "better": None if better is None else SPELLINGS[better],
            "before": hindsight.best[turn],
            "after": hindsight.best[turn + 1],
            "changed_result": turn in hindsight.turning,
        }
        for turn, better in sorted(hindsight.better.items())
    ]
    return {"number": number, "best": hindsight.best, "swings": swings}
