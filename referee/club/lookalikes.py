"""Names that may be one person's. They are pointed out, and never joined unasked."""

import re
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Sequence
from itertools import combinations

from referee.club.doubts import Doubt, Setting, Way
from referee.club.night import Night, Place
from referee.club.people import People
from referee.game.errors import CannotBe
from referee.game.words import counted, did_you_mean, folded, is_one_letter_off, nearest, quoted, unaccented

_LONG = 7  # letters. Shorter names, such as Mark and Mary, are often one letter apart
_TELLS_APART = re.compile(r"[0-9]+|\b(?:\w|jr|sr|ii|iii|iv)\b")  # added on purpose, as in Mike B and Mike K
_MOST = 50


def lookalikes(nights: Sequence[Night], people: People, different: Iterable[Collection[str]]) -> list[Doubt]:
    """Names that never share an evening, and are one slip apart or were mended from one to the other."""
    evenings = defaultdict[str, set[int]](set)
    for number, night in enumerate(nights):
        for name in night.present:
            evenings[name].add(number)
    renamed = (pair for pair in _renamed(nights, people) if evenings.keys() >= {*pair})
    settled = {frozenset(pair) for names in different for pair in combinations(map(people.known, names), 2)}
    doubts: list[Doubt] = []
    for pair in (*renamed, *_one_slip_apart(evenings)):
        one, other = pair
        if frozenset(pair) not in settled and evenings[one].isdisjoint(evenings[other]):
            settled.add(frozenset(pair))
            rare, usual = sorted(pair, key=lambda name: len(evenings[name]))
            doubts.append(_one_or_two(rare, usual, len(evenings[rare]), len(evenings[usual])))
        if len(doubts) == _MOST:
            break
    return doubts


def _renamed(nights: Sequence[Night], people: People) -> list[tuple[str, str]]:
    """Each name that an event has mended, and what it is now."""
    return [(people.known(old), people.known(new)) for night in nights for old, new in night.formerly.items()]


def _one_slip_apart(names: Iterable[str]) -> Iterator[tuple[str, str]]:
    """Two such names are the same once each has lost at most one letter, so not all need be compared."""
    shortened = defaultdict[object, list[str]](list)
    for name in names:
        if len(plain := unaccented(name)) >= _LONG - 1:
            marks = tuple(_TELLS_APART.findall(plain))
            for rest in sorted({plain[:n] + plain[n + 1 :] for n in range(len(plain) + 1)}):
                yield from ((name, other) for other in shortened[rest, marks] if _is_a_slip(name, other))
                shortened[rest, marks].append(name)


def _is_a_slip(name: str, other: str) -> bool:
    return max(len(name), len(other)) >= _LONG and is_one_letter_off(unaccented(name), unaccented(other))


def _one_or_two(rare: str, usual: str, few: int, many: int) -> Doubt:
    seen = f"{usual} played {counted(many, 'evening')} and {rare} {few}, never the same one."
    message = (
        f"{seen} They are counted as two people. If they are one, give --same {quoted(f'{rare}={usual}')}. "
        f"If they are two, write in season.yaml: different: [[{usual}, {rare}]]"
    )
    ways = [
        Way("1", f"One person, called {usual}", Setting("same", (rare, usual))),
        Way("2", f"One person, called {rare}", Setting("same", (usual, rare))),
        Way("two", "Two people", Setting("different", (usual, rare))),
    ]
    return Doubt("similar-names", message, f"{seen} Are they one person?", ways)


def joined_at_one_table(nights: Iterable[Night], people: People) -> list[Doubt]:
    """`nights` have the names as they were written. Such a join may be meant, so it is not asked about."""
    found: dict[str, Doubt] = {}
    for night in nights:
        first: dict[str, str] = {}
        for name in night.present:
            other = first.setdefault(people.known(name), name)
            if folded(other) != folded(name):
                message = f"{other} and {name} are counted as one person, but both played in {night.place}."
                found.setdefault(name, Doubt("same-evening", message, "", ()))
    return list(found.values())


def stranger(
    name: str, place: Place, nights: Sequence[Night], people: People, players: Collection[str]
) -> Doubt:
    """A name in a payment that is no player's, as it is after a `rename`."""
    renamed = (new for old, new in _renamed(nights, people) if old == name)
    likely = [one for one in dict.fromkeys([*renamed, *nearest(name, players)]) if one in players]

    def read(typed: str) -> Setting:
        for player in players:
            if folded(player) == folded(typed):
                return Setting("same", (name, player))
        raise CannotBe("unknown-name", f"{quoted(typed)} is no player here.{did_you_mean(typed, players)}")

    who = likely[0] if likely else "NAME"
    message = f"If that is another name for {who}, give --same {quoted(f'{name}={who}')}."
    question = (
        f"{place} has a payment by or to {name}, who played in no evening. Nobody is billed until that "
        "is cleared up. Who is it? You may type any player's name."
    )
    ways = [Way(str(n), one, Setting("same", (name, one))) for n, one in enumerate(likely, 1)]
    return Doubt("unknown-name", message, question, ways, read)
