"""No dead end: a line with no reading is offered as it may have been meant, and then taken by steps."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import TypeAlias

from referee.game.words import capital
from referee.table import commands as c
from referee.table.asker import TakenBack
from referee.table.events import Notice
from referee.table.exchange import Exchange
from referee.table.in_words import commands_text
from referee.table.privacy import may_tell_a_secret
from referee.table.questions import Choice, numbered
from referee.talk.guesses import Mentions, guesses
from referee.talk.readings import Commands, Unread
from referee.talk.scene import Scene
from referee.talk.steps.hand import ask_hand
from referee.talk.steps.mending import mend
from referee.talk.steps.menu import menu

_Step: TypeAlias = Callable[[], None]
# Any other refusal says just what is wrong with a line that was understood.
_NOT_UNDERSTOOD = (
    *("bad-statement", "unknown-word", "unknown-name", "unknown-rule", "unclear", "incomplete"),
    *("too-early", "other-game", "not-so", "no-repeat"),
)


def ask_what_was_meant(unread: Unread, exchange: Exchange) -> Commands:
    """Raises `unread` where there is nobody to ask, or nothing to go on."""
    line, scene, asker = unread.line, unread.scene, exchange.asker
    is_private = may_tell_a_secret(line.text, exchange.draft.hand_in_view)
    if not asker.present or is_private or unread.code not in _NOT_UNDERSTOOD or not scene.hand.deal.seats:
        raise unread
    mentions = Mentions.of(line, scene)
    found = guesses(line, scene, mentions, exchange.could_do)
    if not (found or mentions.names or len(line.tokens) > 3):
        raise unread
    text = f"{unread.plain}\n{'Do you mean one of these?' if found else 'What is it about?'}"
    if len(found) == 1:
        if asker.confirm(f"{unread.plain}\nDo you mean this? {capital(commands_text(found[0]))}.", False):
            return found[0]
        found, text = [], "What is it about?"
    ways: list[Choice[Commands | _Step]] = [
        *numbered(found, commands_text),
        *_steps(scene, mentions, exchange),
    ]
    way = asker.choose(text, [*ways, Choice((), "Nothing", "the line stays, to be typed again")])
    if not way:
        raise TakenBack
    if isinstance(way, tuple):
        return way
    asker.likely = mentions.names
    way()
    if exchange.entries and not asker.confirm(
        "Is that right?", False, [Notice("not-saved-yet"), *exchange.events]
    ):
        raise TakenBack
    return ()


def _steps(scene: Scene, mentions: Mentions, exchange: Exchange) -> Iterator[Choice[_Step]]:
    def a_hand() -> None:
        exchange.do(c.Enter(ask_hand(scene, exchange.asker, counts=mentions.counts)))

    if not scene.correcting:
        yield Choice(a_hand, "A hand…", "be asked who picked, and the rest", "hand")
    if scene.draft.last_number:
        yield Choice(
            partial(mend, exchange, scene.correcting), "A correction…", "choose what was wrong", "correct"
        )
    yield Choice(partial(menu, exchange), "Something else…", "people, money or rules", "more")
