"""Which part of a line tells of cards that are not face up. The scorekeeper is playing too."""

import re
from collections.abc import Sequence
from difflib import get_close_matches
from functools import lru_cache

from referee.evening.hand import Hand
from referee.evening.tricks import card_is_due
from referee.game.cards import cards_in
from referee.game.errors import CannotBe
from referee.game.words import folded

_PRIVATE_WORDS = ("holds", "blind", "bury", "partner")
_OTHER_FORMS = ("hold", "held", "holding", "buried", "buries", "burried", "burying")
_AFTER_A_CARD = r"(?<=[akqjt9870][cshd♣♠♥♦])under"
_WORD = re.compile(rf"holds|blind|bury|{_AFTER_A_CARD}|[^\W\d]+?(?={_AFTER_A_CARD}|(?![^\W\d]))")
# These are private only before cards, since a result may follow them too.
_BEFORE_CARDS = re.compile(
    r"\b(pick\w* (it )?up|discard\w*|puts? (down|away)|thr[eo]ws? away|f(ind|ound)s?|was dealt|got)\b"
    r"(?=\W+(the )?((10|[akqjt987])[cshd♣♠♥♦](?![eior]|at)"
    r"|(ace|ten|king|queen|jack|nine|eight|seven|10|[987]) (of|club|spade|heart|diamond)))"
)
_A_CARD = re.compile(
    r"""[♣♠♥♦] | \b(club|spade|heart|diamond)s?\b
    | \b(?!as\s+[a-z]{3})(10|[akqjt987])\s?[cshd](\b|10|[akqjt987]([cshd]|$))  # but not "as partner"
    | \b(ace|ten|king|queen|jack|nine|eight|seven|10|[987])s?(\s+of)?(\s+\w*)?$  # half typed, as is the next
    | \b(ac?|te?|ki?n?|qu?e?e?|ja?c?|nin?|eig?h?|sev?e?|1)\s*$""",
    re.VERBOSE,
)
# What comes before or after a private word where it tells of no card: "got buried", "held them to 20".
_HARMLESS_BEFORE = re.compile(r"\b(got|get|gets|were|the|his|her|their|you|leaster)$")
_HARMLESS_AFTER = re.compile(r"\W*(on|up|your|them|em|us|him|the (other|defen)\w*|goes|counts)\b")
_SUITS = ("club", "spade", "heart", "diamond")
_A_RESULT = re.compile(r" ([2-9]\d|1\d\d|won|lost|[wl][sn]?)\b")
_IN_A_SENTENCE = re.compile(r"\b(was|is|as|a|no|pick(ed|s|er)?|won|lost)\b|'s")
_NEVER_PRIVATE = re.compile(r"\W*(set|rules|help|join|leave|rename|players|trick|plays|shows)\b")
_QUOTING = (
    "not-a-card",
    "not-in-pack",
    "unknown-name",
    "ambiguous-name",
    "bad-statement",
    "sitting-out",
    "unclear",
)
_UNREADABLE = (
    "That looks like a private line, but a word or name in it does not fit. Type it again, starting with "
    "holds, blind, bury, under or partner."
)


def private_from(text: str, takes_cards: bool = False, names: Sequence[str] = ()) -> int | None:
    """Where the private part of a line begins, even of a line that is half typed."""
    # Letter by letter, so that places in the two texts stay the same.
    plain = "".join((folded(letter) or " ")[0] for letter in text)
    if _NEVER_PRIVATE.match(plain):
        return None
    starts = [
        _first_private_word(plain, takes_cards, names),
        (found := _BEFORE_CARDS.search(plain)) and found.end(),
    ]
    return min((start for start in starts if start is not None), default=None)


def _first_private_word(plain: str, takes_cards: bool, names: Sequence[str]) -> int | None:
    for match in _WORD.finditer(plain):
        word, before = match[0], plain[: match.start()].strip()
        rest = plain[match.end() :]
        if word == "under":
            is_played = "trick" in before or (
                takes_cards and before and not before.startswith(("fix", "call"))
            )
            is_private = not is_played
        else:
            is_private = _is_private(word, before, rest, names)
        if is_private:
            return match.end() if rest.strip() else None
    return None


def _is_private(word: str, before: str, rest: str, names: Sequence[str]) -> bool:
    """Such words come up in results and rules too, where nothing that follows them is hidden."""
    meant, following = _meant(word), re.findall(r"[^\s,]+", rest)
    is_first = not before or before.startswith("fix")
    is_name = any(folded(name).startswith(word) for name in names) and word not in _PRIVATE_WORDS
    if not meant or is_name:
        return False
    if word not in (*_PRIVATE_WORDS, *_OTHER_FORMS) and _A_RESULT.search(rest):
        return False  # Holda or Burty, who is not at the table
    if meant == "partner":  # in the middle of a sentence, the partner is part of a result
        names_one = any(folded(name).startswith(start) for name in names for start in following[:2])
        leads_the_line = is_first or (len(before.split()) <= 3 and not _IN_A_SENTENCE.search(before))
        return leads_the_line and (names_one or len(following) <= 2) and "jack" not in before
    is_told = re.match(r"\s+(was|were|is|had|has)\b", rest)  # "the blind was"
    is_harmless = _HARMLESS_AFTER.match(rest) or (_HARMLESS_BEFORE.search(before) and not is_told)
    return not is_harmless or bool(_A_CARD.search(rest))


@lru_cache(maxsize=256)
def _meant(word: str) -> str | None:
    """A private word that is mistyped must hide its line all the same."""
    alike = [private for private in _PRIVATE_WORDS if private[0] == word[0]]
    return word if word in _OTHER_FORMS else next(iter(get_close_matches(word, alike, cutoff=0.8)), None)


def masked(
    text: str, takes_cards: bool = False, under_is_due: bool = False, names: Sequence[str] = ()
) -> str:
    """As it is shown while it is typed."""
    start = 0 if under_is_due and cards_in(text.strip()) else private_from(text, takes_cards, names)
    return text if start is None else text[:start] + re.sub(r"\S", "*", text[start:])


def may_tell_a_secret(text: str, hand: Hand) -> bool:
    """Between hands a partner or a bury is no secret, since it is the last hand's. Cards always are."""
    start = private_from(text, card_is_due(hand), hand.deal.seating.names)
    if start is None:
        return False
    is_in_play = hand.play.picker is not None or bool(hand.play.turns)
    is_a_statement = len(text[:start].split()) == 1 or folded(text).startswith("fix")
    return is_in_play or is_a_statement or bool(_A_CARD.search(folded(text[start:])))


def fit_to_show(error: CannotBe, text: str, hand: Hand) -> CannotBe:
    """The refusal of a private line must not repeat any of it."""
    return (
        CannotBe(error.code, _UNREADABLE)
        if error.code in _QUOTING and may_tell_a_secret(text, hand)
        else error
    )


def public_line(text: str) -> str:
    """As it is shown later, with no hint of the private part's length."""
    start = private_from(text)
    return text.strip() if start is None else f"{text[:start].strip()} (private)"


def is_face_down(text: str) -> bool:
    """Whether a line may name played cards, which are turned over and so stay out of the history."""
    words = re.split(r"[\s,:]+", folded(text))
    is_pick_and_call = len(words) == 2 and len(cards_in(words[1])) == 1 and len(words[0]) == 1
    return not is_pick_and_call and any(cards_in(word) or word.rstrip("s.") in _SUITS for word in words)
