"""No dead end: a line with no reading is offered as it may have been meant, and then taken by steps."""

from referee.game.words import capital, present
from referee.table import commands as c
from referee.table.asker import TakenBack
from referee.table.exchange import Exchange
from referee.table.in_words import commands_text
from referee.table.privacy import private_from
from referee.table.questions import Choice, numbered
from referee.table.replies import Notice
from referee.talk.guesses import Mentions, guesses
from referee.talk.readings import Commands, Unread
from referee.talk.scene import Scene
from referee.talk.steps.hand import ask_hand
from referee.talk.steps.mending import mend
from referee.talk.steps.menu import menu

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
    mentions = Mentions.of(line, scene)
    found = guesses(line, scene, mentions, exchange.could_do)
    if not (found or mentions.names or len(line.tokens) > 3):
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
    _by_steps(way, mentions, scene, exchange)
    return ()


def _by_steps(way: str, mentions: Mentions, scene: Scene, exchange: Exchange) -> None:
    asker = exchange.asker
    asker.likely = mentions.names
    if way == "hand":
        exchange.do(c.Enter(ask_hand(scene, asker, counts=mentions.counts)))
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
