"""Choosing among the ways to read a line: the record's statements and short forms, or table talk."""

from typing import NamedTuple, TypeAlias

from referee.game.errors import CannotBe
from referee.game.words import folded
from referee.record import statement as st
from referee.record.tokens import Line
from referee.table import commands as c
from referee.table.asker import Asker
from referee.table.in_words import commands_text
from referee.table.names import starting_with, with_full_names
from referee.table.questions import numbered
from referee.talk.examples import NoReading
from referee.talk.grammar import Change, Cue, Request, Result
from referee.talk.inquiries import inquiry_in
from referee.talk.meaning import commands_of
from referee.talk.parser import Parse, parses_of
from referee.talk.patterns import known_words
from referee.talk.refusals import names_in_view, why_not
from referee.talk.scene import Scene
from referee.talk.short_forms import statements_in
from referee.talk.vocabulary import Values

Commands: TypeAlias = tuple[c.Command, ...]
_SHORT = 8  # words
_NEAR = 3  # a reading that costs this much more than another is not worth having for being whole
# Flaws that cast doubt on the parse itself: three on a side, a card when none is due, a name that fits two.
_OF_THE_PARSE = ("bad-statement", "too-early", "ambiguous-name", "not-so")
_REQUESTS: dict[Request, c.Command] = {
    Request.REDO: "redo",
    Request.SETTLE: "settle",
    Request.QUIT: "quit",
    Request.DISPUTE: c.Argument(),
    Request.LAY_DOWN: c.Argument("lay-down"),
    Request.DEALER: c.Look("dealer"),
    Request.TURN: c.Look("turn"),
    Request.CALL: c.Look("call"),
    Request.TOTALS: c.Look("totals"),
    Request.OWED: c.Look("owed"),
    Request.STAKE: c.Look("stake"),
    Request.POT: c.Look("pot"),
    Request.TRUMP: c.Look("trump"),
    Request.RULES: c.Look("rules"),
    Request.SHEET: c.Look("sheet"),
    Request.LAST_ROUND: c.Look("last-round"),
}


class Unread(CannotBe):
    """A line with no reading, which whoever is there may yet be asked about."""

    def __init__(self, why: CannotBe, line: Line, scene: Scene) -> None:
        super().__init__(why.code, why.plain, str(why).removeprefix(why.plain).strip())
        self.line, self.scene = line, scene


class _Readings(NamedTuple):
    whole: dict[Commands, Parse]  # those that are as cheap as any
    flawed: tuple[Parse, CannotBe] | None  # the cheapest that lacks a part, or cannot be so


def heard(line: Line, scene: Scene, asker: Asker) -> Commands:
    short, objection = None, None
    try:
        typed = statements_in(line, scene.hand)
        short = (
            c.Enter(tuple(with_full_names(s, scene.people.now, scene.hand.deal.seating) for s in typed)),
        )
        has_a_word = any(
            len(name) > 1 and _is_a_word(name, scene) for said in typed for name in st.names_in(said)
        )
        is_a_new_partner = (
            scene.correcting and isinstance(typed[0], st.Partner) and scene.draft.hand(scene.correcting).score
        )
        if is_a_new_partner:
            short = None
        elif not has_a_word:
            return short
    except CannotBe as error:
        objection = error
    readings = _readings(line, scene)
    if short and not _beats_the_short_form(readings, short, line):
        return short
    if inquiry := _inquiry(readings, line, scene):
        return (inquiry,)
    if readings.whole:
        return _chosen(readings.whole, line, scene, asker)
    parse, flaw = readings.flawed or (None, why_not(line, scene, objection))
    if parse and flaw.code == "incomplete" and asker.present and _is_worth_asking(parse, line):
        return _meaning(parse, line, scene, asker)
    raise Unread(flaw, line, scene)


def _is_a_word(typed: str, scene: Scene) -> bool:
    """A word of the talk, and no more than the start of a name."""
    return folded(typed) in known_words() and folded(typed) not in scene.people.now.by_name


def _beats_the_short_form(readings: _Readings, short: Commands, line: Line) -> bool:
    """A word of the talk beats the start of a name. But "no di 72" is Norm's hand, unless it has a comma."""
    is_a_correction = all(isinstance(commands[0], c.Fix | c.Recall) for commands in readings.whole)
    return bool(readings.whole) and short not in readings.whole and (not is_a_correction or "," in line.text)


def _inquiry(readings: _Readings, line: Line, scene: Scene) -> c.Command | None:
    if request := next((parse.request for parse in readings.whole.values() if parse.request), None):
        return _requested(*request, scene)
    begins_with_a_name = readings.whole and starting_with(line.tokens[0].text, scene.people.now.names)
    return None if scene.correcting or begins_with_a_name else inquiry_in(line, scene)


def _is_worth_asking(parse: Parse, line: Line) -> bool:
    """Otherwise the parse itself is in doubt, as in "60-60 doubles the next hand", and is only offered."""
    is_plain = all(
        isinstance(c.kind, Result) or c.kind in (Cue.WRONG, Cue.IT_WAS, Change.RULE) for c in parse.clauses
    )
    is_plain = is_plain or any(clause.kind is Cue.MISSED for clause in parse.clauses)
    return is_plain or len(parse.clauses) == 1 or (bool(parse.names) and len(line.tokens) <= _SHORT)


def _meaning(parse: Parse, line: Line, scene: Scene, asker: Asker) -> Commands:
    if parse.request:
        return (_requested(*parse.request, scene),)
    commands = tuple(commands_of(parse.clauses, scene, asker))
    if line.text[: line.tokens[-1].end].endswith(("?", "？")) and commands != ("undo",):
        raise CannotBe("question", "That was asked, not told. To enter it, leave off the question mark.")
    return commands


def _requested(request: Request, values: Values, scene: Scene) -> c.Command:
    if request is Request.OWED and values.names:
        return c.Look("owed", scene.people.anyone(values.names[0]))
    if request in (Request.WHICH_TAKES, Request.MAY_CALL):
        return c.Argument("trick" if request is Request.WHICH_TAKES else "call", values.cards)
    return _REQUESTS[request]


def _readings(line: Line, scene: Scene) -> _Readings:
    """Each parse is tried as a pipe would take it."""
    whole: dict[Commands, Parse] = {}
    flawed: list[tuple[Parse, CannotBe]] = []
    is_senseless = False  # with its words as words
    for parse in parses_of(line, names_in_view(line, scene)):
        if any(parse.cost > other.cost for other in whole.values()):
            break
        if flawed and _is_far_fetched(parse, *flawed[0], scene):
            continue
        if is_senseless and _shortens_a_name_to_a_word(parse, scene):
            continue
        try:
            whole.setdefault(_meaning(parse, line, scene, Asker(None)), parse)
        except NoReading:
            is_senseless |= not _shortens_a_name_to_a_word(parse, scene)
        except CannotBe as error:
            flawed.append((parse, error))
    # One that only lacks a part can be asked about, so it comes before one that cannot be so.
    flawed.sort(key=lambda pair: (pair[1].code != "incomplete", pair[0].cost, len(pair[0].clauses)))
    return _Readings(whole, next(iter(flawed), None))


def _shortens_a_name_to_a_word(parse: Parse, scene: Scene) -> bool:
    """While it has others in full, as if "no" were Norm in "bo picked, di partner, no crack"."""
    in_full = [name for name in parse.names if folded(name) in scene.people.now.by_name]
    return len(in_full) > 1 and any(len(name) > 1 and _is_a_word(name, scene) for name in parse.names)


def _is_far_fetched(parse: Parse, cheaper: Parse, flaw: CannotBe, scene: Scene) -> bool:
    """Beside a cheaper parse with a flaw. That one stands, unless it is in doubt or a word may be a name."""
    may_be_better = flaw.code in _OF_THE_PARSE or any(_is_a_word(name, scene) for name in parse.names)
    return parse.cost > cheaper.cost + (_NEAR if may_be_better else 0)


def _chosen(whole: dict[Commands, Parse], line: Line, scene: Scene, asker: Asker) -> Commands:
    ways = [way for way, parse in whole.items() if [c.kind for c in parse.clauses] == [Cue.UNDO]] or list(
        whole
    )
    if len(ways) == 1:
        return _meaning(whole[ways[0]], line, scene, asker)
    if not asker.present:
        raise CannotBe("unclear", f"That could be taken two ways: {'; or '.join(map(commands_text, ways))}.")
    return asker.choose("That could be taken two ways. Which is it?", numbered(ways, commands_text))
