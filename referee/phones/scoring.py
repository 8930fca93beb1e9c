"""Taps for a whole hand: who picked, with whom, and how it went."""

from collections.abc import Sequence

from referee.game.all_pass import GAMES, PLAYED_OUT
from referee.game.amounts import read_number
from referee.game.calls import possible_calls
from referee.game.cards import ALL_POINTS, card_sign
from referee.game.play import Play
from referee.game.scoring import NO_TRICK, PLAIN, Outcome, Told, point_spans
from referee.game.words import listed
from referee.phones.taps import Button, Screen, Taps, minor, people
from referee.record import statement as st
from referee.views.live.phone_text import DECLARING, SINGLING

NOBODY, FOLLOW = Button("Nobody"), Button("Follow the cards", is_minor=True)
_ALONE, _COUNT = Button("Alone"), Button("Count…", is_minor=True)


def first_question(play: Play, can_follow: bool) -> Screen:
    if play.rules.partner == "queens":
        return Screen("Who had a black queen?", [*people(play.names), *[FOLLOW] * can_follow])
    return Screen("Who picked?", [*people(play.names), *[NOBODY] * (play.rules.all_pass != "forced-pick")])


def whole_hand(taps: Taps, play: Play, first: Button, can_follow: bool) -> list[st.InHand]:
    """`first` is the answer to the first question."""
    if first == NOBODY:
        return nobody_picked(taps, play, can_follow)
    return picked(taps, play, first.label, (), can_follow)


def picked(taps: Taps, play: Play, picker: str, side: Sequence[str], can_follow: bool) -> list[st.InHand]:
    follow = [FOLLOW] * (can_follow and play.rules.partner != "queens")
    if not side and (play.alone or play.rules.partner == "none"):
        side = (picker,)
    elif not side:
        others = people(name for name in play.names if name != picker)
        partner = taps.button(f"Who was {picker}'s partner?", [*others, _ALONE, *follow])
        if partner == FOLLOW:
            return [st.Pick(picker), *call(taps, play, picker)]
        side, follow = (picker,) if partner == _ALONE else (picker, partner.label), []
    said: list[st.InHand] = []
    while True:
        outcomes, declaring = _outcomes(play), declarations(play, said)
        title = " ".join([listed(side) + ", alone" * (len(side) == 1) + ".", *map(_in_words, said)])
        tapped = taps.button(title, [*outcomes, _COUNT, *declaring, *follow])
        if tapped == FOLLOW:
            return [st.Pick(picker), *said]
        if tapped not in declaring:
            return [*said, st.Score(tuple(side), outcomes.get(tapped) or _count(taps, side))]
        said.append(declared(taps, play, declaring[tapped]))


def _in_words(said: st.InHand) -> str:
    return f"{said.player} {DECLARING[said.word].lower()}." if isinstance(said, st.Declaration) else ""


def _outcomes(play: Play) -> dict[Button, Told]:
    spans, buttons = point_spans(play.rules), {}
    for outcome in sorted(spans, key=lambda outcome: (outcome.level, not outcome.won)):
        label = ("Won" if outcome.won else "Lost") + " double" * (outcome.level != PLAIN)
        buttons[Button(label, f"{spans[outcome][0]}-{spans[outcome][-1]}")] = outcome
    buttons |= {
        Button("Took every trick"): Outcome(True, NO_TRICK),
        Button("Took no trick"): Outcome(False, NO_TRICK),
    }
    return {
        button: Told(None, won, None if level == PLAIN else level) for button, (won, level) in buttons.items()
    }


def _count(taps: Taps, side: Sequence[str]) -> Told:
    screen = Screen(f"How many points did {listed(side)} take?", box="number")
    return Told(taps.typed(screen, lambda text: read_number(text, "a count", 0, ALL_POINTS)), None, None)


def declarations(play: Play, said: Sequence[st.InHand] = ()) -> dict[Button, type[st.Declaration]]:
    """The next step of cracking, and a blitz, where the rules have them."""
    words = [spoken.word for spoken in (*play.said, *said)]
    steps = [kind for kind in (st.Crack, st.Recrack, st.Castrate) if kind.word in play.rules.cracks]
    kinds = [kind for kind in steps if kind.word not in words][:1] + [st.Blitz] * (
        play.rules.blitz != "never"
    )
    return (
        {}
        if play.turns or play.all_passed
        else {Button(f"{DECLARING[k.word]}…", is_minor=True): k for k in kinds}
    )


def declared(taps: Taps, play: Play, kind: type[st.Declaration]) -> st.Declaration:
    return kind(taps.name(f"Who {DECLARING[kind.word].lower()}?", play.names))


def calls(play: Play) -> dict[Button, list[st.InHand]]:
    choices: dict[Button, list[st.InHand]] = (
        {Button("No call", "Play on"): []} if play.rules.partner == "jack" else {}
    )
    for card, under in possible_calls(play.rules):
        choices[Button(card_sign(card) + " under" * under, is_minor=len(choices) > 2)] = [
            st.Call(card, under)
        ]
    return choices | {_ALONE: [st.Alone()]}


def call(taps: Taps, play: Play, picker: str) -> list[st.InHand]:
    return taps.choose(f"What did {picker} call?", calls(play))


def nobody_picked(taps: Taps, play: Play, can_follow: bool, game: str | None = None) -> list[st.InHand]:
    passed: list[st.InHand] = [] if play.all_passed else [st.Pass(everyone=True)]
    if not game and (game := play.rules.all_pass) == "dealers-choice":
        game = taps.choose(
            "What does the dealer choose?", {Button(g.capitalize()): g for g in ("leaster", "doubler")}
        )
        passed.append(st.ChooseGame(game))
    if game not in GAMES:
        return passed
    tie, swept = minor("A tie…", "Took every trick…")
    more = {"leaster": [tie], "moster": [tie, swept], "mittler": [NOBODY], "schneidster": [NOBODY]}.get(
        game, []
    )
    tapped = taps.button(
        SINGLING[game], [*people(play.names), *more, *[FOLLOW] * (can_follow and game in PLAYED_OUT)]
    )
    if tapped == FOLLOW:
        return passed
    if tapped == swept:
        return [st.AllPassScore(game, (taps.name("Who took every trick?", play.names),), every_trick=True)]
    return [st.AllPassScore(game, _tied(taps, play) if tapped == tie else (tapped.label,) * tapped.is_name)]


def _tied(taps: Taps, play: Play) -> tuple[str, ...]:
    names: list[str] = []
    while True:
        buttons = people(name for name in play.names if name not in names) + [Button("Done")] * (
            len(names) > 1
        )
        tapped = taps.button(f"Who tied? {listed(names)}".strip(), buttons)
        if not tapped.is_name:
            return tuple(names)
        names.append(tapped.label)
