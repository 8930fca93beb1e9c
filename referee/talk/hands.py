"""Filling a hand's form with what a line says of it."""

from collections.abc import Sequence

from referee.evening.tricks import card_is_due
from referee.game.cards import ACE, UNDER, Card, card_of
from referee.game.errors import CannotBe
from referee.game.scoring import PLAIN
from referee.record import statement as st
from referee.record.reader import call_of
from referee.table.asker import Asker
from referee.table.entry.details import LIKELY_TIMES
from referee.table.questions import Choice, Question
from referee.talk import slots
from referee.talk.examples import NoReading
from referee.talk.form import Form
from referee.talk.grammar import AllPass, Cards, Change, Cue, Kind, Result, Side, Stakes, Trouble, Who
from referee.talk.outcomes import Of, Remark, outcome_in
from referee.talk.sayings import Saying, the_one
from referee.talk.short_forms import nobody_picked
from referee.talk.vocabulary import Values
from referee.talk.words import Mark

_DECLARING: dict[Stakes, type[st.Declaration]] = {
    Stakes.CRACK: st.Crack,
    Stakes.RECRACK: st.Recrack,
    Stakes.CASTRATE: st.Castrate,
    Stakes.BLITZ: st.Blitz,
}
DECLARATIONS: tuple[st.Kind, ...] = tuple(_DECLARING.values())
DENIED: dict[Kind, tuple[st.Kind, ...]] = {
    Stakes.NO_CRACK: (st.Crack, st.Recrack, st.Castrate),
    Stakes.NO_RECRACK: (st.Recrack, st.Castrate),
    Stakes.NO_BLITZ: (st.Blitz,),
    Stakes.NO_DOUBLER: (st.Times,),
}
_REMARKS = (Stakes.BUMP, *DENIED)  # they only say what is so of a result, wherever in the line that comes
_ORDER = (st.Deal, st.Pass, st.Pick, st.Call | st.Alone, st.Multiplier, object)  # as a hand goes


def fill(form: Form, sayings: Sequence[Saying], asker: Asker) -> None:
    for saying in sorted(sayings, key=lambda saying: saying.kind in _REMARKS):
        kind = saying.kind
        if saying.who in (Who.EVERYONE, Who.NOBODY):
            _of_everyone(form, saying)
        elif isinstance(kind, Result):
            _result(form, kind, saying)
        elif saying.who is Who.DEFENDERS:
            raise NoReading
        elif isinstance(kind, Side):
            _side(form, kind, saying)
        elif isinstance(kind, AllPass):
            _all_pass(form, kind, saying)
        elif isinstance(kind, Stakes):
            _stakes(form, kind, saying, asker)
        elif isinstance(kind, Cards):
            _cards(form, kind, saying, has_pick=any(other.kind is Side.PICK for other in sayings))
        elif isinstance(kind, Trouble):
            _trouble(form, kind, saying, asker)
        elif kind is Cue.NAMES and len(saying.doers) <= 2:
            form.groups.append(saying.doers)
        else:
            form.said.append(deal_of(saying))
    tells_of_a_card = any(said.kind is Side.IS_PARTNER and Mark.PLAY in said.marks for said in sayings)
    if tells_of_a_card and card_is_due(form.hand) and not form.has_ending:  # "di plays the ace"
        raise CannotBe("which-card", "A card needs its suit, like AC or ace of clubs.")


def statements_of(form: Form, asker: Asker) -> list[st.InHand | st.Deal]:
    """In the order in which a hand goes, whatever the order in which they were said."""
    form.said = _once_each(form)
    if form.hand.rules.all_pass == "forced-pick" and (form.picker or form.groups) and not form.game:
        form.all_passed = False  # but for the one who had to pick
    rulings = [statement for statement in form.said if isinstance(statement, st.Misplay | st.Misdeal)]
    misplay = next((ruling for ruling in rulings if isinstance(ruling, st.Misplay)), None)
    if len(rulings) > 1 or (rulings and not misplay and form.remarks):
        raise NoReading  # a hand ends once
    if misplay and form.remarks:
        if any(remark.kind not in (Result.SCHNEIDER, Result.NO_TRICK) for remark in form.remarks):
            raise CannotBe(
                "unclear", f"A hand is scored by its result or by {misplay.player}'s misplay, not both."
            )
        level = outcome_in(form.remarks, form.hand.rules).level or PLAIN
        form.said[form.said.index(misplay)] = st.Misplay(misplay.player, level)
        last = bidding_of(form)
    elif form.nobody_picked or form.remarks or form.groups or form.is_tied:
        last = slots.ending(form, asker)
        has_call = any(isinstance(statement, st.Call) for statement in form.said)
        if has_call and form.hand.play.picker is None and isinstance(last[-1], st.Score):
            last.insert(0, st.Pick(last[-1].players[0]))
    else:
        last = bidding_of(form)
    if form.second is not None and not any(isinstance(s, st.AllPassScore) for s in last):
        raise NoReading
    return in_order([*form.said, *last])


def _once_each(form: Form) -> list[st.InHand | st.Deal]:
    """What can happen only once is meant once: "cy didn't follow suit, that's a renege"."""
    has_two_blitzes = form.hand.rules.blitz in ("queen-pairs", "any-pair")
    can_recur = (st.Pass, st.CardsPlayed, st.Times, *([st.Blitz] if has_two_blitzes else []))
    return [
        said for at, said in enumerate(form.said) if isinstance(said, can_recur) or said not in form.said[:at]
    ]


def in_order(statements: Sequence[st.InHand | st.Deal]) -> list[st.InHand | st.Deal]:
    deals = [statement for statement in statements if isinstance(statement, st.Deal)]
    if deals[1:]:
        dealers = list({deal.dealer for deal in deals if deal.dealer})
        sitters = tuple(dict.fromkeys(name for deal in deals for name in deal.sitters))
        others = (statement for statement in statements if not isinstance(statement, st.Deal))
        statements = [st.Deal(the_one(dealers) if dealers else None, sitters), *others]
    return sorted(statements, key=lambda s: next(n for n, kind in enumerate(_ORDER) if isinstance(s, kind)))


def deal_of(saying: Saying) -> st.Deal:
    if saying.kind is Change.DEAL:
        return st.Deal(saying.doer)
    if saying.kind is Change.OUT and saying.doers:
        return st.Deal(None, saying.doers)
    raise NoReading


def bidding_of(form: Form) -> list[st.InHand]:
    said: list[st.InHand] = []
    if form.picker:
        is_new = form.hand.play.picker != _seat(form, form.picker)
        if is_new or not (form.said or form.is_alone or form.partner):
            said.append(st.Pick(form.picker))
    if form.is_alone:
        said.append(st.Alone())
    if form.partner:
        said.append(st.Partner(form.partner))
    return said


def _seat(form: Form, name: str) -> int:
    return form.hand.deal.seat(form.people.then_called(name))


def _of_everyone(form: Form, saying: Saying) -> None:
    if (saying.who, saying.kind) in ((Who.EVERYONE, Side.PASS), (Who.NOBODY, Side.PICK)):
        form.all_passed = True
    elif saying.who is Who.NOBODY and saying.kind in (Result.WON, AllPass.WON):
        form.nobody_won, form.game = True, next(iter(saying.values.games), form.game)
    else:
        raise NoReading


def _result(form: Form, kind: Result, saying: Saying) -> None:
    side, foes = saying.doers, saying.values.names if saying.subject else ()
    of: Of = "defenders" if saying.who is Who.DEFENDERS else "names" if side else "they"
    were_defenders = any(remark.kind is Result.SET for remark in form.remarks) and not saying.is_near
    if saying.subject and saying.subject.is_we:
        of = "defenders" if any(remark.kind is Result.SET for remark in form.remarks) else "we"
    if kind is Result.SET or were_defenders or (0 < len(foes) <= 2 and len(side) not in (len(foes), 2)):
        side, of = foes, "defenders"  # it is said of those who played against the picker
    elif foes and (len(foes) <= 2 or set(foes) & set(side)):
        raise NoReading
    form.remarks.append(Remark(kind, saying.values, of))
    if side:
        form.groups.append(side)


def _side(form: Form, kind: Side, saying: Saying) -> None:
    doers, values = saying.doers, saying.values
    match kind:
        case Side.PICK if len(doers) == 2:
            form.groups.append(doers)
        case Side.PICK:
            form.learn(picker=saying.doer)
        case Side.TOGETHER:
            if len(pair := (*doers, *values.names)) != 2:
                raise NoReading
            form.groups.append(pair)
            form.is_in_any_order = bool(values.names)
        case Side.IS_PARTNER:
            form.learn(partner=saying.doer, picker=next(iter(values.names), None))
        case Side.PARTNER_OF if doers and saying.doer != form.picker:
            form.learn(partner=saying.doer, picker=values.names[0])
        case Side.PARTNERED | Side.PARTNER_OF:
            form.learn(picker=saying.doer if saying.subject and doers else None, partner=values.names[0])
        case Side.PASS:
            _passes(form, doers)
        case Side.ALL_PASS:
            form.all_passed = True
        case Side.ALONE:
            form.learn(picker=saying.doer if doers else None)
            form.is_alone = True
        case Side.CALL | Side.CALL_UNDER:
            form.learn(picker=saying.doer if doers else None)
            called, *rest = [*(card_of(ACE, suit) for suit in values.suits), *values.cards]
            form.said.append(call_of([called, *rest] if kind is Side.CALL else [called, UNDER, *rest]))


def _passes(form: Form, names: Sequence[str]) -> None:
    """As with a pick, those before have passed."""
    passed = form.hand.passes + form.said.count(st.Pass())
    for seat in sorted(_seat(form, name) for name in names) or [passed]:
        if seat < passed:
            raise CannotBe("passed-already", f"{form.hand.play.names[seat]} has passed already.")
        form.said += [st.Pass()] * (seat + 1 - passed)
        passed = seat + 1


def _all_pass(form: Form, kind: AllPass, saying: Saying) -> None:
    if kind is AllPass.SECOND:
        form.second = (saying.doer,) if saying.subject else saying.doers
        return
    if kind is AllPass.NAMED_IN and not saying.is_near:
        raise NoReading
    form.game = next(iter(saying.values.games), form.game)
    form.is_tied |= kind is AllPass.TIED
    form.all_passed |= kind is AllPass.WON
    if names := (*saying.doers, *(saying.values.names if saying.subject else ())):
        form.groups.append(names)
    if kind in (AllPass.WON, AllPass.LOST):
        form.remarks.append(Remark(Result.WON if kind is AllPass.WON else Result.LOST, Values(), "names"))


def _stakes(form: Form, kind: Stakes, saying: Saying, asker: Asker) -> None:
    if declaration := _DECLARING.get(kind):
        form.said.append(
            declaration(_declarer(form, kind, saying) or slots.whose(form, declaration.word, asker))
        )
        if kind is Stakes.CRACK and saying.subject and saying.values.names:
            form.groups.append(saying.values.names)
    elif kind is Stakes.TIMES and (times := saying.values.numbers[0]):
        if times not in LIKELY_TIMES and not asker.present:
            raise CannotBe(
                "unclear", f"{times} is an unlikely multiplier.", f"If it is meant, say: times {times}"
            )
        form.said.append(st.Times(times))
    elif kind is Stakes.BUMP and form.has_ending and not form.hand.rules.double_on_bump:
        raise CannotBe(
            "no-bump",
            "Tonight's rules have no double on the bump.",
            "To add it, say: we play double on the bump",
        )
    elif kind is Stakes.DOUBLER:
        if form.hand.doubler == form.hand.times == 1 and st.Times(2) not in form.said:
            form.said.append(st.Times(2))
    elif (
        kind is Stakes.TIMES
        or not form.has_ending
        or any(isinstance(said, DENIED.get(kind, ())) for said in form.said)
    ):
        raise NoReading


def _declarer(form: Form, kind: Stakes, saying: Saying) -> str | None:
    if len(saying.doers) == 1 and (saying.is_near or kind is Stakes.BLITZ):
        return saying.doer
    is_the_pickers = kind is Stakes.RECRACK and saying.is_near and not (saying.doers or form.partner)
    return form.picker if is_the_pickers else None  # "she cracked back"


def _cards(form: Form, kind: Cards, saying: Saying, has_pick: bool) -> None:
    cards = saying.values.cards
    match kind:
        case Cards.PLAYED | Cards.NAMED:
            is_bare = kind is Cards.NAMED and not any(isinstance(s, st.Call) for s in form.said)
            if (
                is_bare
                and has_pick
                and not form.is_alone
                and (card_is_due(form.hand) or cards[1:2] not in ((), (UNDER,)))
            ):
                raise NoReading  # they may be the blind
            _plays(form, saying.doers if saying.is_near else (), cards, is_bare=kind is Cards.NAMED)
        case Cards.CLAIM:
            form.said += (
                [st.Shows(saying.doer, cards), st.Claim(saying.doer)] if cards else [st.Claim(saying.doer)]
            )
        case Cards.CONCEDE:
            form.said.append(st.Concede(saying.doer))
        case Cards.SHOWS:
            form.said.append(st.Shows(saying.doer, cards))
        case _ if UNDER in cards or (kind is Cards.BLIND and not cards[1:]):
            raise NoReading
        case Cards.HOLDS:
            form.said.append(st.Holds(saying.doer, cards))
        case Cards.BURY | Cards.BLIND:
            form.learn(picker=saying.doer if saying.doers else None)
            form.said.append(st.Bury(cards) if kind is Cards.BURY else st.Blind(cards))


def _plays(form: Form, names: Sequence[str], cards: tuple[Card, ...], is_bare: bool) -> None:
    hand, play, said = form.hand, form.hand.play, form.said
    calls = [statement for statement in said if isinstance(statement, st.Call)]
    has_called = form.is_alone or calls
    may_be_the_under = calls and is_bare and not names and (calls[0].under or UNDER in cards[:2])
    if (has_called and cards[0] == UNDER) or may_be_the_under:
        raise NoReading
    if any(isinstance(statement, st.Knowledge | st.LayDown) for statement in said):
        raise NoReading  # they are part of the clause before
    if not card_is_due(hand) and not hand.is_over and not has_called and not form.all_passed:
        if not (names or form.picker or play.picker is not None):
            raise CannotBe("too-early", "No card is due: first say who picked, or that all passed.")
        form.learn(picker=the_one(names) if names else None)
        said.append(call_of(cards))
    elif play.finished and not names and len(cards) == 1 and UNDER not in cards:
        said.append(st.Under(cards[0]))
    else:
        last = said[-1] if said else None
        before = last.cards if isinstance(last, st.Plays) and said.pop() else ()
        due = (play.to_play + len(before)) % hand.rules.handed
        if not names or _seat(form, the_one(names)) == due:
            said.append(st.Plays(None, before + cards))
        elif play.on_table or before:
            raise CannotBe("out-of-order", f"It is {play.names[due]}'s card, not {names[0]}'s.")
        else:
            said.append(st.Trick(names[0], cards))


def _trouble(form: Form, kind: Trouble, saying: Saying, asker: Asker) -> None:
    if kind is Trouble.MISPLAY:
        told = [said.player for said in form.said if isinstance(said, st.Misplay)]
        offender = (
            the_one(saying.doers or told) if saying.doers or told else slots.whose(form, "misplay", asker)
        )
        form.said.append(st.Misplay(offender))
    elif kind is Trouble.STAND:
        form.said.append(st.Stand())
    elif kind is Trouble.MISDEAL or not _is_passed_out(form, asker):
        form.said.append(st.Misdeal())
    elif form.hand.rules.all_pass == "dealers-choice":
        form.game = "doubler"


def _is_passed_out(form: Form, asker: Asker) -> bool:
    """Of a hand that is dealt again."""
    if form.hand.rules.all_pass not in ("doubler", "redeal", "dealers-choice"):
        if form.all_passed:
            nobody_picked("redeal", form.hand)  # which says that these rules have none
        return False
    if form.hand.play.picker is None and not form.all_passed:
        text = "Dealt again because everyone passed, or was it a misdeal?"
        question = Question(text, [Choice(True, "Passed"), Choice(False, "Misdeal")])
        form.all_passed = slots.need(asker, question, "all passed, or misdeal")
    return form.all_passed
