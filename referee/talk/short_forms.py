"""The record's own statements and their short forms. Position decides what a word is."""

from collections.abc import Sequence
from itertools import pairwise

from referee.evening.hand import Hand
from referee.evening.tricks import card_is_due
from referee.game.all_pass import GAMES
from referee.game.cards import UNDER, Card, cards_in, not_a_card
from referee.game.declarations import DOUBLING
from referee.game.errors import CannotBe
from referee.game.rule_names import rule_named
from referee.game.settings import sentence
from referee.game.words import did_you_mean, present, quoted
from referee.judge.sides import side_face_up
from referee.record import statement as st
from referee.record.reader import read_after, read_tokens
from referee.record.tokens import Line, Token
from referee.table.names import starting_with

OWN_WORDS = ("undo", "redo", "fix", "drop", "sheet", "settle", "dispute", "help", "quit")

_KEYWORDS = st.KEYWORDS - st.NOT_TYPED
_LEVELS = {"s": "schneider", "n": "no-trick"}
_OUTCOMES = {
    result[0] + letter: present(result, _LEVELS.get(letter))
    for result in ("won", "lost")
    for letter in ("", *_LEVELS)
}


def statements_in(line: Line, hand: Hand) -> list[st.Statement]:
    """`hand` is the one that is open or about to be dealt. Names are left as they were typed."""
    tokens, word, cards = line.tokens, line.keys[0], only_cards(line.tokens)
    if cards and card_is_due(hand) and not _names_the_under(cards, hand):
        return [st.Plays(None, cards)]
    if word == "score" and tokens[1:] and tokens[1].key not in GAMES:
        return _score(tokens[1:])
    is_name = word in st.LATER_KEYWORDS and starting_with(word, hand.deal.seating.names)
    if word in _KEYWORDS and not is_name:
        if isinstance(statement := read_tokens(line.text, tokens), st.SetRule):
            rule_named(statement.key)  # or else it is talk: "set the stake to a dime"
        return [statement]
    if word in (*GAMES, "doubler", "redeal"):
        if (
            line.keys[2:3] == ["second"]
            and line.keys[3:4] != [":"]
            and not starting_with("second", hand.play.names)
        ):
            tokens = [*tokens[:3], Token(":", ":"), *tokens[3:]]
        return [read_after("score", line.text, tokens)] if tokens[1:] else [*nobody_picked(word, hand)]
    if word == "out":
        return [read_after("deal", line.text, tokens)]
    return _by_position(tokens, cards, hand)


def only_cards(tokens: Sequence[Token]) -> tuple[Card, ...]:
    found = [cards_in(token.key.replace(",", "")) for token in tokens]
    return tuple(card for cards in found for card in cards) if all(found) else ()


def _names_the_under(cards: tuple[Card, ...], hand: Hand) -> bool:
    """`under 9D` tells the under's face, except when it is the picker who is to play it."""
    play = hand.play
    can_play_it = play.to_play == play.picker and not play.played >> UNDER
    return len(cards) == 2 and cards[0] == UNDER and not can_play_it


def _by_position(tokens: Sequence[Token], cards: tuple[Card, ...], hand: Hand) -> list[st.Statement]:
    play, first = hand.play, tokens[0]
    names = hand.deal.seating.names_present
    is_name = bool(starting_with(first.text, hand.deal.seating.names))
    if play.picker is not None and play.needs_call and not hand.is_over and (cards or first.key == "-"):
        return [_call(tokens)]
    if cards and hand.cards_are_done and not hand.scored and (play.lay_down or play.under):
        return [read_after("under", "", tokens) if play.finished else st.Plays(None, cards)]
    if not is_name and first.key.isdigit() and (side := public_side(hand)):
        picker, partner, *_ = [*(Token(name, "") for name in side), _ALONE]
        return _score([picker, partner, *tokens])
    if is_name and hand.rules.partner == "none" and _is_outcome(tokens[1:]) and not _is_outcome(tokens[2:]):
        return _score([first, _ALONE, *tokens[1:]])
    if card_is_due(hand) and not _is_outcome(tokens[2:]) and not _meant_word(first):
        raise _bad_card(tokens, hand)
    if not is_name and names:
        advice = _meant_word(first) or did_you_mean(first.text, names)
        if cards:
            advice = " No card is due: first say who picked, or type pass all."
        raise CannotBe("unknown-name", f"{quoted(first.text)} is not a player or a word that I know.{advice}")
    if len(tokens) > 2 and not only_cards(tokens[1:]):
        if not _is_outcome(tokens[2:]):
            raise _not_a_hand(f"{quoted(tokens[2].text)} is not a count, or w or l.")
        return _score(tokens)
    if len(tokens) == 2 and tokens[1].key not in ("-", "alone") and not only_cards(tokens[1:]):
        raise _not_a_hand(f"Two words are a pick and a call, and {quoted(tokens[1].text)} is not a card.")
    return [read_after("pick", "", tokens[:1]), *([_call(tokens[1:])] if tokens[1:] else [])]


_ALONE = Token("alone", "alone")


def _not_a_hand(problem: str) -> CannotBe:
    return CannotBe("bad-statement", f"{problem} A whole hand is picker, partner and points, like b d 72.")


def _is_outcome(tokens: Sequence[Token]) -> bool:
    return bool(tokens) and (
        tokens[0].key.isdigit() or tokens[0].key in (*_OUTCOMES, "won", "lost", "against")
    )


def _meant_word(token: Token) -> str:
    is_word = len(token.key) > 2 and not cards_in(token.key)
    return did_you_mean(token.key, (*OWN_WORDS, *_KEYWORDS, "leaster")) if is_word else ""


def public_side(hand: Hand) -> tuple[str, ...]:
    play = hand.play
    alone = play.picker is not None and (play.alone or hand.rules.partner == "none")
    return tuple(play.names[seat] for seat in ((play.picker or 0,) if alone else side_face_up(play) or ()))


def _call(tokens: Sequence[Token]) -> st.Statement:
    return (
        st.Alone() if len(tokens) == 1 and tokens[0].key in ("-", "alone") else read_after("call", "", tokens)
    )


def _bad_card(tokens: Sequence[Token], hand: Hand) -> CannotBe:
    seat, names = hand.play.to_play, hand.play.names
    for token in tokens:
        # In cards run together, point at the first that is wrong.
        good = max((n for n in range(len(token.key) + 1) if not n or cards_in(token.key[:n])), default=0)
        seat += len(cards_in(token.key[:good]))
        if good < len(token.key) or not token.key:
            return not_a_card(token.key[good : good + 2] if good else token.text, names[seat % len(names)])
    return CannotBe("no-under", "The under can only be played in the picker's turn.")


def _score(tokens: Sequence[Token]) -> list[st.Statement]:
    """Picker, partner and outcome, and then any cracks, blitzes and multipliers."""
    starts = [place for place, token in enumerate(tokens) if place > 2 and token.key in (*DOUBLING, "times")]
    words, *extras = (tokens[start:end] for start, end in pairwise([0, *starts, len(tokens)]))
    score = [words[0], *(_ALONE if token.key == "-" else token for token in words[1:2])]
    for place, token in enumerate(words[2:]):
        full = [_LEVELS[token.key]] if place and token.key in _LEVELS else _OUTCOMES.get(token.key, ())
        score += [Token(word, word) for word in full] or [token]
    return [*(read_tokens("", extra) for extra in extras), read_after("score", "", score)]


def nobody_picked(game: str, hand: Hand) -> list[st.InHand]:
    rules = hand.rules
    chosen = rules.all_pass == "dealers-choice" and game in ("leaster", "doubler")
    if game != rules.all_pass and not chosen:
        usual = sentence("all_pass", rules.all_pass)
        raise CannotBe("other-game", f"There is no {game} under these rules. {usual}")
    passed: list[st.InHand] = [] if chosen and hand.play.all_passed else [st.Pass(everyone=True)]
    return [*passed, st.ChooseGame(game)] if chosen else passed
