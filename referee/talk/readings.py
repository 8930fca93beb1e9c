"""Choosing among the ways to read a line: the record's statements and short forms, or table talk."""

from typing import NamedTuple, TypeAlias

from referee.game.errors import CannotBe
from referee.game.words import folded, quoted
from referee.record import statement as st
from referee.record.tokens import Line
from referee.table import commands as c
from referee.table.asker import Asker, TakenBack
from referee.table.in_words import commands_text
from referee.table.names import starting_with, with_full_names
from referee.table.questions import Question, numbered, yes_or_no
from referee.talk.examples import NoReading
from referee.talk.grammar import Cue, Request, Result
from referee.talk.inquiries import inquiry_in
from referee.talk.meaning import commands_of
from referee.talk.parser import Parse, parses_of
from referee.talk.patterns import known_words
from referee.talk.refusals import names_in_view, why_not
from referee.talk.scene import Scene
from referee.talk.short_forms import statements_in
from referee.talk.slots import need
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
    Request.STAKE: c.Look("stake"),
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


class _ShortForm(NamedTuple):
    commands: Commands
    has_a_word: bool  # of the talk, in a name's place


class _Readings(NamedTuple):
    whole: dict[Commands, Parse]  # those that are as cheap as any
    flawed: tuple[Parse, CannotBe] | None  # the cheapest that lacks a part, or cannot be so


def heard(line: Line, scene: Scene, asker: Asker) -> Commands:
    """A short form, else a question, else talk. Talk that lacks a part is asked about; all else is unread."""
    short, objection = None, None
    try:
        short = _as_a_short_form(line, scene)
    except CannotBe as error:
        objection = error
    if short and not short.has_a_word:
        return short.commands
    readings = _readings(line, scene)
    if short and not _beats(readings, short.commands, line):
        return short.commands
    if inquiry := _inquiry(readings, line, scene):
        return (inquiry,)
    if readings.whole:
        return _chosen(readings.whole, line, scene, asker)
    if not readings.flawed:
        raise Unread(why_not(line, scene, objection), line, scene)
    parse, flaw = readings.flawed
    if flaw.code == "incomplete" and asker.present and _is_worth_asking(parse, line, scene):
        try:
            return _meaning(parse, line, scene, asker)
        except NoReading as no_reading:  # even with the answers
            flaw = no_reading
    raise Unread(flaw, line, scene)


def _as_a_short_form(line: Line, scene: Scene) -> _ShortForm | None:
    typed, seats = statements_in(line, scene.hand), scene.hand.deal.seating
    if scene.correcting and isinstance(typed[0], st.Partner) and scene.draft.hand(scene.correcting).score:
        return None  # it is the score that names the partner, and as talk that is what changes
    entry = c.Enter(tuple(with_full_names(statement, scene.people.now, seats) for statement in typed))
    names = [name for statement in typed for name in st.names_in(statement) if len(name) > 1]
    return _ShortForm((entry,), any(_is_a_word(name, scene) for name in names))


def _is_a_word(typed: str, scene: Scene) -> bool:
    """A word of the talk, and no more than the start of a name."""
    return folded(typed) in known_words() and folded(typed) not in scene.people.now.by_name


def _beats(readings: _Readings, short: Commands, line: Line) -> bool:
    """A word of the talk beats the start of a name. But "no di 72" is Norm's hand, unless it has a comma."""
    is_a_correction = all(isinstance(commands[0], c.Fix | c.Recall) for commands in readings.whole)
    return bool(readings.whole) and short not in readings.whole and (not is_a_correction or "," in line.text)


def _inquiry(readings: _Readings, line: Line, scene: Scene) -> c.Command | None:
    if request := next((parse.request for parse in readings.whole.values() if parse.request), None):
        return _requested(*request)
    begins_with_a_name = readings.whole and starting_with(line.tokens[0].text, scene.people.now.names)
    return None if scene.correcting or begins_with_a_name else inquiry_in(line, scene)


def _is_worth_asking(parse: Parse, line: Line, scene: Scene) -> bool:
    """Otherwise the parse itself is in doubt, as in "60-60 doubles the next hand", and is only offered."""
    kinds = {clause.kind for clause in parse.clauses} - {Cue.WRONG, Cue.IT_WAS}
    is_of_one_thing = len(kinds) == 1 or kinds <= set(Result) or Cue.MISSED in kinds
    names_somebody = not all(_is_a_word(name, scene) for name in parse.names)
    return is_of_one_thing or (names_somebody and len(line.tokens) <= _SHORT)


def _meaning(parse: Parse, line: Line, scene: Scene, asker: Asker) -> Commands:
    if parse.request:
        return (_requested(*parse.request),)
    commands = tuple(commands_of(parse.clauses, scene, asker))
    if line.text[: line.tokens[-1].end].endswith(("?", "？")) and commands != ("undo",):
        raise CannotBe("question", "That was asked, not told. To enter it, leave off the question mark.")
    for typed in _words_in_doubt(parse, line, scene):
        name = scene.people.anyone(typed)
        if not need(
            asker, Question(f"Does {quoted(typed)} stand for {name}?", yes_or_no()), f"{name} in full"
        ):
            raise TakenBack
    return commands


def _words_in_doubt(parse: Parse, line: Line, scene: Scene) -> list[str]:
    """In a sentence that has other names in full, "no" or "a" is seldom short for Norm or Ann."""
    is_spelled_out = len(line.tokens) > 5 and any(
        folded(name) in scene.people.now.by_name for name in parse.names
    )
    words = (
        name for name in parse.names if _is_a_word(name, scene) and (len(name) > 1 or name in ("a", "i"))
    )
    return list(dict.fromkeys(words)) if is_spelled_out else []


def _requested(request: Request, values: Values) -> c.Command:
    if request in (Request.WHICH_TAKES, Request.MAY_CALL):
        return c.Argument("trick" if request is Request.WHICH_TAKES else "call", values.cards)
    return _REQUESTS[request]


def _readings(line: Line, scene: Scene) -> _Readings:
    """Each parse is tried as a pipe would take it, from the cheapest."""
    whole: dict[Commands, Parse] = {}
    flawed: list[tuple[Parse, CannotBe]] = []
    for parse in parses_of(line, names_in_view(line, scene)):
        if any(parse.cost > other.cost for other in whole.values()):
            break
        if flawed and _is_far_fetched(parse, *flawed[0], scene):
            continue
        try:
            whole.setdefault(_meaning(parse, line, scene, Asker(None)), parse)
        except NoReading:
            continue
        except CannotBe as error:
            flawed.append((parse, error))
    # One that only lacks a part can be asked about, so it comes before one that cannot be so.
    flawed.sort(key=lambda pair: (pair[1].code != "incomplete", pair[0].cost, len(pair[0].clauses)))
    return _Readings(whole, next(iter(flawed), None))


def _is_far_fetched(parse: Parse, cheaper: Parse, flaw: CannotBe, scene: Scene) -> bool:
    """Beside a cheaper parse with a flaw. That one stands, unless it is in doubt or a word may be a name."""
    may_be_better = flaw.code in _OF_THE_PARSE or any(_is_a_word(name, scene) for name in parse.names)
    return parse.cost > cheaper.cost + (_NEAR if may_be_better else 0)


def _chosen(whole: dict[Commands, Parse], line: Line, scene: Scene, asker: Asker) -> Commands:
    if ("undo",) in whole:  # "oops" may begin a correction too, but by itself it takes back
        return ("undo",)
    if len(whole) == 1:
        (parse,) = whole.values()
        return _meaning(parse, line, scene, asker)
    if not asker.present:
        raise CannotBe("unclear", f"That could be taken two ways: {'; or '.join(map(commands_text, whole))}.")
    return asker.choose("That could be taken two ways. Which is it?", numbered(whole, commands_text))
