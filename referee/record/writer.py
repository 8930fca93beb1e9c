"""Writing a statement in full, so that it reads back the same."""

from referee.game.all_pass import GAMES
from referee.game.cards import spelled
from referee.game.words import folded, signed
from referee.record.statement import CARDS_PLAYED, LANGUAGE, Statement

_NEEDS_QUOTES = frozenset(" ,，、;:：#＃\u200b\u200e\u200f\ufeff")


def written_name(name: str) -> str:
    plain = folded(name) not in LANGUAGE and _NEEDS_QUOTES.isdisjoint(name) and name[0] not in "'‘"
    return name if plain else f'"{name}"'


def write_line(statement: Statement) -> str:
    return " ".join(part for part in [statement.word, *_parts(statement)] if part)


def _parts(statement: Statement) -> list[str]:
    word, terms = statement.word, list(statement.terms)
    names = [name and written_name(name) for name in statement.names]
    numbers = [str(number) for number in statement.numbers]
    if statement.amount is not None:
        return [*names, f"{''.join(terms)}{statement.amount:f}"]
    if word == "deal":
        return [*names[:1], "out" if names[1:] else "", *names[1:]]
    if word == "join":
        return [" after ".join(names)]
    if word in CARDS_PLAYED:
        return [*(f"{name}:" for name in names), spelled(statement.cards)]
    if word in ("result", "adjust"):
        return [f"{name} {signed(number)}" for name, number in zip(names, numbers, strict=True)]
    if word == "rules":
        return [written_name(terms[0])]
    if word == "score" and terms and terms[0] in GAMES:
        return [terms[0], *names, *terms[1:]]
    if word == "score":
        against = [terms.pop(0)] if "against" in terms else []
        return [*names, "alone" if len(names) == 1 else "", *against, *numbers, *terms]
    return [*names, *terms, *numbers, spelled(statement.cards)]
