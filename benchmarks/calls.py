"""Work inside one process: the judge, the solver, and a line at the prompt."""

import time
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from random import Random
from statistics import median
from unittest.mock import patch

from benchmarks.records import HEADING, open_play, played_hand
from referee.evening.replay import replay, rules_beside
from referee.game.cards import UNDER, as_set
from referee.game.play import Known, Play, Said
from referee.house.loader import load_house
from referee.judge.claims import verdict_on_claim
from referee.judge.review import hindsight
from referee.judge.verdict import Moment, judge
from referee.table.replies import Saved
from referee.table.table import Table
from referee.talk.typed import Typed
from referee.views.layout import SCREEN
from referee.views.live.echo import told
from referee.views.live.panel import panel

_HANDS = 200
_TALK = (
    *("bo and di won 72", "bo picked, di was partner, they got 72", "bo went alone and won with 95"),
    *(
        "cy cracked",
        "cy won the leaster",
        "ed paid bo 50 cents",
        "cy not di",
        "ok so bo and di barely won 62",
    ),
)
_CHATTER = (
    "holy cow, bo and di ran the table",
    "well, cy picked on four little trump, dragged ed along, and they only scraped up 22",
    "ann says that whoever misplays should just pay everybody one, and we all agreed",
)


def _milliseconds(work: Callable[[], object]) -> float:
    start = time.perf_counter()
    work()
    return 1000 * (time.perf_counter() - start)


def _played(lines: list[str]) -> Play | None:
    hand = replay([*HEADING, *lines], rules_beside(Path()), keep_cards=True).hands[0].hand
    return hand.play if hand else None


def judging(folder: Path) -> Iterator[str]:
    """Every card of legal hands, and of as many again with two of one player's cards swapped."""
    random, legal, faulty = Random(2), [], []
    for _ in range(_HANDS):
        lines = played_hand(random, 4)[0]
        play = _played([line for line in lines if not line.startswith("under")])
        assert play
        legal += _times_to_first_proof(play)
        one, other = random.sample([n for n, turn in enumerate(play.turns) if turn.seat == 0], 2)
        cards = {one: play.turns[other].card, other: play.turns[one].card}
        swapped = play.rewound(0)
        for index, turn in enumerate(play.turns):
            swapped = swapped.with_card(turn.seat, cards.get(index, turn.card), turn.line)
        faulty += _times_to_first_proof(swapped)
    times = legal + faulty
    yield f"judge, a card ({len(times):,} cards): median {median(times):.3f} ms, worst {max(times):.1f} ms"


def _times_to_first_proof(play: Play) -> list[float]:
    history, times = [Moment(0, play.rewound(0))], []
    for cards, turn in enumerate(play.turns, 1):
        history.append(Moment(turn.line, play.rewound(cards)))
        start = time.perf_counter()
        findings = judge(history)
        times.append(1000 * (time.perf_counter() - start))
        if findings:
            break
    return times


def reviewing(folder: Path) -> Iterator[str]:
    random = Random(3)
    plays = filter(None, (_played(played_hand(random, 4, picked=True)[0]) for _ in range(_HANDS)))
    times = [_milliseconds(partial(hindsight, play)) / 1000 for play in plays]
    yield f"review, a hand ({len(times)} hands): median {median(times):.2f} s, worst {max(times):.1f} s"


def reviewing_long_hands(folder: Path) -> Iterator[str]:
    for preset in ("four-handed-queens", "three-handed"):
        random, rules = Random(5), load_house(preset).rules
        times = [_milliseconds(partial(hindsight, open_play(random, rules))) / 1000 for _ in range(20)]
        cost = f"{sum(times):.1f} s in all, median {median(times):.2f} s, worst {max(times):.1f} s"
        yield f"review, 20 hands of {rules.tricks} cards each: {cost}"


def claiming(folder: Path) -> Iterator[str]:
    """From any card of a hand, by the picker and by whoever is to play, with only their cards shown."""
    random, times, good, unproved = Random(6), [], 0, 0
    for _ in range(5 * _HANDS):
        whole = played_hand(random, 4, picked=True)[1]
        play = whole.rewound(random.randrange(len(whole.turns) - 4))
        for seat in {play.picker or 0, play.to_play}:
            cards = as_set(turn.card for turn in whole.turns if turn.seat == seat and turn.card != UNDER)
            claim = play._replace(known=Known(shown=((seat, cards),)), lay_down=Said("claim", seat, 0))
            times.append(_milliseconds(partial(verdict_on_claim, claim)))
            verdict = verdict_on_claim(claim)
            assert verdict
            good, unproved = good + verdict.is_good, unproved + (not verdict.is_certain)
    cost = f"median {median(times):.1f} ms, worst {max(times):.0f} ms"
    yield f"a claim ({len(times):,}, of which {good} good and {unproved} unproved): {cost}"


def prompting(folder: Path) -> Iterator[str]:
    """The lines of one hand, entered and undone again and again, early and late in an evening."""
    random, tables = Random(4), []
    typed = played_hand(random, 4, picked=True)[0]
    for hands in (0, 199):
        tables.append(table := Table(folder / f"prompt-{hands}.sheep"))
        for line in [*HEADING, *(line for _ in range(hands) for line in played_hand(random, 4)[0])]:
            _enter(table, line)
    whole: tuple[list[float], ...] = ([], [])
    own: tuple[list[float], ...] = ([], [])
    for _ in range(20):
        for table, with_disk, without in zip(tables, whole, own, strict=True):
            for line in typed:
                took, on_disk = _answer(table, line)
                with_disk.append(took)
                without.append(took - on_disk)
            for _ in typed:
                _enter(table, "undo")
    first, late = map(median, own)
    yield f"a line at the prompt, hand 200: median {median(whole[1]):.1f} ms, worst {max(whole[1]):.1f} ms"
    yield f"the same without saving: {late:.2f} ms, {late / first:.2f} times hand 1's {first:.2f} ms"


def talking(folder: Path) -> Iterator[str]:
    """Lines of table talk, and lines with no reading, each taken back or declined."""
    table = Table(folder / "talk.sheep")
    for line in ["players Ann Bo Cy Di Ed", "set cracking any-defender", "bo di 72"]:
        _enter(table, line)
    read, guessed = [], []
    for _ in range(20):
        for line in _TALK:
            took, on_disk = _answer(table, line)
            read.append(took - on_disk)
            _enter(table, "undo")
        guessed += [_milliseconds(partial(table.submit, Typed(line))) for line in _CHATTER]
    yield f"a line of table talk, without saving: median {median(read):.1f} ms"
    yield f"guessing at an unread line: median {median(guessed):.0f} ms, worst {max(guessed):.0f} ms"


def _enter(table: Table, line: str) -> Saved:
    if not isinstance(reply := table.submit(Typed(line), None), Saved):
        raise SystemExit(f"This line was not saved: {line}")
    return reply


def _answer(table: Table, line: str) -> tuple[float, float]:
    """The time to take a line and draw the next panel, and the part of it spent saving."""
    store, saving = table.book.store, []
    save = store.save
    with patch.object(
        store, "save", lambda *given, **more: saving.append(_milliseconds(partial(save, *given, **more)))
    ):
        return _milliseconds(
            lambda: (list(told(_enter(table, line).events, SCREEN)), panel(table.face_up(), SCREEN))
        ), sum(saving)
