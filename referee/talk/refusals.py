"""Why a line has no reading, and what might be typed instead."""

from collections import Counter
from difflib import get_close_matches

from referee.evening.tricks import card_is_due
from referee.game.amounts import read_amount
from referee.game.cards import cards_in
from referee.game.errors import CannotBe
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
from referee.talk.vocabulary import MISSPELT
from referee.talk.words import is_hedge, is_unknown, words_of


def unknown_in(line: Line, scene: Scene) -> list[str]:
    names = scene.people.now.names
    return [word.text for word in words_of(line, names, is_loose=True) if is_unknown(word, names)]


def newcomers_in(line: Line, scene: Scene) -> tuple[str, ...]:
    """One who joins may be spoken of again in the same line."""
    unknown = unknown_in(line, scene)
    counts = Counter(map(folded, unknown))
    return tuple({folded(word): word for word in reversed(unknown) if counts[folded(word)] > 1}.values())


def why_not(line: Line, scene: Scene, objection: CannotBe | None) -> CannotBe:
    """`objection` is to the line as a statement or a short form."""
    names, unknown = scene.people.now.names, unknown_in(line, scene)
    keys = [word.key for word in words_of(line, names, is_loose=True)]
    is_talk = any(key[1:] and key in known_words(False) - st.LANGUAGE and not cards_in(key) for key in keys)
    is_slip = len(keys) == 1 or card_is_due(scene.hand) or line.keys[0] in st.KEYWORDS
    may_be_a_name = names and len(unknown) == 1 and unknown[0][1:] and (is_talk or not is_slip)
    if may_be_a_name and _is_in_a_players_place(unknown[0], line, scene):
        return not_at_table(unknown[0], scene.people.now.names_present)
    if fault := _bad_amount(keys):
        return fault
    if hedge := next((key for key in keys if is_hedge(key) and key not in map(folded, names)), None):
        return CannotBe(
            "unclear", f"{quoted(hedge)} leaves it open whether that is so. Say it once it is sure."
        )
    if objection and (
        (is_slip and not is_talk) or (not unknown and (not is_talk or line.keys[0] in st.KEYWORDS))
    ):
        return objection
    if {"i", "me"} & set(keys):
        return CannotBe("unclear", "I cannot tell who is typing. Say your name.")
    if not unknown:
        return NoReading(example_for(keys))
    advice = _better_word(unknown[0], line, scene) or example_for(keys)
    is_private = private_from(line.text, names=names) is not None
    return CannotBe(
        "unknown-name" if is_private else "unknown-word",
        f"{quoted(unknown[0])} is not a player or a word that I know. {advice}",
    )


def _bad_amount(keys: list[str]) -> CannotBe | None:
    for key in keys:
        try:
            read_amount(key)
        except CannotBe as error:
            if error.code != "bad-amount":
                return error
    return None


def _is_in_a_players_place(stranger: str, line: Line, scene: Scene) -> bool:
    for leeway in ("plain", "loose"):
        for clauses, _, _ in parses_of(line, (*scene.people.now.names, stranger), leeway):
            subjects = [clause.subject.names for clause in clauses if clause.subject]
            is_bare = any(clause.kind is Cue.NAMES for clause in clauses)
            if clauses and not is_bare and all(len(names) <= 2 for names in subjects):
                return True
    return False


def _better_word(word: str, line: Line, scene: Scene) -> str:
    """Only one with which the line could be read."""
    names = scene.people.now.names
    words = {folded(one): one for one in (*known_words(False) - MISSPELT, *names) if one[3:] or one in names}
    for near in get_close_matches(folded(word), words, cutoff=0.75):
        if parses_of(Line.of(line.text.replace(word, words[near])), names, "loose"):
            return f"Did you mean {words[near]}?"
    return ""
