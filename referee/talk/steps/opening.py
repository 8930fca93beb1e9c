"""The questions that start an evening or a rules file."""

from dataclasses import replace
from decimal import Decimal
from functools import partial

from referee.evening.sheet import Sheet
from referee.game.amounts import CENTS, money
from referee.game.errors import CannotBe
from referee.game.rule_names import read_setting
from referee.game.rules import STANDARD, Rules, Value
from referee.game.settings import brief, changed
from referee.game.words import capital, listed, present
from referee.house.loader import load_house
from referee.house.presets import preset_names, preset_spoken_of
from referee.record import statement as st
from referee.table.asker import Asker
from referee.table.entry.details import in_cents_if_meant
from referee.table.questions import Choice, Question, people, yes_or_no
from referee.table.start.options import Opening, players_said
from referee.talk.amounts import amount_question
from referee.talk.vocabulary import Amount

_LARGER = {6: "six-handed", 7: "seven-handed", 8: "eight-handed"}
_FOUR = [
    Choice("four-handed", "Alone", "the picker plays against the other three"),
    Choice("four-handed-partners", "Partners", "with the black sevens out"),
    Choice("four-handed-queens", "Queens", "the black queens are partners"),
]
# The few rules that most tables differ on. The first answer is the base game's.
_USUAL: dict[str, Question[Value]] = {
    "partner": Question(
        "Is the partner a called ace, or the jack of diamonds?",
        [Choice("called-ace", "Ace"), Choice("jack", "Jack")],
    ),
    "all_pass": Question(
        "When all pass: a leaster, a doubler, a forced pick, or a pot?",
        [
            Choice("leaster", "Leaster"),
            Choice("doubler", "Doubler"),
            Choice("forced-pick", "Forced"),
            Choice("pot", "Pot"),
        ],
    ),
    "schneider_picker": Question(
        "How many points does the picker need to avoid a double loss?", [Choice(30, "30"), Choice(31, "31")]
    ),
    "double_on_bump": Question("Double on the bump: does a picker who loses pay double?", yes_or_no()[::-1]),
    "cracking": Question(
        "Is there cracking? By any defender, or only by one after the picker?",
        [Choice("never", "No"), Choice("any-defender", "Any"), Choice("after-picker", "After")],
    ),
}
_STAKES = [
    *(Choice(Amount(Decimal(cents).scaleb(-2), CENTS), f"{cents} cents") for cents in (5, 10, 25, 50)),
    Choice(Amount(Decimal(1), "$"), "$1"),
]
PLAYERS = Question(
    "Who is playing? Give the names clockwise, like: Ann, Bo, Cy, Mary Jo, Ed",
    read=players_said,
    keys="words",
)


def ask_opening(asker: Asker, given: Opening) -> Opening:
    """Ask for whatever is not given."""
    players = given.players or asker.ask(PLAYERS)
    dealers = people(players)
    text = f"Playing, clockwise: {listed(players)}. Who deals first?"
    after = players.index(asker.ask(Question(text, dealers, default=dealers[-1]))) + 1
    fits = given.has_rules and (given.rules or STANDARD).handed <= len(players)
    rules = given.rules if fits else ask_rules(asker, len(players))
    stake = given.stake or in_cents_if_meant(
        ask_stake(asker, given.house_stake or st.Stake(Decimal(1))), asker
    )
    return given._replace(players=players[after:] + players[:after], rules=rules, stake=stake)


def like_last_time(asker: Asker, given: Opening, last: Sheet) -> Opening:
    players, terms, choices = last.seating.names_present, last.terms, yes_or_no()

    def is_same(text: str) -> bool:
        return asker.ask(Question(f"Last time: {text}", choices, default=choices[0]))

    if (
        not given.players
        and players[2:]
        and is_same(f"{listed(players)}. The same players, in the same seats?")
    ):
        given = given._replace(players=players)
    a_point = f"{money(terms.stake, terms.currency)} a point"
    open_terms = present(not given.has_rules and brief(terms.rules), not given.stake and a_point)
    if not (given.has_rules and (given.stake or given.house_stake)) and is_same(
        f"{', '.join(open_terms)}. The same again?"
    ):
        stake = given.stake or st.Stake(terms.stake, terms.currency)
        given = given._replace(rules=given.rules if given.has_rules else terms.rules, stake=stake)
    return given


def ask_stake(asker: Asker, usual: st.Stake | None = None) -> st.Stake:
    question = amount_question("What is a point worth?", _STAKES)
    if usual:
        label = "Just points" if usual == st.Stake(Decimal(1)) else money(usual.amount, usual.currency)
        default = Choice(Amount(usual.amount, usual.currency), label)
        others = [choice for choice in _STAKES if choice.label != label]
        question = replace(question, choices=[*others, default], default=default)
    return st.Stake(*asker.ask(replace(question, hint="or any amount")))


def presets_for(people_at_table: int, least: int = 3) -> list[Choice[str]]:
    houses = sorted(map(load_house, preset_names()), key=lambda h: (h.rules.handed, h.rules != STANDARD))
    return [
        Choice(house.name, capital(house.name.replace("-", " ")), house.description, house.name)
        for house in houses
        if least <= house.rules.handed <= people_at_table
    ]


def preset_typed(text: str) -> str:
    if not (preset := preset_spoken_of(text)):
        raise CannotBe("no-choice", "Answer with one of the list.")
    return preset


def ask_house_rules(asker: Asker) -> Rules:
    sizes = [Choice(number, str(number)) for number in range(3, 9)]
    handed = asker.ask(Question("How many play in each hand?", sizes, default=sizes[2]))
    return _ask_usual(asker, load_house(_LARGER[handed]).rules if handed > 5 else _game_for(asker, handed))


def ask_rules(asker: Asker, at_table: int | None = None) -> Rules:
    """For an event, whose tables may be of any size, `at_table` is None."""
    if at_table and at_table < STANDARD.handed:
        return _ask_usual(asker, _game_for(asker, at_table))
    presets = presets_for(at_table, STANDARD.handed) if at_table else presets_for(max(_LARGER))
    own = Choice("", "Our own", "answer five short questions", word="own")
    name = asker.ask(Question("Which rules do you play?", [own, *presets], preset_typed, default=own))
    return _ask_usual(asker, load_house(name).rules if name else STANDARD, everything=not name)


def _game_for(asker: Asker, at_table: int) -> Rules:
    if at_table == 4:
        return load_house(asker.ask(Question("How do you play with four?", _FOUR, default=_FOUR[0]))).rules
    return load_house("three-handed").rules if at_table == 3 else STANDARD


def _value_said(key: str, text: str) -> Value:
    settings = dict(read_setting(key, text))
    if settings.pop("partner_card", STANDARD.partner_card) != STANDARD.partner_card:
        raise CannotBe("no-choice", "Answer jack, and name another jack once the evening has begun.")
    return settings[key]


def _ask_usual(asker: Asker, rules: Rules, everything: bool = True) -> Rules:
    """A preset settles all but cracking, unless it has cracking too."""
    asked = {
        "partner": everything and rules.partner == "called-ace",
        "all_pass": everything and rules.partner != "queens",
        "cracking": rules.cracking == "never",
    }
    for key, question in _USUAL.items():
        if asked.get(key, everything):
            answer = asker.ask(replace(question, read=partial(_value_said, key), default=question.choices[0]))
            rules = changed(rules, {key: answer})
    return rules
