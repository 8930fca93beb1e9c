"""What can be done about one person, by questions: from a menu, or offered for an unknown line."""

from collections.abc import Callable, Collection
from dataclasses import replace
from typing import Literal, NamedTuple, TypeAlias

from referee.event import statements as es
from referee.event.money import money_of
from referee.event.reader import checked_name, checked_reason
from referee.event.room import Room
from referee.event.standings import ties
from referee.game import limits
from referee.game.errors import CannotBe
from referee.game.words import folded, signed, spaced
from referee.organiser import cash, seats
from referee.organiser.asking import Asking
from referee.organiser.doing import do
from referee.organiser.entry import Entry
from referee.organiser.names import enrol, known_or_new
from referee.organiser.rounds import round_meant
from referee.record import statement as st
from referee.table.asker import TakenBack
from referee.table.questions import Choice, Question, people
from referee.talk.amounts import amount_question

Menu: TypeAlias = Literal["players", "rulings", "correct", "money"]
_Whom: TypeAlias = Callable[[Room], Collection[int]]
_Step: TypeAlias = Callable[[Asking, str], None]


class Action(NamedTuple):
    menu: Menu
    label: str
    line: str  # that does the same, with a place for the name if it is about one person
    who: str  # the question that it begins with
    whom: _Whom  # it can be about
    step: _Step
    word: str  # that chooses it
    takes_a_stranger: bool
    goes_by_rank: bool  # in offering the names

    @property
    def is_of_two(self) -> bool:
        return "{}" not in self.line

    def take(self, asking: Asking) -> None:
        entry = asking.entry
        if self.takes_a_stranger:
            name = known_or_new(entry, asking.newcomer(self.who))
        elif self.goes_by_rank:
            name = asking.who_of_the_ranked(self.who, self.whom(entry.before))
        else:
            name = asking.who(self.who, (entry.event.names[person] for person in self.whom(entry.before)))
        self.step(asking, name)


ACTIONS: list[Action] = []


def _action(
    menu: Menu,
    label: str,
    line: str,
    who: str,
    whom: _Whom,
    word: str = "",
    takes_a_stranger: bool = False,
    goes_by_rank: bool = False,
) -> Callable[[_Step], _Step]:
    def keep(step: _Step) -> _Step:
        ACTIONS.append(
            Action(
                menu, label, line, who, whom, step, word or line.split()[0], takes_a_stranger, goes_by_rank
            )
        )
        return step

    return keep


def _everyone(room: Room) -> set[int]:
    return set(range(len(room.event.names)))


def _ever_seated(room: Room) -> set[int]:
    return {person for result in room.results for person in result.table.people}


def _playing_now(room: Room) -> set[int]:
    return {person for result in room.out for person in result.table.people}


def _in_the_next_draw(room: Room) -> set[int]:
    return room.event.playing if room.event.has_a_draw_to_come else set()


def _in_good_standing(room: Room) -> set[int]:
    return _everyone(room) - room.event.disqualified


def _without_a_seat(room: Room) -> set[int]:
    return _in_good_standing(room) - (_playing_now(room) if room.out else room.event.playing)


def _with_money(room: Room) -> set[int]:
    return _everyone(room) if room.results and money_of(room).has_stake else set()


def _able_to_leave(room: Room) -> set[int]:
    """One who has left already can be told their figure again."""
    return _with_money(room) or _playing_now(room) or _ever_seated(room) & _in_the_next_draw(room)


def _unranked(room: Room) -> set[int]:
    return {*room.event.guests, *room.event.disqualified}


def _entrants(room: Room) -> set[int]:
    return _everyone(room) - _unranked(room)


def _penalised(room: Room) -> set[int]:
    return {penalty.person for penalty in room.event.penalties}


def _tied(room: Room) -> set[int]:
    return {one.person for tie in ties(room) for one in tie} if room.has_scores else set()


@_action("players", "A change of tables", "move {} TABLE", "Who moves?", _playing_now)
@_action(
    "players",
    "A latecomer",
    "move {} TABLE",
    "Who has come?",
    _without_a_seat,
    word="late",
    takes_a_stranger=True,
)
def _seat(asking: Asking, name: str) -> None:
    entry, event, room = asking.entry, asking.entry.event, asking.entry.before
    if event.has_a_draw_to_come and not room.out:
        do(entry, es.Enrol("add", name))
        return
    results = room.of_round(number := round_meant(entry))
    choices = [
        Choice(table.number, f"Table {table.number}", f"{len(table.people)} there", str(table.number))
        for table in [one.table for one in results if not one.is_in] or [one.table for one in results]
        if name not in event.names_at(table)
    ]
    if event.has_a_draw_to_come and event.by_name.get(folded(name)) not in event.playing:
        choices.append(Choice(0, "None yet", f"{name} plays from round {len(event.tables) + 1}", "none"))
    if not choices:
        raise CannotBe("no-such-table", f"No other table is playing in round {number}.")
    text = spaced(event.hands and f"Round {number}:", f"{name} goes to which table?")
    if table := entry.asker.choose(text, [replace(choice, pin=f"-in-{number}") for choice in choices]):
        seats.move(entry, es.Move(name, table, number))
    else:
        enrol(entry, name)


@_action("players", "A no-show", "unseat {}", "Who has not come?", _playing_now)
def _no_show(asking: Asking, name: str) -> None:
    do(asking.entry, es.Vacate("unseat", name))
    _offer_to_drop(asking.entry, name)


@_action("money", "Someone goes home", "leave {}", "Who goes home?", _with_money)
@_action("players", "Someone goes home", "leave {}", "Who goes home?", _able_to_leave)
def _go_home(asking: Asking, name: str) -> None:
    do(asking.entry, es.Vacate("leave", name))
    _offer_to_drop(asking.entry, name)


def _offer_to_drop(entry: Entry, name: str) -> None:
    is_expected = entry.event.person(name) in _in_the_next_draw(entry.before)
    if is_expected and entry.asker.confirm(f"Is {name} out of the later draws too?", False):
        do(entry, es.Enrol("drop", name))


@_action("players", "A substitute", "replace OLD NEW", "In whose seat?", _ever_seated)
def _substitute(asking: Asking, name: str) -> None:
    do(asking.entry, es.ChangePlaces("replace", name, asking.newcomer(f"Who takes {name}'s seat?")))


@_action(
    "players",
    "A guest",
    "guest {}",
    "Who plays with no fee, rank or prize?",
    _entrants,
    takes_a_stranger=True,
)
def _guest(asking: Asking, name: str) -> None:
    if folded(name) not in asking.entry.event.by_name:
        _seat(asking, name)
    do(asking.entry, es.Status("guest", name))


@_action("players", "Drop from the next draw", "drop {}", "Who drops out?", _in_the_next_draw)
def _drop(asking: Asking, name: str) -> None:
    do(asking.entry, es.Enrol("drop", name))


@_action("players", "Keep at one table", "keep {} at TABLE", "Who stays put?", _in_the_next_draw)
def _keep(asking: Asking, name: str) -> None:
    do(
        asking.entry,
        es.Keep(name, asking.entry.asker.number("At which table?", "a table", 1, limits.PLAYERS)),
    )


@_action("rulings", "A penalty", "penalty {} POINTS", "Who is penalised?", _ever_seated)
def _penalise(asking: Asking, name: str) -> None:
    asker, none = asking.entry.asker, Choice("", "No reason")
    points = asker.number(f"How many points does {name} lose?", "the points", 1, 1000)
    reason = asker.ask(Question("What for?", [none], checked_reason, "words", none))
    do(asking.entry, es.Penalty(name, points, reason))


@_action("rulings", "Lift a penalty", "lift {}", "Whose penalty?", _penalised)
def _lift(asking: Asking, name: str) -> None:
    do(asking.entry, es.Lift(name))


@_action(
    "rulings",
    "Break a tie",
    "order WINNER LOSER",
    "Who has won the tie-break?",
    _tied,
    goes_by_rank=True,
)
def _break_a_tie(asking: Asking, winner: str) -> None:
    tie = next((tie for tie in ties(asking.entry.before) if any(one.name == winner for one in tie)), None)
    if not tie:
        raise CannotBe("not-tied", f"{winner} is not tied with anyone.")
    names, rest = [winner], [one.name for one in tie if one.name != winner]
    while rest:
        text = f"Who comes after {names[-1]}, of those with {signed(tie[0].total)}?"
        choices = [*people(rest), Choice("", "The rest stay tied", word="rest")]
        if not (name := asking.entry.asker.choose(text, choices) if rest[1:] else rest[0]):
            break
        names.append(name)
        rest.remove(name)
    do(asking.entry, es.Order(tuple(names)))


@_action("rulings", "Disqualify", "disqualify {}", "Who is disqualified?", _in_good_standing)
def _disqualify(asking: Asking, name: str) -> None:
    if not asking.entry.asker.confirm(f"Disqualify {name}, who will have no rank and no prize?", False):
        raise TakenBack
    do(asking.entry, es.Status("disqualify", name))


@_action("rulings", "Make an entrant again", "reinstate {}", "Who is an entrant again?", _unranked)
def _reinstate(asking: Asking, name: str) -> None:
    do(asking.entry, es.Status("reinstate", name))


@_action(
    "correct",
    "Two were in each other's seats",
    "swap NAME NAME",
    "Who is the first?",
    _ever_seated,
)
def _swap(asking: Asking, name: str) -> None:
    do(asking.entry, es.ChangePlaces("swap", name, asking.anyone_but(name, f"In whose seat was {name}?")))


@_action("correct", "A name", "rename {} NAME", "Whose name?", _everyone)
def _rename(asking: Asking, name: str) -> None:
    question = Question(f"What should {name} be called?", read=checked_name, keys="words", is_for_a_name=True)
    do(asking.entry, st.Rename(name, asking.entry.asker.ask(question)))


@_action("money", "A payment", "paid FROM TO AMOUNT", "Who paid?", _with_money)
def _pay(asking: Asking, payer: str) -> None:
    payee = asking.anyone_but(payer, f"Whom did {payer} pay?")
    cash.pay(asking.entry, st.Paid(payer, payee, *asking.entry.asker.ask(amount_question("How much?"))))
