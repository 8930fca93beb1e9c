"""No dead end: a line with no reading is offered as it may have been meant, and then taken by steps."""

import re

from referee.game.cards import ALL_POINTS
from referee.game.numbers import in_figures
from referee.game.rule_names import words_in
from referee.game.words import capital, folded, present
from referee.table import commands as c
from referee.table.asker import TakenBack
from referee.table.exchange import Exchange
from referee.table.in_words import commands_text
from referee.table.privacy import private_from
from referee.table.questions import Choice, numbered
from referee.table.replies import Notice
from referee.talk.guesses import guesses
from referee.talk.readings import Commands, Unread
from referee.talk.steps.hand import ask_hand
from referee.talk.steps.mending import mend
from referee.talk.steps.menu import menu
from referee.talk.words import words_of

# Any other refusal says just what is wrong with a line that was understood.
_NOT_UNDERSTOOD = (
    *("bad-statement", "unknown-word", "unknown-name", "unknown-rule", "unclear", "incomplete"),
    *("too-early", "other-game", "not-so", "no-repeat"),
)


def ask_what_was_meant(unread: Unread, exchange: Exchange) -> Commands:
    """Raises `unread` where there is nobody to ask, or nothing to go on."""
    line, scene, asker = unread.line, unread.scene, exchange.asker
    is_private = private_from(line.text, names=scene.people.now.names) is not None
    if not asker.present or is_private or unread.code not in _NOT_UNDERSTOOD or not scene.hand.deal.seats:
        raise unread
    by_key = {folded(name): name for name in scene.people.now.names}
    named = [by_key[word.key] for word in words_of(line, scene.people.now.names) if word.key in by_key]
    found = guesses(line, scene, exchange.could_do, bool(named))
    if not (found or named or len(line.tokens) > 3):
        raise unread
    why = unread.plain
    if len(found) == 1:
        if asker.confirm(f"{why}\nDo you mean this? {capital(commands_text(found[0]))}.", unasked=False):
            return found[0]
        found, why = [], ""
    ways: list[Choice[Commands | str]] = [
        *numbered(found, commands_text),
        *(
            []
            if scene.correcting
            else [Choice("hand", "A hand…", "be asked who picked, and the rest", "hand")]
        ),
        *(
            [Choice("correct", "A correction…", "choose what was wrong", "correct")]
            if scene.draft.last_number
            else []
        ),
        Choice("more", "Something else…", "people, money or rules", "more"),
        Choice("", "Nothing", "the line stays, to be typed again"),
    ]
    way = asker.choose(
        "\n".join(present(why, "Do you mean one of these?" if found else "What is it about?")), ways
    )
    if isinstance(way, tuple):
        return way
    _by_steps(way, named, unread, exchange)
    return ()


def _by_steps(way: str, named: list[str], unread: Unread, exchange: Exchange) -> None:
    asker, scene = exchange.asker, unread.scene
    asker.likely = named
    if way == "hand":
        figures = [
            int(word) for word in in_figures(words_in(unread.line.text)) if re.fullmatch("[0-9]{1,3}", word)
        ]
        exchange.do(c.Enter(ask_hand(scene, asker, counts=[n for n in figures if 9 < n <= ALL_POINTS])))
    elif way == "correct":
        mend(exchange, scene.correcting)
    elif way == "more":
        menu(exchange)
    else:
        raise TakenBack
    if exchange.entries and not asker.confirm(
        "Is that right?", False, [Notice("not-saved-yet"), *exchange.events]
    ):
        raise TakenBack
