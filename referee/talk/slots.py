"""The questions for a form's empty slots, and the statements that a full form comes to."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Literal, TypeVar

from referee.evening.steps import apply
from referee.game.all_pass import GAMES, PLAYED_OUT
from referee.game.cards import ALL_POINTS
from referee.game.declarations import DECLARED
from referee.game.errors import CannotBe
from referee.game.play import Play
from referee.game.scoring import NO_TRICK, PLAIN, TO_WIN, Outcome, Told, point_spans
from referee.game.words import capital, listed, spaced
from referee.record import statement as st
from referee.table.asker import Asker
from referee.table.face_up import public_hand
from referee.table.fix.slips import ask_call
from referee.table.questions import Choice, Question, people
from referee.table.rulings.charges import must_pick
from referee.talk.examples import NoReading
from referee.talk.form import Form
from referee.talk.grammar import Result
from referee.talk.outcomes import NOTHING_TOLD, Unclear, outcome_in, remarks_in
from referee.talk.short_forms import nobody_picked

_Value = TypeVar("_Value")
FOLLOW: Choice[Literal[True]] = Choice(True, "Follow the cards", look="minor")
_SINGLING = {
    "leaster": "Who won the leaster?",
    "moster": "Who had the most points in the moster?",
    "mittler": "Who had the middle total?",
    "schneidster": "Who was nearest 30 without passing it?",
    "schwanzer": "Who had the highest hand?",
}
_OF_POINTS = {Result.COUNT, Result.FIGURE}


def need(asker: Asker, question: Question[_Value], part: str, why: str = "") -> _Value:
    """In a pipe, a line with a part missing is refused."""
    if not asker.present:
        raise CannotBe("incomplete", spaced(why, f"Say {part}."))
    return asker.ask(replace(question, text=spaced(why, question.text)))


def whose(form: Form, word: str, asker: Asker) -> str:
    return need(asker, Question(f"Whose {word} was it?", people(form.people.in_hand)), f"whose {word} it was")


def picker_question(play: Play, names: Sequence[str]) -> Question[str]:
    """The answer is empty if nobody picked."""
    if play.rules.partner == "queens":
        return Question("Who had a black queen?", people(names))
    can_pass = play.rules.all_pass != "forced-pick"
    return Question("Who picked?", [*people(names), Choice("", "Nobody")] if can_pass else people(names))


def ending(form: Form, asker: Asker, can_follow: bool = False) -> list[st.InHand]:
    """The hand's score; or, if the table would rather follow the cards, what goes before them."""
    if form.nobody_picked:
        return _all_pass(form)
    if form.is_tied:
        raise NoReading
    picker, side = form.side()
    if not picker:
        names = form.named if form.is_in_any_order else [n for n in form.people.in_hand if n != form.partner]
        question = replace(picker_question(form.hand.play, names), choices=people(names))
        form.picker = need(asker, question, "who picked")
        return ending(form, asker, can_follow)
    form.hand.deal.seat(form.people.then_called(picker))
    follow = [FOLLOW] if can_follow and form.hand.rules.partner != "queens" else []
    if not side:
        if (partner := _partner(form, picker, asker, follow)) is True:
            return [st.Pick(picker), *ask_call(form.hand.play, picker, asker)]
        side, follow = (picker, partner) if partner else (picker,), []
    if not (told := form.told or _outcome(form, side, asker, follow)):
        return [st.Pick(picker)]
    is_against = told.points is not None and {remark.of for remark in form.remarks} == {"defenders"}
    return [st.Score(side, told, is_against)]


def _can_be(form: Form, side: Sequence[str], told: Sequence[Told]) -> bool:
    """Going by what lies face up."""
    hand = public_hand(form.hand)
    if not hand.play.turns or not hand.takes(st.Score):
        return True
    names = tuple(map(form.people.then_called, side))
    return any(not apply(hand, st.Score(names, one), 0).faults for one in told)


def _partner(
    form: Form, picker: str, asker: Asker, more: Sequence[Choice[Literal[True]]]
) -> str | Literal[True]:
    any_way = [Told(None, won, level) for won in (True, False) for level in (None, 2, NO_TRICK)]
    others = [
        name for name in form.people.in_hand if name != picker and _can_be(form, (picker, name), any_way)
    ]
    choices: list[Choice[str | Literal[True]]] = [*people(others)]
    if _can_be(form, (picker,), any_way) or not others:
        choices.append(Choice("", "Alone"))

    def read(text: str) -> str:
        if text in ("-", "nobody", "none"):
            return ""
        raise CannotBe("no-choice", f"Answer {listed([*others, 'alone'], 'or')}.")

    question = Question(f"Who was {picker}'s partner?", [*choices, *more], read)
    return need(asker, question, f"who was {picker}'s partner, or alone")


def _outcome(
    form: Form, side: tuple[str, ...], asker: Asker, more: Sequence[Choice[Literal[True]]]
) -> Told | None:
    settle_whose(form, side, asker)
    try:
        told, why = outcome_in(form.remarks, form.hand.rules), ""
    except Unclear as unclear:
        told, why = NOTHING_TOLD, str(unclear)
    if told == NOTHING_TOLD:
        form.remarks = []
        return ask_outcome(form, side, asker, why, more)
    return whole(told, side, asker)


def settle_whose(form: Form, side: Sequence[str], asker: Asker) -> None:
    """The scorekeeper may be on either side, so "we" is asked about."""
    if ours := [remark for remark in form.remarks if remark.of == "we"]:
        numbers = [number for remark in ours for number in remark.values.numbers]
        text = f"Whose {numbers[0]} is that?" if numbers else 'Which side is "we"?'
        sides = [Choice(False, listed(side), word="picker"), Choice(True, "The defenders", word="defenders")]
        are_defenders = need(asker, Question(text, sides), "which side that is")
        form.remarks = [
            remark._replace(of="defenders" if are_defenders else "names") if remark.of == "we" else remark
            for remark in form.remarks
        ]


def whole(told: Told, side: Sequence[str], asker: Asker) -> Told:
    if told.points is None and told.won is None:
        question = Question(f"Did {listed(side)} win or lose?", [Choice(True, "Won"), Choice(False, "Lost")])
        told = told._replace(won=need(asker, question, "won or lost"))
    return told._replace(level=None if told.level == PLAIN else told.level)


def ask_outcome(
    form: Form, side: tuple[str, ...], asker: Asker, why: str = "", more: Sequence[Choice[Literal[True]]] = ()
) -> Told | None:
    """None if the table would rather follow the cards. Any crack or blitz goes into the form on the way."""
    rules = form.hand.rules

    def read(text: str) -> Told:
        return outcome_in(remarks_in(text, side, form.people.in_hand), rules)

    while True:
        choices: list[Choice[Told | type[st.Declaration] | bool]] = [
            *(Choice(Told(count, None, None), f"{count} points") for count in dict.fromkeys(form.counts)),
            *(choice for choice in _outcomes(form.hand.play) if _can_be(form, side, [choice.value])),
            Choice(False, "Count…", look="minor"),
            *declarations(form.hand.play, form.said),
            *more,
        ]
        declared = (f"{s.player} {DECLARED[s.word]}." for s in form.said if isinstance(s, st.Declaration))
        who = listed(side) if side[1:] else f"{side[0]}, alone,"
        question = Question(spaced(*declared, f"How did {who} do?"), choices, read, hint="or their points")
        answer = need(asker, question, "their points, or won or lost", why)
        if isinstance(answer, Told):
            return whole(answer, side, asker)
        if answer is True:
            return None
        if answer is False:
            return Told(
                asker.number(f"How many points did {listed(side)} take?", "a count", 0, ALL_POINTS),
                None,
                None,
            )
        form.said.append(ask_declarer(form, answer, side, asker))


def _outcomes(play: Play) -> list[Choice[Told]]:
    spans, choices = point_spans(play.rules), []
    for won, level in sorted(spans, key=lambda outcome: (outcome.level, not outcome.won)):
        span, label = (
            spans[Outcome(won, level)],
            spaced("Won" if won else "Lost", level != PLAIN and "double"),
        )
        choices.append(
            Choice(Told(None, won, None if level == PLAIN else level), label, f"{span[0]}-{span[-1]}")
        )
    return [
        *choices,
        Choice(Told(None, True, NO_TRICK), "Took every trick"),
        Choice(Told(None, False, NO_TRICK), "Took no trick"),
    ]


def declarations(play: Play, said: Sequence[st.Statement] = ()) -> list[Choice[type[st.Declaration]]]:
    """The next step of cracking, and a blitz, where the rules have them."""
    words = [spoken.word for spoken in (*play.said, *said)]
    steps = [kind for kind in (st.Crack, st.Recrack, st.Castrate) if kind.word in play.rules.cracks]
    kinds: list[type[st.Declaration]] = [*[kind for kind in steps if kind.word not in words][:1]]
    if play.rules.blitz != "never":
        kinds.append(st.Blitz)
    if play.turns or play.all_passed:
        return []
    return [Choice(kind, f"{capital(DECLARED[kind.word])}…", look="minor") for kind in kinds]


def ask_declarer(form: Form, kind: type[st.Declaration], side: Sequence[str], asker: Asker) -> st.Declaration:
    """Only those who may, as far as the side is known."""
    play, names = form.hand.play, form.people.in_hand
    is_known = len(side) > 1 or form.is_alone or not play.partner_cards
    crackers = [s.player for s in form.said if isinstance(s, st.Crack)]
    crackers += [names[said.seat] for said in play.said if said.word == "crack"]
    if kind is st.Recrack:
        names = tuple(name for name in names if name in side or not (is_known or name in crackers))
    elif kind is not st.Blitz:
        is_after = kind is st.Crack and side and play.rules.cracking == "after-picker"
        first = names.index(side[0]) if is_after else 0
        names = tuple(name for name in names[first:] if name not in (*side, *crackers))
    if not names:
        raise asker.again(CannotBe("nobody-may", f"Nobody may {kind.word} in this hand."))
    return kind(asker.name(f"Who {DECLARED[kind.word]}?", names))


def _all_pass(form: Form) -> list[st.InHand]:
    hand, names = form.hand, form.named
    if hand.rules.all_pass == "forced-pick" and form.all_passed and not hand.play.all_passed:
        raise CannotBe("must-pick", must_pick(hand), "Say how that hand went.")
    game = (
        form.game
        or hand.game
        or ("leaster" if hand.rules.all_pass == "dealers-choice" else hand.rules.all_pass)
    )
    kinds = {remark.kind for remark in form.remarks}
    swept = game == "moster" and Result.SWEPT in kinds
    fitting = (
        {Result.SWEPT, Result.WON}
        if swept
        else {Result.LOST if game in ("moster", "schwanzer") else Result.WON}
    )
    counts = {number for remark in form.remarks for number in remark.values.numbers[:1]}
    if form.picker or form.partner or form.is_alone or kinds - _OF_POINTS - fitting or len(counts) > 1:
        raise NoReading
    if game == "leaster" and names[1:] and any(count >= TO_WIN for count in counts):  # no two can tie on that
        raise NoReading
    if not (names or form.nobody_won):
        if form.remarks or form.is_tied:
            raise NoReading
        return nobody_picked(form.game, hand) if form.game else [st.Pass(everyone=True)]
    is_placed_wrong = form.second is not None and (game != "leaster" or set(form.second) & set(names))
    if (
        game not in GAMES
        or is_placed_wrong
        or (form.is_tied and len(names) < 2)
        or (form.nobody_won and names)
    ):
        raise NoReading
    return [st.AllPassScore(game, tuple(names), swept, form.second)]


def ask_all_pass(form: Form, asker: Asker, can_follow: bool) -> list[st.InHand]:
    """When nobody picked: the dealer's choice if there is one, and whom the game singled out."""
    play, names = form.hand.play, form.people.in_hand
    passed: list[st.InHand] = [] if play.all_passed else [st.Pass(everyone=True)]
    game = form.game or form.hand.game or play.rules.all_pass
    if game == "dealers-choice":
        game = asker.choose(
            "What does the dealer choose?", [Choice(g, capital(g)) for g in ("leaster", "doubler")]
        )
        passed.append(st.ChooseGame(game))
    if game not in GAMES:
        return passed
    choices: list[Choice[tuple[str, ...] | str | bool]] = [
        Choice((name,), name, look="name") for name in names
    ]
    choices.append(
        Choice("tie", "A tie…", look="minor") if game in ("leaster", "moster") else Choice((), "Nobody")
    )
    if game == "schwanzer":
        choices.pop()
    if game == "moster":
        choices.append(Choice("swept", "Took every trick…", look="minor"))
    if can_follow and game in PLAYED_OUT:
        choices.append(FOLLOW)
    answer = need(asker, Question(_SINGLING[game], choices), f"who won the {game}")
    if answer == "swept":
        return [st.AllPassScore(game, (asker.name("Who took every trick?", names),), every_trick=True)]
    if isinstance(answer, bool):
        return passed
    return [st.AllPassScore(game, answer if isinstance(answer, tuple) else _tied(names, asker))]


def _tied(names: Sequence[str], asker: Asker) -> tuple[str, ...]:
    tied: list[str] = []
    while True:
        choices = people(name for name in names if name not in tied)
        if tied[1:]:
            choices.append(Choice("", "Done"))
        if not (name := asker.choose(spaced("Who tied?", listed(tied)), choices)):
            return tuple(tied)
        tied.append(name)
