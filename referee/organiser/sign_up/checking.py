"""Reading a list back to the organiser, who may change it. A pipe stops where it is unclear."""

from collections.abc import Sequence
from functools import partial

from referee.event.reader import checked_name
from referee.game.errors import CannotBe
from referee.game.words import counted, folded, listed, present, quoted, spaced
from referee.organiser.names import one_of
from referee.organiser.sign_up.cells import may_be_a_name
from referee.organiser.sign_up.readings import Reading, Signed
from referee.organiser.sign_up.sources import SignUp, sign_up_given, sign_up_typed
from referee.table.asker import Asker
from referee.table.questions import Choice, Question, numbered, people

_WAY_OUT = (
    "Run this in a terminal, which asks; or list only the names, one to a line, under the heading Name."
)
_SHOWN = 3  # of a column's names, or of the lines that are left out


def ask_for_names(asker: Asker, text: str, others: Sequence[Choice[SignUp]] = ()) -> list[str]:
    return checked_names(asker, _ask_for_a_list(asker, text, others))


def _ask_for_a_list(asker: Asker, text: str, others: Sequence[Choice[SignUp]] = ()) -> SignUp:
    """The last of the `others` is what an empty answer means."""
    how = "Type or paste the names" if asker.on_phones else "Name a sign-up file, or give the names"
    read = partial(sign_up_given, may_be_a_file=not asker.on_phones)
    default = others[-1] if others else None
    return asker.ask(
        Question(f"{text} {how}, with commas between.", others, read, "list", default, is_for_a_name=True)
    )


def checked_names(asker: Asker, sign_up: SignUp) -> list[str]:
    reading = sign_up.readings[0]
    if reading.doubts and not asker.present:
        raise CannotBe("unclear", f"{sign_up.source}: {reading.doubts} {_WAY_OUT}")
    if sign_up.source and asker.present:
        reading = _read_back(asker, sign_up)
    everyone = reading.people
    while twins := _twins(everyone):
        everyone = _told_apart(asker, everyone, twins, sign_up.source)
    return [one.name for one in everyone]


def _read_back(asker: Asker, sign_up: SignUp) -> Reading:
    reading = sign_up.readings[0]
    while True:
        choices = [
            Choice("yes", "Yes"),
            Choice("change", "Change a name", "mend one, make it two, or take it out", "change"),
            Choice("more", "More names", word="more"),
            Choice("keep", "Keep one who was left out", word="keep"),
            Choice("columns", "Other columns", "choose where the names are", "columns"),
            Choice("no", "No", "give another list"),
        ]
        may_be_kept = [one for one in reading.left_out if may_be_a_name(one.name)]
        is_of_use = {"keep": may_be_kept, "columns": sign_up.readings[1:]}
        offered = [choice for choice in choices if is_of_use.get(choice.value, True)]
        match asker.choose(_in_words(reading), offered):
            case "change":
                reading = reading._replace(people=_with_a_change(asker, reading.people))
            case "more":
                reading = _joined(reading, _ask_for_a_list(asker, "Who else?").readings[0])
            case "keep":
                kept = asker.choose("Who is playing after all?", numbered(may_be_kept, lambda one: one.name))
                reading = _joined(reading, Reading([Signed(checked_name(kept.name), kept.line, kept.beside)]))
            case "columns":
                reading = asker.choose("Where are the names?", _as_choices(sign_up.readings))
            case "no":
                sign_up = _ask_for_a_list(asker, "Who is playing?")
                reading = sign_up.readings[0]
            case _:
                return reading


def _joined(one: Reading, other: Reading) -> Reading:
    added = {folded(new.name) for new in other.people}
    left_out = [old for old in one.left_out if folded(old.name) not in added] + [*other.left_out]
    return Reading([*one.people, *other.people], one.label, left_out, spaced(one.doubt, other.doubt))


def _in_words(reading: Reading) -> str:
    shown = [quoted(one.name) for one in reading.left_out[:_SHOWN]]
    left_out = [*shown, *present(reading.left_out[_SHOWN:] and f"{len(reading.left_out) - _SHOWN} more")]
    # Semicolons, since a name may have a comma.
    lines = present(
        "; ".join(one.name for one in reading.people),
        left_out and f"Left out: {listed(left_out)}.",
        reading.doubts,
        f"That is {counted(len(reading.people), 'player')}. Is it right?",
    )
    return "\n".join(lines)


def _as_choices(readings: Sequence[Reading]) -> list[Choice[Reading]]:
    def sample(reading: Reading) -> str:
        return "; ".join(one.name for one in reading.people[:_SHOWN]) + "…"

    return [
        Choice(
            one._replace(doubt=""),
            counted(len(one.people), "name"),
            f"{one.label}: {sample(one)}",
            str(number),
        )
        for number, one in enumerate(readings, 1)
    ]


def _with_a_change(asker: Asker, everyone: list[Signed]) -> list[Signed]:
    names = list(dict.fromkeys(one.name for one in everyone))
    buttons = people(names) if asker.on_phones else []
    name = asker.ask(Question("Which name?", buttons, partial(one_of, names), "" if buttons else "words"))
    nobody = Choice(sign_up_typed(""), "Take it out", word="out")
    text = f"What should {name} be? For two people, put a comma between."
    new = asker.ask(Question(text, [nobody], sign_up_typed, "words", is_for_a_name=True)).readings[0].people
    place = [one.name for one in everyone].index(name)
    return [*everyone[:place], *new, *everyone[place + 1 :]]


def _twins(everyone: Sequence[Signed]) -> tuple[int, int] | None:
    """The places of the first two who have one name."""
    first: dict[str, int] = {}
    for place, one in enumerate(everyone):
        if first.setdefault(folded(one.name), place) != place:
            return first[folded(one.name)], place
    return None


def _told_apart(asker: Asker, everyone: list[Signed], twins: tuple[int, int], source: str) -> list[Signed]:
    one, other = (everyone[place] for place in twins)
    where = f"on line {one.line} and on line {other.line}" if one.line and other.line else "there twice"
    text = f"{one.name} is {where}."
    if not asker.present:
        advice = "If these are two people, add an initial to each."
        raise CannotBe("name-taken", spaced(source and f"{source}:", text, advice))
    choices = [Choice(False, "One person", "listed twice", "one"), Choice(True, "Two people", word="two")]
    if not asker.choose(f"{text} Is that one person, or two?", choices):
        return [*everyone[: twins[1]], *everyone[twins[1] + 1 :]]
    everyone = everyone.copy()
    for place, which in zip(twins, ("first", "second"), strict=True):
        everyone[place] = _called(asker, everyone[place], which)
    return everyone


def _called(asker: Asker, twin: Signed, which: str) -> Signed:
    beside = f" ({twin.beside[:80]})" if twin.beside else ""
    text = f"What shall we call the {which} {twin.name}{beside}? Add an initial, a town or Jr."
    same = Choice(twin.name, "No change", word="same")

    def read(typed: str) -> str:
        is_whole = set(folded(typed).split()) & set(folded(twin.name).split())
        return checked_name(typed if is_whole else f"{twin.name} {typed}")

    return twin._replace(name=asker.ask(Question(text, [same], read, "words", same, is_for_a_name=True)))
