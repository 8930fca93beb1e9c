"""Reading what follows the word `fix`."""

from dataclasses import replace
from itertools import takewhile

from referee.evening.hand import Hand
from referee.game.amounts import read_number
from referee.game.cards import UNDER, read_card
from referee.game.errors import CannotBe
from referee.game.numbers import in_figures, number_at
from referee.game.scoring import LEVELS
from referee.record import statement as st
from referee.record.reader import FORMS, read_tokens
from referee.record.tokens import Line
from referee.table import commands as c
from referee.table.asker import Asker, TakenBack
from referee.table.book.draft import Draft
from referee.table.events import Event, Lines
from referee.table.fix.slips import ask_trick, trick_as_typed
from referee.table.names import starting_with, with_full_names
from referee.table.privacy import private_from, public_line
from referee.table.questions import Choice, Question
from referee.talk.readings import Commands, Unread, heard
from referee.talk.scene import Scene
from referee.talk.short_forms import only_cards

_HOW = "Say what the correction is, like fix 2 cy ed 72. help fix lists the others."
_LEVELS = LEVELS | dict.fromkeys(("no trick", "no tricks", "no tricker", "no-tricker"), LEVELS["no-trick"])


def fix_in(line: Line, draft: Draft, asker: Asker, number: int | None = None) -> Commands:
    """Unless a hand is named, here or in the line, it is the latest."""
    if line.keys[:1] == ["line"]:
        return (_line(line.after(1), draft, asker),)
    number, line = _hand_first(line, draft) or (number, line)
    hand = draft.hand(number or draft.last_number)
    if not line.tokens:
        about: list[Event] = [Lines(hand.number, _listing(draft, hand)), c.Help("fix")]
        answer = _ask(asker, Question[Line](f"What was wrong with hand {hand.number}?", about=about))
        return fix_in(answer.after(1) if answer.keys[0] == "fix" else answer, draft, asker, hand.number)
    if correction := _correction(line, hand, draft, asker):
        return (c.Fix(hand.number, correction),)
    match commands := heard(line, Scene.at_the_start_of(hand.number, draft), asker):
        case (c.Fix(other) | c.Recall(other),):
            if number and other != number:
                raise CannotBe("unclear", f"That names both hand {number} and hand {other}.")
            return commands
    return (c.Fix(hand.number, c.Restate(_of_a_hand(commands, draft))),)


def _hand_first(line: Line, draft: Draft) -> tuple[int, Line] | None:
    """The hand's number, if the line begins with it, and the rest."""
    rest = line.after(1) if line.keys[:1] == ["hand"] else line
    if not (found := number_at(rest.keys)):
        return None
    number, after = found[0], rest.after(found[1])
    if after.keys[1:2] in (["ago"], ["back"]) and after.keys[0] in ("hand", "hands"):
        return None
    is_in_letters = rest is line and not line.keys[0].isdigit()  # so it may be a count, or a name
    if is_in_letters and (
        number > draft.last_number or starting_with(line.keys[0], draft.evening.seating.names)
    ):
        return None
    return read_number(str(number), "a hand's number", least=1), after


def _ask(asker: Asker, question: Question[Line]) -> Line:
    if not asker.present:
        raise CannotBe("bad-statement", _HOW)
    nothing = Choice(Line.of(""), "")
    if not (answer := asker.ask(replace(question, read=Line.of, keys="words", default=nothing))).tokens:
        raise TakenBack
    return answer


def _listing(draft: Draft, hand: Hand) -> list[tuple[int, str]]:
    """The hand's lines and the between-hands ones since, but no trick that lies face down."""
    after = ((n, s) for n, s in draft.statements() if n > hand.lines[-1])
    later = takewhile(lambda pair: not issubclass(st.kind_of(pair[1]), st.InHand | st.Deal), after)
    return [
        (n, public_line(draft.lines[n - 1]))
        for n, s in (*draft.statements(hand), *later)
        if hand.is_over or not issubclass(st.kind_of(s), st.CardsPlayed)
    ]


def _correction(line: Line, hand: Hand, draft: Draft, asker: Asker) -> c.Correction | None:
    """None if the line says the hand, or some of it, anew."""

    def statements(rest: Line) -> tuple[st.InHand | st.Deal, ...]:
        if not rest.tokens:
            raise CannotBe("bad-statement", "Say what the hand was, like cy ed 72.")
        scene = Scene.at_the_start_of(hand.number, draft)._replace(correcting=None, is_later=True)
        try:
            return _of_a_hand(heard(rest, scene, asker), draft)
        except Unread as unread:  # a guess would be taken for a new hand
            raise CannotBe(unread.code, str(unread)) from None

    cards, is_name = only_cards(line.tokens), starting_with(line.tokens[0].text, hand.deal.seating.names)
    match line.keys:
        case keys if " ".join(keys) in _LEVELS:
            return c.Relevel(_LEVELS[" ".join(keys)])
        case ["trick", *_] | ["remove" | "insert", "trick", *_]:
            return _trick(line, hand, asker)
        case ["remove"]:
            return c.RemoveHand()
        case ["remove", word] if (
            word in FORMS and issubclass(FORMS[word].kind, st.InHand) and word != "result"
        ):
            return c.RemoveLines(word)
        case ["remove", word] if word in FORMS and issubclass(FORMS[word].kind, st.BetweenHands):
            raise _between_hands(FORMS[word].kind, draft)
        case ["remove", _]:
            return c.MoveCards(read_card(line.tokens[1].text))
        case ["insert", _, "before" | "after" as where, _] if cards := only_cards(line.tokens[1::2]):
            return c.MoveCards(cards[-1], cards[:-1], where == "after")
        case ["insert", *_]:
            return c.InsertHand(statements(line.after(1)))
        case ["drop", *score]:
            return c.DropCards(statements(line.after(1)) if score else ())
        case _ if len(cards) == 2 and cards[0] != UNDER and (hand.play.turns or not is_name):
            return c.ChangeCard(*cards)
        case _:
            return None


def _of_a_hand(commands: Commands, draft: Draft) -> tuple[st.InHand | st.Deal, ...]:
    found = []
    for statement in (
        s for one in commands for s in (one.statements if isinstance(one, c.Enter) else [None])
    ):
        if isinstance(statement, st.BetweenHands):
            raise _between_hands(type(statement), draft)
        if not isinstance(statement, st.InHand | st.Deal) or isinstance(
            statement, st.CardsPlayed | st.Result
        ):
            raise CannotBe("bad-statement", f"That does not correct a hand. {_HOW}")
        found.append(statement)
    return tuple(found)


def _between_hands(kind: st.Kind, draft: Draft) -> CannotBe:
    lines = [number for number, statement in draft.statements() if isinstance(statement, kind)]
    if not lines:
        return CannotBe("bad-statement", f"That does not correct a hand. {_HOW}")
    line = lines[-1]
    return CannotBe(
        "bad-statement",
        f"That is no part of a hand. The latest is line {line}, {public_line(draft.lines[line - 1])}. "
        f"To change it, type fix line {line}; to take it out, fix line {line} remove.",
    )


def _trick(line: Line, hand: Hand, asker: Asker) -> c.ChangeTrick:
    tokens = [token for token in line.tokens if token.key not in ("trick", "remove", "insert")]
    if not tokens:
        raise CannotBe("bad-statement", "Say which trick, like fix trick 1.")
    number, insert = (
        read_number(in_figures([tokens[0].key])[0], "a trick's number", least=1),
        "insert" in line.keys,
    )
    if "remove" in line.keys:
        return c.ChangeTrick(number, None)
    typed = line._replace(tokens=tokens[1:])
    new = trick_as_typed(typed, hand) if typed.tokens else ask_trick(hand, number, asker, insert)
    return c.ChangeTrick(number, new, insert)


def _line(line: Line, draft: Draft, asker: Asker) -> c.FixLine:
    if not line.tokens:
        raise CannotBe("bad-statement", "Say which line, like fix line 31.")
    number, new = read_number(line.tokens[0].text, "a line of the record", 1, len(draft.lines)), line.after(1)
    if not new.tokens:
        old = draft.lines[number - 1]
        text = f"Line {number} is: {public_line(old)}\nType it as it should be, or remove:"
        filled_in = old.strip() if private_from(old) is None else ""
        new = _ask(asker, Question(text, filled_in=filled_in))
    if new.keys == ["remove"]:
        return c.FixLine(number, None)
    then = draft.after(number - 1).seating
    return c.FixLine(number, with_full_names(read_tokens(new.text, new.tokens), draft.evening.seating, then))
