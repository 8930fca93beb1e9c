"""The scorekeeper's first screen, which depends on what the hand waits for."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import cast

from referee.evening.sheet import Sheet
from referee.game.scoring import LEVELS, PLAIN
from referee.game.words import capital
from referee.phones import menu, scoring
from referee.phones.taps import Button, Screen, Taps, minor, people
from referee.record import statement as st
from referee.table.commands import Command, Enter, Fix
from referee.table.face_up import TableView
from referee.table.replies import Accused
from referee.table.start.options import read_players
from referee.talk.typed import Typed
from referee.views.live.panel import whose_turn
from referee.views.live.ruling_text import cost_text

_UNDO, _MORE, _RESULT, _LAY_DOWN = minor("Undo", "More…", "Result…", "Lay-down…")
_Later = Callable[[], Sequence[st.Statement] | Command]


def command_from(taps: Taps, view: TableView, sheet: Sheet, charges: list[Accused]) -> Command | Typed:
    if not view.deal.seating.names:
        return Enter(
            (
                st.Players(
                    taps.typed(Screen("Who is playing? Give the names clockwise.", box="words"), read_players)
                ),
            )
        )
    screen, offers = _first(taps, view, charges)
    offers |= {_UNDO: lambda: "undo", _MORE: lambda: menu.menu(taps, view, sheet)}
    tapped = taps.next(screen._replace(buttons=list(offers), box="line"))
    if isinstance(tapped, str):
        return Typed(tapped)
    if not isinstance(tapped, Button):
        return Enter((st.Under(tapped) if view.due == "under" else st.Plays(None, (tapped,)),))
    found: Sequence[st.Statement] | Command = offers[tapped]()
    return Enter(tuple(found)) if isinstance(found, list) else cast(Command, found)


def _first(taps: Taps, view: TableView, charges: list[Accused]) -> tuple[Screen, dict[Button, _Later]]:
    play = view.play
    result: dict[Button, _Later] = {_RESULT: lambda: _result(taps, view)}
    match view.due:
        case "mending":
            return Screen(view.fault.message if view.fault else ""), {}
        case "ruling":
            return Screen(" ".join(f"As entered: {c.finding.message}" for c in charges)), _rulings(
                taps, view, charges
            )
        case "under":
            return Screen("Which card was the under?", pack=play.rules), result
        case "count" | "choice" | "schwanzer":
            return Screen(f"This hand needs {view.lacks or 'its result'}."), result
        case "call":
            picker = play.names[play.picker or 0]
            calls: dict[Button, _Later] = {b: said.copy for b, said in scoring.calls(play).items()}
            return Screen(f"What did {picker} call?"), calls | result
        case "card" if play.turns or play.picker is not None or play.all_passed:
            return _pack(view), result | _in_play(taps, view)
        case _:
            screen = scoring.first_question(play, can_follow=True)
            return screen, {button: partial(_new_hand, taps, view, button) for button in screen.buttons}


def _pack(view: TableView) -> Screen:
    return Screen(whose_turn(view.play), pack=view.play.rules, has_under=view.play.under)


def _new_hand(taps: Taps, view: TableView, first: Button) -> Sequence[st.Statement]:
    if first != scoring.FOLLOW:
        return scoring.whole_hand(taps, view.play, first, can_follow=True)
    cards = taps.cards(_pack(view), 1)
    assert not isinstance(cards, Button)
    return [st.Plays(None, cards)]


def _in_play(taps: Taps, view: TableView) -> dict[Button, _Later]:
    play = view.play
    offers: dict[Button, _Later] = {} if play.all_passed else {_LAY_DOWN: lambda: _lay_down(taps, view)}
    for button, kind in scoring.declarations(play).items():
        offers[button] = partial(_declared, taps, view, kind)
    if play.all_passed and not play.turns and play.rules.leaster_blind == "named-trick":
        tricks = {Button(str(number)): [st.ChooseTrick(number)] for number in range(1, play.rules.tricks + 1)}
        offers[Button("The blind's trick…", is_minor=True)] = lambda: taps.choose(
            "Which takes the blind?", tricks
        )
    return offers


def _declared(taps: Taps, view: TableView, kind: type[st.Declaration]) -> list[st.Declaration]:
    return [scoring.declared(taps, view.play, kind)]


def _retyped(taps: Taps, view: TableView, trick: int) -> Fix:
    return Fix(view.number, menu.retyped_trick(taps, view.play, trick))


def _lay_down(taps: Taps, view: TableView) -> list[st.LayDown]:
    name = taps.name("Who lays down?", view.play.names)
    ways = {Button("Claims the rest"): st.Claim(name), Button("Gives up the rest"): st.Concede(name)}
    return [taps.choose(name, ways)]


def _result(taps: Taps, view: TableView) -> list[st.InHand]:
    play = view.play
    if play.all_passed:
        is_leaster = play.turns and play.rules.all_pass == "dealers-choice"
        return scoring.nobody_picked(taps, play, False, "leaster" if is_leaster else None)
    side = [play.names[seat] for seat in view.side or ()]
    if side or play.picker is not None:
        return scoring.picked(taps, play, play.names[play.picker or 0], side, can_follow=False)
    return scoring.whole_hand(taps, play, taps.button(*scoring.first_question(play, False)[:2]), False)


def _rulings(taps: Taps, view: TableView, charges: list[Accused]) -> dict[Button, _Later]:
    offers: dict[Button, _Later] = {}
    for accused in (charge for charge in charges if charge.name):
        ruling = [st.Misplay(accused.name or "")]
        offers[Button(f"Misplay by {accused.name}", capital(cost_text(accused)))] = ruling.copy
    offers[Button("Misdeal", "Throw it in: nobody pays")] = lambda: [st.Misdeal()]
    offers[Button("Let it stand", "The cards count as played")] = lambda: [st.Stand()]
    for trick in {charge.finding.trick for charge in charges} - {None}:
        offers[Button(f"Trick {trick} was entered wrong")] = partial(_retyped, taps, view, trick or 1)
    offers[Button("Another penalty…", is_minor=True)] = lambda: _penalty(taps, view)
    return offers


def _penalty(taps: Taps, view: TableView) -> list[st.Misplay]:
    name = taps.button("Who takes the penalty?", people(view.play.names)).label
    levels = {Button("Plain"): PLAIN} | {Button(word.capitalize(), f"x{n}"): n for word, n in LEVELS.items()}
    return [st.Misplay(name, taps.choose("As what kind of loss?", levels))]
