"""From what is typed at the prompt to statements. Position decides what a word is."""

from collections.abc import Sequence
from itertools import pairwise

from referee.evening.hand import Hand
from referee.evening.tricks import card_is_due
from referee.game.all_pass import GAMES
from referee.game.cards import UNDER, Card, cards_in, not_a_card, spelled
from referee.game.declarations import DOUBLING
from referee.game.errors import CannotBe
from referee.game.settings import sentence
from referee.game.words import did_you_mean, quoted
from referee.judge.sides import side_face_up
from referee.prompt.names import starting_with
from referee.record.reader import read_strictly
from referee.record.statement import KEYWORDS, Statement
from referee.record.tokens import Token, split
from referee.record.writer import written_name

OWN_WORDS = ("undo", "redo", "fix", "drop", "sheet", "settle", "dispute", "help", "quit")
CARDS = "plays"  # bare cards; they are stored in a `trick` line, or in `plays` if that cannot be

_OUTCOMES = {
    "w": "won",
    "ws": "won schneider",
    "wn": "won no-trick",
    "l": "lost",
    "ls": "lost schneider",
    "ln": "lost no-trick",
}
_LEVELS = {"s": "schneider", "n": "no-trick"}


def statements_in(text: str, hand: Hand) -> list[Statement]:
    """`hand` is the one that is open or about to be dealt. Names are left as they were typed."""
    tokens = split(text)
    word = tokens[0].key
    cards = only_cards(tokens)
    if cards and card_is_due(hand) and not _names_the_under(cards, hand):
        return [Statement(CARDS, cards=cards)]
    if word == "score" and tokens[1:] and tokens[1].key not in GAMES:
        return _score(tokens[1:])
    if word in KEYWORDS:
        return [read_strictly(text)]
    if word in (*GAMES, "doubler", "redeal"):
        return _nobody_picked(tokens, hand)
    if word == "out":
        return [read_strictly(f"deal {text}")]
    return _by_position(tokens, cards, hand)


def only_cards(tokens: Sequence[Token]) -> tuple[Card, ...]:
    found = [cards_in(token.key.replace(",", "")) for token in tokens]
    return tuple(card for cards in found for card in cards) if all(found) else ()


def _names_the_under(cards: tuple[Card, ...], hand: Hand) -> bool:
    """`under 9D` tells the under's face, except when it is the picker who is to play it."""
    play = hand.play
    can_play_it = play.to_play == play.picker and not play.played >> UNDER
    return len(cards) == 2 and cards[0] == UNDER and not can_play_it


def _typed(tokens: Sequence[Token]) -> str:
    return " ".join(token.as_typed for token in tokens)


def _by_position(tokens: list[Token], cards: tuple[Card, ...], hand: Hand) -> list[Statement]:
    play, first = hand.play, tokens[0]
    names = hand.deal.seating.names_present
    is_name = bool(starting_with(first.text, hand.deal.seating.names))
    if play.picker is not None and play.needs_call and not hand.is_over and (cards or first.key == "-"):
        return [_call(tokens)]
    if cards and hand.cards_are_done and not hand.scored and (hand.play.lay_down or play.under):
        return [_after_the_cards(cards, hand)]
    if not is_name and first.key.isdigit() and (side := _public_side(hand)):
        return _score([*split(side), *tokens])
    if is_name and hand.rules.partner == "none" and _is_outcome(tokens[1:]) and not _is_outcome(tokens[2:]):
        return _score([first, *split("-"), *tokens[1:]])
    if card_is_due(hand) and not _is_outcome(tokens[2:]) and not _meant_word(first):
        raise _bad_card(tokens, hand)
    if not is_name and names:
        advice = _meant_word(first) or did_you_mean(first.text, names)
        if cards:
            advice = " No card is due: first say who picked, or type pass all."
        raise CannotBe("unknown-name", f"{quoted(first.text)} is not a player or a word that I know.{advice}")
    if len(tokens) > 2 and not only_cards(tokens[1:]):
        if not _is_outcome(tokens[2:]):
            problem = f"{quoted(tokens[2].text)} is not a count, or w or l."
            raise CannotBe(
                "bad-statement", f"{problem} A whole hand is picker, partner and points, like b d 72."
            )
        return _score(tokens)
    if len(tokens) == 2 and tokens[1].key not in ("-", "alone") and not only_cards(tokens[1:]):
        raise CannotBe(
            "bad-statement",
            f"Two words are a pick and a call, and {quoted(tokens[1].text)} is not a card. A whole hand is "
            "three: picker, partner (or - for alone), and points.",
        )
    return [read_strictly(f"pick {first.as_typed}"), *([_call(tokens[1:])] if tokens[1:] else [])]


def _is_outcome(tokens: Sequence[Token]) -> bool:
    return bool(tokens) and (
        tokens[0].key.isdigit() or tokens[0].key in (*_OUTCOMES, "won", "lost", "against")
    )


def _meant_word(token: Token) -> str:
    is_word = len(token.key) > 2 and not cards_in(token.key)
    return did_you_mean(token.key, (*OWN_WORDS, *KEYWORDS, "leaster"), 0.7) if is_word else ""


def _after_the_cards(cards: tuple[Card, ...], hand: Hand) -> Statement:
    if hand.play.finished:
        return read_strictly(f"under {spelled(cards)}")
    return Statement(CARDS, cards=cards)


def _public_side(hand: Hand) -> str:
    play = hand.play
    alone = play.picker is not None and (play.alone or hand.rules.partner == "none")
    side = (play.picker or 0,) if alone else side_face_up(play) or ()
    return " ".join([*(written_name(play.names[seat]) for seat in side), *["alone"] * (len(side) == 1)])


def _call(tokens: Sequence[Token]) -> Statement:
    if len(tokens) == 1 and tokens[0].key in ("-", "alone"):
        return Statement("alone")
    return read_strictly(f"call {_typed(tokens)}")


def _bad_card(tokens: Sequence[Token], hand: Hand) -> CannotBe:
    seat, names = hand.play.to_play, hand.play.names
    for token in tokens:
        # In cards run together, point at the first that is wrong.
        good = max((n for n in range(len(token.key) + 1) if not n or cards_in(token.key[:n])), default=0)
        seat += len(cards_in(token.key[:good]))
        if good < len(token.key) or not token.key:
            return not_a_card(token.key[good : good + 2] if good else token.text, names[seat % len(names)])
    return CannotBe("no-under", "The under can only be played in the picker's turn.")


def _score(tokens: Sequence[Token]) -> list[Statement]:
    """Picker, partner and outcome, and then any cracks, blitzes and multipliers."""
    starts = [place for place, token in enumerate(tokens) if place > 2 and token.key in (*DOUBLING, "times")]
    words, *extras = (tokens[start:end] for start, end in pairwise([0, *starts, len(tokens)]))
    side = [token.as_typed for token in words[:2]]
    if words[1:] and words[1].key == "-":
        side[1] = "alone"
    outcome = [(_LEVELS if place else _OUTCOMES).get(t.key, t.as_typed) for place, t in enumerate(words[2:])]
    return [
        *(read_strictly(_typed(extra)) for extra in extras),
        read_strictly(" ".join(["score", *side, *outcome])),
    ]


def _nobody_picked(tokens: Sequence[Token], hand: Hand) -> list[Statement]:
    game, rules = tokens[0].key, hand.rules
    if tokens[1:]:
        return [read_strictly(f"score {_typed(tokens)}")]
    chosen = rules.all_pass == "dealers-choice" and game in ("leaster", "doubler")
    if game != rules.all_pass and not chosen:
        raise CannotBe(
            "other-game", f"There is no {game} under these rules. {sentence('all_pass', rules.all_pass)}"
        )
    passed = [] if chosen and hand.play.all_passed else [Statement("pass", terms=("all",))]
    return passed + [Statement("choose", terms=(game,))] * chosen
