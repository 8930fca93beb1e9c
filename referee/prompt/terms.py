"""A change of stake or rules at the prompt."""

from pathlib import Path

from referee.evening import between
from referee.evening.state import Terms
from referee.game.errors import CannotBe, FileError
from referee.game.rules import STANDARD, Rules
from referee.game.settings import conflict, differences, key_named, read_key, sentence, written
from referee.house.loader import load_house
from referee.prompt.draft import Draft
from referee.prompt.talk import TakenBack, Talk, choose
from referee.record.statement import Statement
from referee.views.money import money
from referee.views.rules_text import brief, change_lines

TERMS = ("rules", "set", "stake")


def rules_lines(rules: Rules) -> list[Statement]:
    """Rules travel with the record, so that no later change to a YAML file changes a past evening."""
    return [Statement("rules", terms=("standard",)), *set_lines(STANDARD, rules)]


def set_lines(old: Rules, new: Rules) -> list[Statement]:
    return [Statement("set", terms=(key, written(value))) for key, value in differences(old, new).items()]


def change_terms(
    draft: Draft, statement: Statement, talk: Talk, folder: Path, scope: str | None = None
) -> str:
    """Returns what to tell the table once it is saved."""
    old = draft.evening.terms
    new, lines = _proposed(draft, statement, folder)
    changes = _changes(old, new, statement) or "That changes nothing from here on."
    if not draft.last_number:
        scope = "all"
    scope = scope or _ask_scope(draft, talk, changes)
    hand = draft.evening.hand
    if scope == "all":
        _for_the_whole_evening(draft, statement.word, lines)
    elif scope == "this" and hand:
        draft.insert(hand.lines[0], *lines)
    else:
        draft.add(*lines)
    first = draft.last_number + (scope == "next" or not hand)
    since = "For the whole evening:" if scope == "all" else f"From hand {first} on:"
    warning = conflict(new.rules)
    return "\n".join([since, changes, *([f"No hand can be dealt yet. {warning}"] if warning else [])])


def _proposed(draft: Draft, statement: Statement, folder: Path) -> tuple[Terms, list[Statement]]:
    old = draft.evening.terms
    if statement.word == "rules":
        try:
            rules = load_house(statement.terms[0], folder).rules
        except FileError as error:
            message = f"{error}\nThose rules were not used. You are still playing: {brief(old.rules)}."
            raise CannotBe("bad-rules", message) from None
        return old._replace(rules=rules), rules_lines(rules)
    new = between.apply(draft.evening, statement, draft.load).terms
    if statement.word == "stake":
        return new, [statement]
    key = read_key(statement.terms[0])
    return new, [Statement("set", terms=(key, written(getattr(new.rules, key))))]


def _changes(old: Terms, new: Terms, statement: Statement) -> str:
    if statement.word == "stake":
        return f"  stake: {money(old.stake, old.currency)} -> {money(new.stake, new.currency)} a point."
    lines = [f"  {line}" for line in change_lines(old.rules, new.rules)]
    kept = differences(STANDARD, new.rules)
    dropped = [f"{k} {written(v)}" for k, v in differences(STANDARD, old.rules).items() if k not in kept]
    if dropped and statement.word == "rules":
        lines.append(f"  This drops tonight's {', '.join(dropped)}.")
    return "\n".join(lines)


def _ask_scope(draft: Draft, talk: Talk, changes: str) -> str:
    if not talk.asks:
        return "next"
    number = draft.last_number + (not draft.evening.hand)
    if draft.evening.hand:
        question = f"Is that for this hand ({number}) on, from the next, or for all the evening?"
    else:
        question = f"Is that for this hand on (hand {number}, the next to be dealt), or for all the evening?"
    scope = choose(talk, f"{changes}\n{question}", ("this", "next", "all", "cancel"))
    if scope == "cancel":
        raise TakenBack
    return scope


def _for_the_whole_evening(draft: Draft, word: str, lines: list[Statement]) -> None:
    statements, heading_ends = list(draft.statements()), draft.heading_ends
    places = [heading_ends]
    for line, old in reversed(statements):
        is_same_key = old.word == word == "set" and key_named("".join(old.terms[:1])) == lines[0].terms[0]
        if is_same_key or (old.word == word != "set") or (word, old.word) == ("rules", "set"):
            draft.retire(line)
        elif (word, old.word) == ("set", "rules") and line > heading_ends:
            places.append(line)  # a `rules` line replaces all earlier settings
    for line in sorted(places, reverse=True):
        draft.insert(line + 1, *lines)


def offer_rule(draft: Draft, statement: Statement, rules: Rules, talk: Talk, folder: Path) -> str:
    """A crack or blitz under rules that have none is likelier a rule left unset than a fault."""
    if statement.word == "crack" and rules.cracking == "never":
        question = "Tonight's rules have no cracking. Turn it on? yes lets any defender crack; after, only "
        question += "one who had no chance to pick."
        key, values = "cracking", {"yes": "any-defender", "after": "after-picker"}
    elif statement.word == "blitz" and rules.blitz == "never":
        question = (
            "Tonight's rules have no blitzing. Turn it on? yes is for black queens; pairs, for red ones too."
        )
        key, values = "blitz", {"yes": "black-queens", "pairs": "queen-pairs"}
    else:
        return ""
    if (answer := choose(talk, question, (*values, "no"))) == "no":
        raise TakenBack
    change_terms(draft, Statement("set", terms=(key, values[answer])), talk, folder, "this")
    return f"From this hand on: {sentence(key, values[answer])}"
