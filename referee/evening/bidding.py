"""What is said before the first card: passes, the pick, the call, cracks and other multipliers."""

from referee.evening.hand import Hand
from referee.evening.knowledge import under
from referee.game.contract import contract_for
from referee.game.errors import CannotBe
from referee.game.play import Said
from referee.game.rules import CRACKS
from referee.game.settings import sentence
from referee.record import statement as st


def passes(hand: Hand, everyone: bool, line: int) -> Hand:
    _check_pick_is_open(hand)
    rules = hand.rules
    hand = hand._replace(passes=rules.handed if everyone else hand.passes + 1)
    if hand.passes < rules.handed:
        return hand
    said = (Said("pass", rules.handed - 1, line),) if rules.all_pass == "forced-pick" else ()
    game = None if rules.all_pass == "dealers-choice" else rules.all_pass
    return hand._replace(game=game).with_play(all_passed=True, said=hand.play.said + said)


def pick(hand: Hand, name: str) -> Hand:
    _check_pick_is_open(hand)
    seat = hand.deal.seat(name)
    if seat < hand.passes:
        raise CannotBe("passed-already", f"{hand.play.names[seat]} has passed already, and cannot pick.")
    return hand.with_play(picker=seat)


def _check_pick_is_open(hand: Hand) -> None:
    play = hand.play
    if hand.rules.partner == "queens":
        raise CannotBe("no-picking", "Nobody picks or passes when the black queens are partners.")
    if play.picker is not None:
        advice = " To begin the next hand, put deal first." * bool(play.turns)
        raise CannotBe(
            "picked-already", f"{play.names[play.picker]} has picked already in this hand.{advice}"
        )
    if play.all_passed:
        raise CannotBe("passed-already", "Everyone has passed already in this hand.")


def call(hand: Hand, call: st.Call, line: int) -> Hand:
    picker = _picker_to_call(hand)
    hand.rules.deck.check_has([call.card])
    said = (*hand.play.said, Said("call", picker, line))
    hand = hand.with_play(
        contract=contract_for(hand.rules, call.card, call.under), under=call.under, said=said
    )
    return hand if call.face is None else under(hand, call.face)


def alone(hand: Hand) -> Hand:
    _picker_to_call(hand)
    return hand.with_play(alone=True)


def _picker_to_call(hand: Hand) -> int:
    play = hand.play
    if play.picker is None:
        raise CannotBe("no-picker", "Only a picker calls or goes alone, and nobody has picked.")
    if play.alone or play.contract.called is not None:
        raise CannotBe("called-already", f"{play.names[play.picker]} has called or gone alone already.")
    _check_before_first_card(hand, "The call")
    return play.picker


def choose_game(hand: Hand, game: str) -> Hand:
    if hand.rules.all_pass != "dealers-choice" or hand.game or not hand.play.all_passed:
        message = "The dealer chooses once, after all have passed, and only under all_pass dealers-choice."
        raise CannotBe("no-choice", message)
    return hand._replace(game=game)


def choose_trick(hand: Hand, number: int) -> Hand:
    rules = hand.rules
    if rules.leaster_blind != "named-trick" or hand.blind_trick or not hand.play.all_passed:
        message = "A trick is named once, after all have passed, and only under leaster_blind named-trick."
        raise CannotBe("no-choice", message)
    if number > rules.tricks:
        raise CannotBe("no-such-trick", f"A hand has only {rules.tricks} tricks.")
    _check_before_first_card(hand, "Naming the blind's trick")
    return hand._replace(blind_trick=number, game=hand.game or "leaster")


def nobody_picked(hand: Hand, game: str, line: int) -> Hand:
    """The hand as an all-pass game, which a `score` line says that it was."""
    if not hand.play.all_passed:
        hand = passes(hand, True, line)
    if game != (hand.game or "leaster"):
        usual = sentence("all_pass", hand.rules.all_pass)
        raise CannotBe("other-game", f"There is no {game} under these rules. {usual}")
    return hand._replace(game=game)


def declare(hand: Hand, declaration: st.Declaration, line: int) -> Hand:
    word, seat = declaration.word, hand.deal.seat(declaration.player)
    _check_before_first_card(hand, f"The {word}")
    if word in hand.rules.cracks:
        so_far = sum(said.word in hand.rules.cracks for said in hand.play.said)
        if CRACKS.index(word) < so_far:
            raise CannotBe("out-of-order", f"This hand has had its {word} already.")
        if CRACKS.index(word) > so_far:
            raise CannotBe(
                "out-of-order", f"A {word} answers a {CRACKS[CRACKS.index(word) - 1]}, and there is none."
            )
    return hand.with_play(said=(*hand.play.said, Said(word, seat, line)))


def times(hand: Hand, number: int) -> Hand:
    _check_before_first_card(hand, "A multiplier")
    return hand._replace(times=hand.times * number)


def _check_before_first_card(hand: Hand, what: str) -> None:
    if hand.play.turns:
        raise CannotBe("too-late", f"{what} must come before the first card.")
