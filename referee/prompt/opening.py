"""The questions that start an evening, and the heading that they become."""

from collections.abc import Callable
from datetime import date
from typing import NamedTuple, TypeVar

from referee.evening.seating import Seating
from referee.game.errors import CannotBe
from referee.game.rules import STANDARD, Rules
from referee.game.settings import changed
from referee.game.words import listed
from referee.house.loader import load_house
from referee.prompt.names import full_name
from referee.prompt.talk import Talk, choose
from referee.prompt.terms import rules_lines
from referee.record.reader import read_strictly
from referee.record.statement import VERSION, Statement

Answer = TypeVar("Answer")
_IN_WORDS = dict(enumerate(["Three", "Four", "Five", "Six", "Seven", "Eight"], 3))


class Opening(NamedTuple):
    players: tuple[str, ...] = ()  # the last deals first
    rules: Rules | None = None
    stake: Statement | None = None

    def heading(self, today: date) -> list[Statement]:
        return [
            Statement("sheepshead", numbers=(VERSION,)),
            Statement("date", terms=(today.isoformat(),)),
            *rules_lines(self.rules or STANDARD),
            *([self.stake] if self.stake else []),
            *([Statement("players", self.players)] if self.players else []),
        ]


def read_players(text: str) -> tuple[str, ...]:
    names = read_strictly(f"players {text}").names
    if len(Seating().with_players(names).names) < 3:
        raise CannotBe("too-few-players", "Sheepshead takes at least three players.")
    return names


def read_stake(text: str) -> Statement:
    return read_strictly(f"stake {text}")


def who_plays(at_table: int, rules: Rules) -> str:
    spare = at_table - rules.handed
    if spare <= 0:
        return ""
    sitters = {1: "the dealer sits out", 2: "the dealer and the dealer's right sit out"}.get(
        spare, f"the dealer and {spare - 1} to the dealer's right sit out"
    )
    return f"{_IN_WORDS[rules.handed]} play each hand, and {sitters}. For another sitter, type: out NAME"


def ask_opening(talk: Talk, given: Opening) -> Opening:
    """Ask for whatever is not given."""
    question = 'Who is playing? Type the names clockwise, like: Ann Bo Cy "Mary Jo" Ed'
    players = given.players or ask_until_read(talk, question, read_players)
    talk.say(f"Playing, clockwise: {listed(players)}.")
    question = f"Who deals first? (Enter for {players[-1]})"
    dealer = ask_until_read(talk, question, lambda text: full_name(text.strip() or players[-1], players))
    after = players.index(dealer) + 1
    question = "What is a point worth? Like $0.25 or 1. (Enter for 1)"
    stake = given.stake or ask_until_read(talk, question, lambda text: read_stake(text.strip() or "1"))
    return Opening(
        players[after:] + players[:after],
        given.rules or ask_rules(talk, _rules_for(talk, len(players))),
        stake,
    )


def ask_until_read(talk: Talk, question: str, read: Callable[[str], Answer]) -> Answer:
    problem = typed = ""
    while True:
        typed = talk.ask(f"{problem}{question}", typed)
        try:
            return read(typed)
        except CannotBe as error:
            problem = f"{error}\n"


def ask_rules(talk: Talk, rules: Rules) -> Rules:
    """The few rules that most tables differ on."""

    def ask(key: str, question: str, answers: dict[str, object]) -> None:
        nonlocal rules
        rules = changed(rules, {key: answers[choose(talk, question, list(answers), next(iter(answers)))]})

    if rules.partner == "called-ace":
        ask(
            "partner",
            "Is the partner a called ace, or the jack of diamonds?",
            {"ace": "called-ace", "jack": "jack"},
        )
    if rules.partner != "queens":
        games: dict[str, object] = {"leaster": "leaster", "doubler": "doubler", "forced": "forced-pick"}
        ask("all_pass", "When all pass: a leaster, a doubler, or a forced pick?", games)
    ask(
        "schneider_picker",
        "How many points does the picker need to avoid a double loss?",
        {"30": 30, "31": 31},
    )
    ask(
        "double_on_bump",
        "Double on the bump: does a picker who loses pay double?",
        {"no": False, "yes": True},
    )
    return rules


def _rules_for(talk: Talk, people: int) -> Rules:
    if people == 3:
        talk.say("With three, the picker plays alone against the other two.")
        return load_house("three-handed").rules
    if people == 4:
        games = {"alone": "four-handed", "partners": "four-handed-partners", "queens": "four-handed-queens"}
        question = "With four: the picker alone, partners with the black sevens out, or the black queens?"
        return load_house(games[choose(talk, question, list(games), "alone")]).rules
    return STANDARD


def ask_house_rules(talk: Talk) -> Rules:
    """For a rules file: the table's size as well, and cracking."""
    handed = int(choose(talk, "How many play in each hand?", [str(number) for number in _IN_WORDS], "5"))
    rules = (
        load_house(f"{_IN_WORDS[handed].lower()}-handed").rules if handed > 5 else _rules_for(talk, handed)
    )
    rules = ask_rules(talk, rules)
    cracking = {"no": "never", "any": "any-defender", "after": "after-picker"}
    question = "Is there cracking? By any defender, or only by one after the picker?"
    return changed(rules, {"cracking": cracking[choose(talk, question, list(cracking), "no")]})
