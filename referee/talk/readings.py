"""Choosing among the ways to read a line: the record's statements and short forms, or table talk."""

from collections.abc import Sequence
from typing import NamedTuple, TypeAlias

from referee.game.errors import CannotBe
from referee.game.words import folded, listed
from referee.record import statement as st
from referee.record.tokens import Line
from referee.record.writer import write_line
from referee.table import commands as c
from referee.table.asker import Asker
from referee.table.names import with_full_names
from referee.table.privacy import public_line
from referee.table.questions import Choice
from referee.talk.examples import NoReading
from referee.talk.grammar import Cue, Request
from referee.talk.inquiries import inquiry_in
from referee.talk.meaning import commands_of
from referee.talk.parser import Leeway, Parse, parses_of
from referee.talk.patterns import known_words
from referee.talk.refusals import newcomers_in, unknown_in, why_not
from referee.talk.scene import Scene
from referee.talk.short_forms import statements_in
from referee.talk.vocabulary import Values

Commands: TypeAlias = tuple[c.Command, ...]
_NEAR = 3  # a loose reading that costs this much more than another is not worth having for being whole
_MOST_UNKNOWN = 2
_REQUESTS: dict[Request, c.Command] = {
    Request.REDO: "redo",
    Request.SETTLE: "settle",
    Request.QUIT: "quit",
    Request.DISPUTE: c.Argument(),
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


class Heard(NamedTuple):
    commands: Commands
    passed_over: Sequence[str] = ()  # words that are not known


class _Readings(NamedTuple):
    whole: list[tuple[Commands, Parse]]  # the cheapest, each once
    partial: Parse | None
    fault: CannotBe | None


def heard(line: Line, scene: Scene, asker: Asker) -> Heard:
    """Each way is tried only if those before it fail, so that a new one changes no line that worked."""
    short, objection = None, None
    try:
        typed = statements_in(line, scene.hand)
        short = (
            c.Enter(tuple(with_full_names(s, scene.people.now, scene.hand.deal.seating) for s in typed)),
        )
        if not any(_takes_a_word_for_a_name(statement, scene) for statement in typed):
            return Heard(short)
    except CannotBe as error:
        objection = error
    plain = _readings(line, scene, "plain")
    if plain.whole[1:] and not short and len((by_its_commas := _readings(line, scene, "loose")).whole) == 1:
        plain = by_its_commas
    if plain.whole and not _begins_with_no(line, plain):
        return Heard(_chosen(plain, short, line, scene, asker))
    if short and not _begins_with_no(line, plain):
        return Heard(short)
    if (inquiry := inquiry_in(line, scene)) and not scene.correcting:
        return Heard((inquiry,))
    if plain.partial and not plain.partial.cost and plain.partial.clauses[0].subject:
        return Heard(_meaning(plain.partial, line, scene, asker))
    loose = _readings(line, scene, "loose")
    if loose.whole or plain.whole:
        return Heard(_chosen(loose if loose.whole else plain, None, line, scene, asker))
    if partial := plain.partial if plain.fault else loose.partial or plain.partial:
        return Heard(_meaning(partial, line, scene, asker))
    if fault := plain.fault or loose.fault:
        raise fault
    refusal, unknown = why_not(line, scene, objection), unknown_in(line, scene)
    if asker.present and refusal.code == "unknown-word" and len(unknown) <= _MOST_UNKNOWN:
        guess = _readings(line, scene, "guess")
        has_a_name = guess.partial and any(c.subject and c.subject.names for c in guess.partial.clauses)
        if parse := guess.whole[0][1] if len(guess.whole) == 1 else guess.partial if has_a_name else None:
            return Heard(_meaning(parse, line, scene, asker), unknown)
    raise refusal


def _takes_a_word_for_a_name(statement: st.Statement, scene: Scene) -> bool:
    typed = map(folded, st.names_in(statement))
    return any(key[1:] and key in known_words(False) and key not in scene.people.now.by_name for key in typed)


def _begins_with_no(line: Line, plain: _Readings) -> bool:
    """With a comma, it is not the start of Norm's name."""
    return folded(line.text).startswith("no,") and any(parse.cost for _, parse in plain.whole)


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


def _readings(line: Line, scene: Scene, leeway: Leeway) -> _Readings:
    """Each parse is tried as a pipe would take it."""
    names = scene.people.now.names
    names += () if leeway == "plain" else newcomers_in(line, scene)
    whole: dict[Commands, Parse] = {}
    partial, faults, dearest = [], [], None
    for parse in parses_of(line, names, leeway):
        if dearest is not None and parse.cost > dearest:
            break
        try:
            whole.setdefault(_meaning(parse, line, scene, Asker(None)), parse)
            dearest = parse.cost
        except NoReading:
            continue
        except CannotBe as error:
            if error.code == "incomplete":
                partial.append(parse)
            else:
                faults.append(error)
        if dearest is None and leeway != "plain":
            dearest = parse.cost + _NEAR
    fewest = min(partial, key=lambda parse: (parse.cost, len(parse.clauses)), default=None)
    return _Readings(list(whole.items()), fewest, next(iter(faults), None))


def _chosen(readings: _Readings, short: Commands | None, line: Line, scene: Scene, asker: Asker) -> Commands:
    for commands, parse in readings.whole:
        if parse.request or [clause.kind for clause in parse.clauses] == [Cue.UNDO]:
            return commands
    ways = [commands for commands, _ in readings.whole]
    if short in ways:
        return short
    if short and asker.present:
        ways.append(short)
    if not ways[1:]:
        return _meaning(readings.whole[0][1], line, scene, asker)
    if not asker.present:
        raise CannotBe("unclear", f"That could be {listed(map(_in_plain_lines, ways), 'or')}.")
    choices = [Choice(way, str(number), _in_plain_lines(way)) for number, way in enumerate(ways, 1)]
    return asker.choose("That could be taken two ways. Which is it?", choices)


def _in_plain_lines(commands: Commands) -> str:
    lines: list[str] = []
    for command in commands:
        if isinstance(command, c.Enter):
            lines += map(write_line, command.statements)
        elif isinstance(command, c.Fix) and isinstance(command.correction, c.Restate):
            lines += (f"fix {command.number} {write_line(s)}" for s in command.correction.statements)
    return "; ".join(map(public_line, lines)) or "something else"
