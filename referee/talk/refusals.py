"""Why a line has no reading, and what might be typed instead."""

from collections import Counter

from referee.evening.tricks import card_is_due
from referee.game.amounts import read_amount
from referee.game.cards import cards_in
from referee.game.errors import CannotBe
from referee.game.rule_names import words_of_names
from referee.game.words import folded, quoted
from referee.record import statement as st
from referee.record.tokens import Line
from referee.table.names import not_at_table
from referee.table.privacy import private_from
from referee.talk.examples import NoReading, example_for
from referee.talk.grammar import Cue
from referee.talk.parser import parses_of
from referee.talk.patterns import known_words
from referee.talk.scene import Scene
from referee.talk.words import is_hedge, is_unknown, words_of


def _unknown_in(line: Line, scene: Scene) -> list[str]:
    names = scene.people.now.names
    return [word.text for word in words_of(line, names) if is_unknown(word, names)]


def names_in_view(line: Line, scene: Scene) -> tuple[str, ...]:
    """The players; and any strange word that comes twice, since one who joins may be spoken of again."""
    unknown = _unknown_in(line, scene)
    counts = Counter(map(folded, unknown))
    newcomers = {folded(word): word for word in reversed(unknown) if counts[folded(word)] > 1}
    return (*scene.people.now.names, *newcomers.values())


def why_not(line: Line, scene: Scene, objection: CannotBe | None) -> CannotBe:
    """The likeliest cause comes first. `objection` is to the line as a statement or a short form."""
    names = scene.people.now.names
    unknown = [
        word for word in _unknown_in(line, scene) if word.istitle() or folded(word) not in words_of_names()
    ]
    keys = [word.key for word in words_of(line, names)]
    is_talk = any(len(key) > 1 and key in known_words() - st.LANGUAGE and not cards_in(key) for key in keys)
    is_statement = line.keys[0] in st.KEYWORDS and (len(keys) <= 3 or not is_talk)
    is_slip = not is_talk and (len(keys) == 1 or card_is_due(scene.hand) or is_statement)
    may_be_a_name = len(unknown) == 1 and (
        len(keys) <= 6 or (unknown[0].istitle() and unknown[0] != line.tokens[0].text)
    )
    if may_be_a_name and not is_slip and _is_in_a_players_place(unknown[0], line, scene):
        return not_at_table(unknown[0], scene.people.now.names_present)
    if fault := _bad_amount(keys):
        return fault
    if hedge := next((key for key in keys if is_hedge(key) and key not in map(folded, names)), None):
        return CannotBe(
            "unclear", f"{quoted(hedge)} leaves it open whether that is so.", "Say it once it is sure."
        )
    if objection and (
        is_slip or objection.code == "unknown-rule" or (not unknown and (is_statement or not is_talk))
    ):
        return objection
    if {"i", "me"} & set(keys):
        return CannotBe("unclear", "I cannot tell who is typing.", "Say your name.")
    if not unknown:
        return NoReading(example_for(keys))
    is_private = private_from(line.text, names=names) is not None
    message = f"{quoted(unknown[0])} is not a player or a word that I know."
    return CannotBe("unknown-name" if is_private else "unknown-word", message, example_for(keys))


def _bad_amount(keys: list[str]) -> CannotBe | None:
    for key in keys:
        try:
            read_amount(key)
        except CannotBe as error:
            if error.code != "bad-amount":
                return error
    return None


def _is_in_a_players_place(stranger: str, line: Line, scene: Scene) -> bool:
    names = scene.people.now.names
    for clauses, _, _ in parses_of(line, (*names, stranger)) if names and len(stranger) > 1 else ():
        subjects = [clause.subject.names for clause in clauses if clause.subject]
        is_bare = any(clause.kind is Cue.NAMES for clause in clauses)
        if clauses and not is_bare and all(len(side) <= 2 for side in subjects):
            return True
    return False
