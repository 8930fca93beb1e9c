"""The live screen above the prompt."""

from referee.evening.reckoning import Lack
from referee.evening.seating import Deal
from referee.game.amounts import money
from referee.game.cards import SPELLINGS
from referee.game.deck import SUIT_NAMES
from referee.game.play import Play
from referee.game.pots import played_for
from referee.game.settings import brief
from referee.game.words import counted, listed, present, signed, spaced
from referee.record import statement as st
from referee.record.writer import written_name
from referee.table.face_up import TableView, whose_turn
from referee.table.in_words import statement_text
from referee.table.names import short_name
from referee.views.hand_text import call_text
from referee.views.layout import flowed, shortened, width

_WORDS = ("undo", "fix", "dispute", "sheet", "settle", "help", "quit")
_SUPPLIES = {
    Lack.PARTNER: ["partner NAME"],
    Lack.UNDER: ["under CARD"],
    Lack.BURY: ["bury CARDS"],
    Lack.BURY_AND_UNDER: ["bury CARDS", "under CARD"],
}


def panel(view: TableView, room: int) -> tuple[str, str]:
    """The text, and the label on the line that is typed."""
    lines = [flowed(f"Hand {view.number}", heading(view), room), tonight(view, room)]
    if said := said_so_far(view):
        lines.append(said)
    if view.takes_cards and (view.play.turns or said):
        lines += _trick(view.play, room)
    label, advice, examples = _what_now(view)
    lines += present(waiting(view), advice, examples and flowed("Type:", examples, room))
    people = ["NAME joins", "NAME leaves"] if view.due == "hand" or not view.deal.seats else []
    return "\n".join([*lines, flowed("Or:", [*people, *_WORDS], room, gap=2)]), f"{label}> "


def waiting(view: TableView) -> str:
    changes = [s for s in view.waiting if not isinstance(s, st.UseRules | st.SetRule)]
    texts = present(
        *(statement_text(s, view.currency) for s in changes), changes != [*view.waiting] and "new rules"
    )
    return f"From hand {view.number + 1}: {listed(texts)}." if texts else ""


def dealing(deal: Deal) -> str:
    names = deal.seating.names
    if deal.dealer is None:
        return "nobody can deal yet"
    others = [names[person] for person in deal.sitters if person != deal.dealer]
    text = f"{names[deal.dealer]} deals{' and sits out' if deal.dealer in deal.sitters else ''}"
    return f"{text}; {listed(others)} {'sits' if len(others) == 1 else 'sit'} out" if others else text


def stakes(view: TableView) -> list[str]:
    return present(
        view.multiplier > 1 and f"STAKES x{view.multiplier}",
        view.doubled_later and f"{counted(view.doubled_later, 'more hand')} doubled",
        pots_text(view),
    )


def pots_text(view: TableView) -> str:
    now = played_for(view.play.rules, view.pots)
    later = [*view.pots[len(now) :][:4], *present(view.pots[len(now) + 4 :] and "more")]
    return ", then ".join(present(now and f"POT {sum(now)}", listed(later)))


def a_point(view: TableView) -> str:
    return f"{money(view.stake, view.currency)} a point" if view.stake else "for points only"


def heading(view: TableView) -> list[str]:
    return [dealing(view.deal), *stakes(view), brief(view.play.rules), a_point(view)]


def standing(view: TableView) -> list[tuple[str, int]]:
    """Those at the table, and those who have left with points."""
    seating = view.deal.seating
    people = [*seating.present, *(person for person in sorted(seating.away) if view.totals[person])]
    return [(seating.names[person], view.totals[person]) for person in people]


def tonight(view: TableView, room: int) -> str:
    return flowed("Tonight", [f"{name} {signed(total)}" for name, total in standing(view)], room)


def said_so_far(view: TableView) -> str:
    play, names = view.play, [view.play.names[seat] for seat in view.side or ()]
    if not play.partner_cards or (play.picker is None and not play.turns):
        partner = ""
    elif len(names) < 2:
        partner = f"{names[0]} is alone." if names else "Partner: not shown yet."
    else:
        partner = f"Partners: {listed(names)}." if play.picker is None else f"Partner: {names[1]}."
    return f"{call_text(play)} {partner}".strip()


def _trick(play: Play, room: int) -> list[str]:
    """A finished trick stays until the next is begun."""
    turns, handed = play.tricks[-1] if play.turns else (), play.rules.handed
    leader = turns[0].seat if turns else 0
    cards = [*(SPELLINGS[turn.card] for turn in turns), "?", *[""] * handed]
    most = (room - 9) // handed
    top, bottom = f"Trick {max(len(play.tricks), 1)}".ljust(9), " " * 9
    for place, card in enumerate(cards[:handed]):
        shown = shortened(play.names[(leader + place) % handed], most - 1)
        column = max(width(shown) + 1, len(card) + 1, min(7, most))
        top, bottom = top + shown + " " * (column - width(shown)), bottom + card.ljust(column)
    taken = (
        [f"{play.names[play.winners[-1]]} took trick {len(play.winners)}."] if len(turns) == handed else []
    )
    return [top.rstrip(), bottom.rstrip(), *taken]


def _what_now(view: TableView) -> tuple[str, str, list[str]]:
    """The prompt's label, a sentence, and lines that could be typed, with tonight's own names."""
    play = view.play
    if fault := view.fault:
        return "Referee", spaced(fault.message, view.deal.seats and f"Type fix line {fault.line}."), []
    score = _a_score(view)
    match view.due:
        case "ruling":
            label = whose_turn(play) if view.takes_cards else "Ruling"
            return label, "A ruling is due.", ["misplay NAME", "misdeal", "stand", "fix"]
        case "under":
            return "The under was", "Type the under's face, or the picking side's points.", []
        case "count":
            lines = _SUPPLIES.get(view.lacks, []) if view.lacks else []
            return "To score it", f"This hand needs {view.lacks}.", [*lines, score]
        case "card":
            cards = f"a card or the whole trick (qc 7d ts{', under' if play.under else ''})"
            return whose_turn(play), "", [cards, f"or the result ({score})"]
        case "call":
            call = SUIT_NAMES[play.rules.deck.fail_suits[0]]
            calls = [f"the call ({call}, {call} under)", "alone", f"or the result ({score})"]
            return f"{play.names[play.picker or 0]} calls", "", calls
        case "choice":
            return "All passed", "", ["leaster", "doubler"]
        case "schwanzer":
            return "All passed", "", [score]
        case _:
            return f"{view.deal.seating.names[view.deal.dealer or 0]} deals", "", _a_new_hand(view)


def _said(name: str) -> str:
    return written_name(name.lower())


def _a_score(view: TableView) -> str:
    play, rules = view.play, view.play.rules
    if play.all_passed:
        game = "leaster" if rules.all_pass == "dealers-choice" else rules.all_pass
        return f"NAME {'lost' if game in ('moster', 'schwanzer') else 'won'} the {game}"
    picker = play.picker or 0
    one, other = (_said(play.names[(picker + step) % rules.handed]) for step in (0, 1))
    if play.alone or rules.partner == "none":
        return f"{one} won 72 alone"
    return f"{one} and {other if play.picker is None else 'NAME'} won 72"


def _a_new_hand(view: TableView) -> list[str]:
    rules, names = view.play.rules, view.play.names
    one, other = (short_name(name, view.deal.seating.names_present) for name in names[:2])
    short = f"{one} 72" if rules.partner == "none" else f"{one} {other} 72"
    lines = [f"{_a_score(view)} (picker first; or just {short})"]
    if rules.partner != "queens":
        passed = {"leaster": f"{_said(names[2])} won the leaster", "forced-pick": ""}
        call = f"calls {SUIT_NAMES[rules.deck.fail_suits[0]]}" if rules.partner == "called-ace" else "picks"
        lines += present(
            rules.partner != "none" and f"{_said(names[1])} lost alone",
            passed.get(rules.all_pass, "all passed"),
            f"{_said(names[0])} {call} (to follow the cards)",
        )
    return [*lines, "or just Enter, to be asked"]
