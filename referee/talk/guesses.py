"""What a line with no reading may have meant. A guess is only ever offered."""

import re
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from referee.game.cards import ALL_POINTS
from referee.game.errors import CannotBe
from referee.game.numbers import in_figures
from referee.game.rule_names import gist, settings_like
from referee.game.scoring import Told
from referee.game.settings import changed
from referee.game.words import folded
from referee.house.presets import presets_by_gist
from referee.record import statement as st
from referee.record.tokens import Line
from referee.table import commands as c
from referee.table.asker import Asker, Unanswered
from referee.table.entry.terms import as_set_lines
from referee.table.questions import Tap
from referee.talk.house_rules import rule_words
from referee.talk.meaning import commands_of
from referee.talk.parser import Parse, parses_of
from referee.talk.readings import Commands
from referee.talk.refusals import names_in_view
from referee.talk.scene import Scene
from referee.talk.vocabulary import CLASSES
from referee.talk.words import words_of

_MOST, _MOST_RULES = 6, 3  # to offer
_SOMEWHAT_LIKE, _VERY_LIKE = 0.5, 1.2  # a rule's name
_FURTHEST, _FURTHEST_OF_A_KIND = 6, 12  # in cost, from the best
_UNSAID = 3  # the cost of a part that the line does not give
_MORE_OR_LESS = {
    "add": 1,
    "more": 1,
    "plus": 1,
    "extra": 1,
    "less": -1,
    "minus": -1,
    "off": -1,
    "subtract": -1,
}


class Mentions(NamedTuple):
    """The players and the counts of card points in a line, each once and in order."""

    names: list[str]
    counts: list[int]

    @classmethod
    def of(cls, line: Line, scene: Scene) -> "Mentions":
        names = scene.people.now.names
        keys, by_key = [word.key for word in words_of(line, names)], {folded(name): name for name in names}
        figures = (int(word) for word in in_figures(keys) if re.fullmatch("[0-9]{2,3}", word))
        counts = dict.fromkeys(figure for figure in figures if figure <= ALL_POINTS)
        return cls(list(dict.fromkeys(by_key[key] for key in keys if key in by_key)), list(counts))


def guesses(
    line: Line, scene: Scene, mentions: Mentions, can_be: Callable[[Commands], bool]
) -> list[Commands]:
    """The likeliest first."""
    is_of_a_hand = scene.correcting or scene.hand.play.turns
    rules = [] if is_of_a_hand else list(filter(can_be, _rules_like(line, scene, bool(mentions.names))))
    # A slip in a short form is quicker to mend than to be asked about.
    is_a_slip = not mentions.names and len(line.tokens) <= 3 and "*" not in line.text
    near, others = ([], []) if is_a_slip else _passing_over_words(line, scene, can_be)
    if len(mentions.names) == 2 and mentions.counts and len(near) != 1 and not scene.correcting:
        barest = st.Score(tuple(mentions.names), Told(mentions.counts[-1], None, None))
        others += filter(can_be, [(c.Enter((barest,)),)])
    others += filter(can_be, _its_end_alone(near[0])) if near else ()
    recounts = list(filter(can_be, _recounts(line, scene)))
    half = _MOST // 2
    parsed = [*near[:half], *others, *near[half:]]
    found = [*parsed[: _MOST - 2], *recounts, *rules] if mentions.names else [*recounts, *rules, *parsed]
    return list(dict.fromkeys(found))[:_MOST]


def _recounts(line: Line, scene: Scene) -> Iterator[Commands]:
    """The last count was the other side's, or was out by so many."""
    number = scene.correcting or scene.hands_ended
    score = scene.draft.hand(number).score if number else None
    if not isinstance(score, st.Score) or (points := score.told.points) is None:
        return
    keys = in_figures([word.key for word in words_of(line, ())])
    of_defenders = {key for key in keys if key == "other" or "defenders" in CLASSES.get(key, ())}
    counts = [ALL_POINTS - points] if of_defenders - {"rest"} else []  # "the rest" is as often of tricks
    for by in (int(key) for key in keys if re.fullmatch("[0-9]{1,2}", key)):
        counts += [points + sign * by for word, sign in _MORE_OR_LESS.items() if word in keys]
    for count in (count for count in counts if 0 < count < ALL_POINTS):
        yield (c.Fix(number, c.Restate((st.Score(score.players, Told(count, None, None)),))),)


def _its_end_alone(way: Commands) -> list[Commands]:
    """The rest may be only talk: "cy nearly cracked, and bo and di won 72"."""
    said = [one for command in way if isinstance(command, c.Enter) for one in command.statements]
    return [(c.Enter((one,)),) for one in said if isinstance(one, st.Scoring | st.Ruling)]


def _rules_like(line: Line, scene: Scene, names_players: bool) -> Iterator[Commands]:
    words, now = rule_words(line.text), scene.draft.evening.terms.rules
    if "rules" in words:
        named = (preset for name, preset in presets_by_gist().items() if set(name) <= set(gist(words)))
        yield from ((c.Enter((st.UseRules(preset),)),) for preset in dict.fromkeys(named))
    alike = settings_like(words, _VERY_LIKE if names_players else _SOMEWHAT_LIKE)
    found = [settings for settings in alike if changed(now, dict(settings)) != now][:_MOST_RULES]
    of_other_rules = [settings for settings in found if dict(settings).keys().isdisjoint(dict(found[0]))]
    if of_other_rules and ("and" in words or "both" in words):
        found.append(found[0] + of_other_rules[0])
    yield from ((c.Enter(as_set_lines(settings)),) for settings in found)


def _passing_over_words(
    line: Line, scene: Scene, can_be: Callable[[Commands], bool]
) -> tuple[list[Commands], list[Commands]]:
    """Those near the best; and the best of each other kind, so that a misdeal is not lost among results."""
    costs: dict[Commands, int] = {}
    for parse in parses_of(line, names_in_view(line, scene), is_a_guess=True):
        ways = list(_with_any_answer(parse, scene))
        cost = parse.cost + _UNSAID if len(ways) > 1 else parse.cost
        costs |= {way: cost for way in ways if cost < costs.get(way, cost + 1)}
    near, others = list[Commands](), list[Commands]()
    for way in sorted(filter(_is_worth_offering, costs), key=costs.__getitem__):
        behind = costs[way] - costs[near[0]] if near else 0
        if near and all(_kinds(way).isdisjoint(_kinds(other)) for other in (*near, *others)):
            others += [way] if behind <= _FURTHEST_OF_A_KIND and can_be(way) else []
        elif behind <= _FURTHEST and len(near) < _MOST and can_be(way):
            near.append(way)
    return near, others


def _kinds(commands: Commands) -> set[type]:
    said = (command.statements if isinstance(command, c.Enter) else [command] for command in commands)
    return {type(one) for some in said for one in some}


def _with_any_answer(parse: Parse, scene: Scene, answers: Sequence[Tap] = ()) -> Iterator[Commands]:
    """A parse that would raise one short question gives a guess for each answer."""
    try:
        yield tuple(commands_of(parse.clauses, scene, Asker(answers)))
    except Unanswered as asked:
        choices = [choice for choice in asked.question.choices if choice.look != "minor"]
        for choice in choices if len(choices) < _MOST and not answers else ():
            yield from _with_any_answer(parse, scene, [Tap(choice.key)])
    except CannotBe:
        return


def _is_worth_offering(way: Commands) -> bool:
    """Cards are typed exactly or not at all, and a correction comes by itself."""
    if len(way) == 1 and (isinstance(way[0], c.Fix | c.FixLine) or way[0] == "undo"):
        return True
    is_entered = bool(way) and all(isinstance(command, c.Enter | c.PayUp) for command in way)
    return is_entered and not any(issubclass(kind, st.Private | st.CardsPlayed) for kind in _kinds(way))
