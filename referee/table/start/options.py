"""What an evening begins with, from options or from answers."""

import re
from collections.abc import Mapping
from datetime import date
from typing import NamedTuple

from referee.evening.seating import Seating
from referee.game.errors import CannotBe
from referee.game.rules import STANDARD, Rules, Value
from referee.game.settings import playable_with
from referee.record import statement as st
from referee.record.reader import read_after
from referee.record.tokens import split


class Opening(NamedTuple):
    players: tuple[str, ...] = ()  # the last deals first
    rules: Rules | None = None
    stake: st.Stake | None = None
    settings: Mapping[str, Value] = {}  # on top of the rules
    house_stake: st.Stake | None = None  # the rules file's, which only a new evening takes
    day: date | None = None

    @property
    def has_rules(self) -> bool:
        return bool(self.rules or self.settings)

    def new_rules(self) -> Rules:
        rules = playable_with(self.rules or STANDARD, self.settings)
        if self.players and len(self.players) < rules.handed:
            message = (
                f"A hand takes {rules.handed} players. For fewer, try --rules four-handed or three-handed."
            )
            raise CannotBe("too-few-players", message)
        return rules


def read_players(text: str) -> tuple[str, ...]:
    players = read_after("players", text, split(text))
    assert isinstance(players, st.Players)
    if len(Seating().with_players(players.players).names) < 3:
        raise CannotBe("too-few-players", "Sheepshead takes at least three players.")
    return players.players


def players_said(text: str, least: int = 3) -> tuple[str, ...]:
    """Commas alone separate the names, unless that leaves too few. The last may come after "and"."""
    names = re.split(r"\s*[,，、]\s*(?:and\s+)?|\s+and\s+(?=[^,]+$)", text.strip(" ,"))
    if len(names) < least or '"' in text:
        return read_players(" ".join(names))
    return read_players(" ".join(f'"{name}"' if " " in name else name for name in names))
