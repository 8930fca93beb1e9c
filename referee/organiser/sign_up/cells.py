"""What one cell of a sign-up list is: a name, a heading, a title or a blank."""

import re
from typing import Literal, TypeAlias

from referee.club.sheets.headings import TOTALS
from referee.game import limits
from referee.game.words import CONTROLS, folded

Part: TypeAlias = Literal["whole", "first", "last"]

_FIRST = {"first", "firstname", "given", "forename", "vorname"}
_LAST = {"last", "lastname", "family", "surname", "nachname"}
_WHOLE = {"name", "fullname", "player", "participant", "entrant", "member", "attendee", "who", "spieler"}
_SMALL = {"your", "full", "and", "what", "please", "enter", "print", "of", "the", "i", "playing", ""}
_OTHER_HEADING = re.compile(
    r".*\bnames?\b.*|(e-?mail|(tele|cell )?phone|tel)\.?( address| number| no\.?| ?#)?( ?\(.*)?:?"
    r"|paid\??|no\.?|#|town|city|timestamp|notes?"
)
_TITLE = re.compile(
    r"\b(sign(ed)?[- ]?ups?|tournament|tourney|sheepshead|schafkopf|roster|entries|entrants|players"
    r"|participants|attendees|list|registration|club night|20[0-9][0-9])\b"
)
_WAITING, _CANCELLED = r"wait(ing)?[- ]?list(ed)?", r"cancell?ed|withdr[ae]wn?"
_AWAY = r"not (coming|attending|playing|going)|declined|regrets|dropped out|can('?t|not) (come|make it)"
_NOT_PLAYING = re.compile(
    rf"({_WAITING}|{_CANCELLED}|{_AWAY}|subs|substitutes|alternates|maybes?)( ?[-–:(].*)?"
)
_SECTION = re.compile(rf".*:|guests|members|table [0-9]+|{_NOT_PLAYING.pattern}")
_HAS_WITHDRAWN = re.compile(rf"({_CANCELLED})\b.*|({_WAITING}|{_AWAY})\W*")  # and says nothing else
_MAY_HAVE_WITHDRAWN = re.compile(rf"\b({_WAITING}|{_CANCELLED}|{_AWAY})\b|\(maybe\)")
_YES = re.compile(r"[xy✓✔☑]|yes|true|#?[1-9]")
_NO = re.compile(r"(no?|false|sorry|maybe)\b")
_ASKS_IF_COMING = re.compile(r"\b(rsvp|attend(ing)?|coming|going|playing)\b")
_LIKE_A_NOTE = re.compile(r"[A-Z].*[ (](?!della\b)[a-z]{4,}\b")  # Bring snacks; Al Fox (maybe)
_TICKS = {"yes", "no", "x", "paid", "true", "false", "n/a", "anonymous", "tbd"}
CONTACT = re.compile(r"[<(]?[^\s@<(]+@\S+|\+?\(?[0-9]{3}[0-9(). -]{4,}[0-9]\)?")
SUFFIX = r"(?i:[js]r|i+|iv)\b"
COMMA_AFTER_A_NAME = re.compile(rf"\w [^\s,]+,(?! ?{SUFFIX})")
PAID = re.compile(r"[ ,–-]+\(?(pd|paid)\b[ .$0-9]*(cash|check)?\)?$", re.IGNORECASE)
NUMBERING = re.compile(r"#?[0-9]{1,4}([.):]\s*|\s+(?=\D))(?![0-9])|[-*•·☐]\s+")
_JOINED = r"\w (and|&) \w|\w ?[+;/] ?\w"  # Al and Bo Fox; Al Fox +1
_TWO_IN_FULL = r"\w \w+, \w+ \w\w"  # not Van Dyke, Ann
_THREE = rf",.*,(?! ?{SUFFIX})"
TWO_PEOPLE = re.compile(f"{_JOINED}|{_TWO_IN_FULL}|{_THREE}")


def part_headed(text: str) -> Part | None:
    """Which part of a name it asks for. "Team name" asks for none."""
    words, aside = (_stems(some) for some in (folded(text).partition("(")[0], folded(text)))
    if not (words - _SMALL and words <= _FIRST | _LAST | _WHOLE | _SMALL):
        return None
    has_first, has_last = bool(aside & _FIRST), bool(aside & _LAST)
    if has_first == has_last:
        return "whole"
    return "first" if has_first else "last"


def _stems(text: str) -> set[str]:
    return {word.removesuffix("s") for word in re.findall(r"[^\W_]+", text)}


def is_a_heading(text: str) -> bool:
    return bool(part_headed(text) or _OTHER_HEADING.fullmatch(folded(text)))


def is_a_title(text: str) -> bool:
    return bool(_TITLE.search(folded(text)) or _SECTION.fullmatch(folded(text)))


def is_filler(text: str) -> bool:
    """A ruled line, a total, or the heading again on a second page."""
    return not any(map(str.isalnum, text)) or bool(
        TOTALS.fullmatch(folded(text).strip(":")) or part_headed(text)
    )


def without_contacts(text: str) -> str:
    """What follows a phone number or an address is set off by a comma."""
    parts = CONTACT.split(text)
    tidied = (" ".join(part.split()).strip(" ,;:-–" if parts[1:] else " ,;") for part in parts)
    return ", ".join(filter(None, tidied))


def may_be_a_name(text: str) -> bool:
    if len(text) > limits.NAME_LENGTH or CONTROLS.search(text) or not any(map(str.isalpha, text)):
        return False
    is_a_time = re.search("[0-9][:/][0-9]", text)
    return not (is_a_time or folded(text) in _TICKS or _SECTION.fullmatch(folded(text)))


def heads_those_not_playing(text: str) -> bool:
    return bool(_NOT_PLAYING.fullmatch(folded(text)))


def says_not_coming(text: str, heading: str) -> bool:
    text, heading = folded(text), folded(heading)
    if heads_those_not_playing(heading.strip("?")):
        is_marked = _YES.fullmatch(text)
    else:
        is_marked = _NO.match(text) if _ASKS_IF_COMING.search(heading) else None
    return bool(is_marked or _HAS_WITHDRAWN.fullmatch(text))


def ends_with_a_withdrawal(text: str) -> bool:
    note = "".join(re.split(r" [-–] |[(,] ?", text, maxsplit=1)[1:])
    return bool(_HAS_WITHDRAWN.fullmatch(folded(note)))


def may_not_be_coming(text: str) -> bool:
    """Only the organiser can tell "not coming, sorry" from "not coming to dinner" for sure."""
    return bool(_MAY_HAVE_WITHDRAWN.search(folded(text)))


def is_like_a_note(text: str) -> bool:
    return bool(_LIKE_A_NOTE.match(text))
