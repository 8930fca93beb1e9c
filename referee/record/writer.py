"""Writing a statement in full, so that it reads back the same."""

from collections.abc import Iterable
from typing import assert_never

from referee.game.amounts import written_amount
from referee.game.cards import ALL_POINTS, UNDER, spelled
from referee.game.scoring import LEVEL_WORDS
from referee.game.words import folded, signed
from referee.record import statement as st
from referee.record.statement import LANGUAGE, Statement

_NEEDS_QUOTES = frozenset(" ,，、;:：#＃\u200b\u200e\u200f\ufeff")


def written_name(name: str) -> str:
    plain = folded(name) not in LANGUAGE and _NEEDS_QUOTES.isdisjoint(name) and name[0] not in "'‘"
    return name if plain else f'"{name}"'


def write_line(statement: Statement) -> str:
    parts = _parts(st.with_names(statement, written_name))
    return " ".join(str(part) for part in [statement.word, *parts] if part != "")


def _parts(s: Statement) -> Iterable[object]:
    match s:
        case st.Format(number) | st.Times(number):
            return [number]
        case st.Date(day):
            return [day.isoformat()]
        case st.AtTable(number, round_number):
            return [number, "round", round_number]
        case st.Players(names):
            return names
        case st.UseRules(source):
            return [written_name(source)]
        case st.SetRule(key, text):
            return [key, text]
        case st.Stake(amount, currency):
            return [written_amount(amount, currency)]
        case st.Deal(dealer, sitters):
            return [dealer or "", "out" * bool(sitters), *sitters]
        case st.Holds(name, cards) | st.Shows(name, cards):
            return [name, spelled(cards)]
        case st.Blind(cards) | st.Bury(cards):
            return [spelled(cards)]
        case st.Under(face):
            return [spelled([face])]
        case st.Partner():
            return [s.player or "alone"]
        case st.Pass(everyone):
            return ["all" * everyone]
        case st.Pick(name) | st.Declaration(name) | st.LayDown(name) | st.Leave(name):
            return [name]
        case st.Call():
            return [spelled([s.card, *[UNDER] * s.under, *([] if s.face is None else [s.face])])]
        case st.Alone() | st.Misdeal() | st.Stand() | st.End():
            return []
        case st.ChooseGame(game):
            return [game]
        case st.ChooseTrick(number):
            return ["trick", number]
        case st.CardsPlayed():
            return [f"{s.player}:" if s.player else "", spelled(s.cards)]
        case st.Misplay(name, level):
            return [name, LEVEL_WORDS.get(level, "")]
        case st.Score():
            return [*s.players, "alone" * (len(s.players) == 1), *_outcome(s)]
        case st.AllPassScore(game, names, every_trick):
            second = [] if s.second is None else ["second:", *(s.second or ["nobody"])]
            return [game, *(names or ["nobody"]), "every-trick" * every_trick, *second]
        case st.Result(names, points) | st.Adjust(names, points):
            return [f"{name} {signed(number)}" for name, number in zip(names, points, strict=True)]
        case st.Double(hands):
            return [hands] * (hands > 1)
        case st.Join():
            return [written_name(s.name), f"after {s.after}" if s.after else ""]
        case st.Rename(old, new):
            return [old, written_name(new)]
        case st.Paid(payer, payee, amount, currency):
            return [payer, payee, written_amount(amount, currency)]
        case st.PaidAll():
            return ["all"]
        case st.Fine(name, number):
            return [name, number]
        case st.SplitPot():
            return ["split"]
        case st.Waits(number, change):
            return [f"hand {number}:", write_line(change)]
        case st.FromDesk(what, old, new):
            return [what, old, written_name(new)]
        case st.Unreadable():
            raise ValueError("A line that could not be read cannot be written.")
        case _:
            assert_never(s)


def _outcome(score: st.Score) -> list[object]:
    points, won, level = score.told
    named = LEVEL_WORDS.get(level or 0, "")
    if points is None:
        return ["won" if won else "lost", named]
    return ["against", ALL_POINTS - points, named] if score.against else [points, named]
