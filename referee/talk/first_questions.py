"""The questions that start an evening or a rules file."""

from referee.game.rules import STANDARD, Rules, Value
from referee.game.settings import changed
from referee.house.loader import load_house
from referee.house.presets import preset_names
from referee.table.names import full_name
from referee.table.questions import Asker, Question, Topic
from referee.table.start.options import Opening, players_said, read_stake

OWN_RULES = "own"
_LARGER = {6: "six-handed", 7: "seven-handed", 8: "eight-handed"}
_FOUR = {"alone": "four-handed", "partners": "four-handed-partners", "queens": "four-handed-queens"}
# The few rules that most tables differ on. The first answer is the base game's.
_USUAL: dict[Topic, dict[str, Value]] = {
    "partner": {"ace": "called-ace", "jack": "jack"},
    "all_pass": {"leaster": "leaster", "doubler": "doubler", "forced": "forced-pick", "pot": "pot"},
    "schneider_picker": {"30": 30, "31": 31},
    "double_on_bump": {"no": False, "yes": True},
    "cracking": {"no": "never", "any": "any-defender", "after": "after-picker"},
}


def ask_opening(asker: Asker, given: Opening) -> Opening:
    """Ask for whatever is not given."""
    players = given.players or asker.ask(Question("players"), players_said)
    question = Question("first-dealer", {"players": players}, players, players[-1])
    after = players.index(asker.ask(question, lambda text: full_name(text, players))) + 1
    fits = given.has_rules and (given.rules or STANDARD).handed <= len(players)
    rules = given.rules if fits else _ask_rules(asker, len(players))
    usual = f"{given.house_stake.currency}{given.house_stake.amount:f}" if given.house_stake else "1"
    stake = given.stake or asker.ask(Question("stake", default=usual), read_stake)
    return given._replace(players=players[after:] + players[:after], rules=rules, stake=stake)


def ask_house_rules(asker: Asker) -> Rules:
    handed = int(asker.choose("handed", [str(number) for number in range(3, 9)], "5"))
    return _ask_usual(asker, load_house(_LARGER[handed]).rules if handed > 5 else _game_for(asker, handed))


def _ask_rules(asker: Asker, people: int) -> Rules:
    if people < STANDARD.handed:
        return _ask_usual(asker, _game_for(asker, people))
    houses = sorted(map(load_house, preset_names()), key=lambda h: (h.rules.handed, h.rules != STANDARD))
    presets = {house.name: house for house in houses if STANDARD.handed <= house.rules.handed <= people}
    name = asker.choose("preset", [OWN_RULES, *presets], OWN_RULES, presets=list(presets.values()))
    return _ask_usual(asker, STANDARD if name == OWN_RULES else presets[name].rules, name == OWN_RULES)


def _game_for(asker: Asker, people: int) -> Rules:
    if people == 4:
        return load_house(_FOUR[asker.choose("four-handed", list(_FOUR), "alone")]).rules
    return load_house("three-handed").rules if people == 3 else STANDARD


def _ask_usual(asker: Asker, rules: Rules, everything: bool = True) -> Rules:
    """A preset settles all but cracking, unless it has cracking too."""
    asked = {
        "partner": everything and rules.partner == "called-ace",
        "all_pass": everything and rules.partner != "queens",
        "cracking": rules.cracking == "never",
    }
    for key, answers in _USUAL.items():
        if asked.get(key, everything):
            rules = changed(rules, {key: answers[asker.choose(key, list(answers), next(iter(answers)))]})
    return rules
