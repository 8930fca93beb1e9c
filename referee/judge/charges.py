"""The sentences of an illegal finding: who, which card, what evidence and which rule."""

from collections.abc import Sequence

from referee.game.cards import UNDER, Card, Cards, all_spoken, each, spoken
from referee.game.deck import SUIT_NAMES, TRUMP
from referee.game.declarations import DECLARED
from referee.game.play import Play
from referee.game.words import listed
from referee.judge.acts import Act
from referee.judge.deals import Deals
from referee.judge.lay_down import line_text, refutation
from referee.judge.reasons import REASONS

_VERBS = {"pass": "passed", **DECLARED}


def charge(play: Play, certain: Sequence[Act], doubted: Sequence[Act], culprit: int | None) -> str:
    """`certain` acts are illegal in every deal; of the `doubted`, at least one is."""
    sentences = []
    if certain:
        first = certain[0]
        sentences += [_what_happened(play, first), REASONS[first.demand.rule]]
        more = {(act.seat, _where(play, act)): act for act in certain}
        del more[first.seat, _where(play, first)]
        sentences += [f"Also, {_what_happened(play, act)}" for act in more.values()]
    if doubted and culprit is not None:
        places = listed(dict.fromkeys(_where(play, act) for act in doubted if act.seat == culprit), "or")
        rules = dict.fromkeys(REASONS[act.demand.rule] for act in doubted if act.seat == culprit)
        sentences += [f"{play.names[culprit]} broke a rule in {places}; the cards do not show which."]
        sentences += rules
    elif doubted:
        sentences.append("No deal explains all these cards, but they do not show who broke a rule.")
        sentences += _missing_called_card(play, doubted)
        sentences.append(f"Check {listed(dict.fromkeys(_where(play, act) for act in doubted))}.")
    return " ".join(sentences)


def _where(play: Play, act: Act) -> str:
    if act.turn is not None:
        return f"trick {act.turn // play.rules.handed + 1}"
    said = next((said for said in play.said if said.line == act.line), play.lay_down)
    return f"the {said.word if said else 'hand'}"


def _missing_called_card(play: Play, doubted: Sequence[Act]) -> list[str]:
    called = play.contract.called
    if (
        called is None
        or play.played >> called & 1
        or all(a.demand.rule != "called-own-card" for a in doubted)
    ):
        return []
    return [f"Someone has {spoken(called)}, and it has not fallen when it should."]


def _what_happened(play: Play, act: Act) -> str:
    name = play.names[act.seat]
    if act.turn is not None:
        return _card_played(play, act, act.turn)
    if act.demand.rule == "false-claim":
        return _claim_beaten(play, name)
    word = next(said.word for said in play.said if said.line == act.line)
    if word == "call" and play.contract.called is not None:
        with_under = " with an under" if play.under else ""
        return f"{name} called {spoken(play.contract.called)}{with_under}{_call_evidence(play, act)}."
    if word == "blitz":
        held = "such a pair" if play.rules.blitz == "any-pair" else "the queens"
        return f"{name} blitzed{f', but cannot have held {held}' if act.demand.ways else ''}."
    evidence = {
        "crack-by-picking-side": ", but is on the picking side",
        "recrack-by-defender": ", but is a defender",
        "crack-after-passing": " after passing",
        "castrate-by-cracker": " after cracking",
    }
    return f"{name} {_VERBS[word]}{evidence.get(act.demand.rule, '')}."


def _card_played(play: Play, act: Act, index: int) -> str:
    name, rule, where = play.names[act.seat], act.demand.rule, _where(play, act)
    trick = index // play.rules.handed
    card, lead = spoken(play.turns[index].card), play.tricks[trick][0]
    if rule == "led-out-of-turn":
        return f"{name} led {card} in {where}, but it was {play.names[play.on_lead(trick)]}'s lead."
    if rule == "bound-card-led-around":
        return f"{name} led {card} in {where}, {_still_holding(play, act)}."
    suit = play.contract.suit_of[lead.card]
    led = f"{play.names[lead.seat]} led {spoken(lead.card)}{', a trump,' if suit == TRUMP else ''}"
    if rule == "must-follow-suit":
        return (
            f"{name} did not follow suit in {where}: {led} and {name} played {card}, "
            f"{_still_holding(play, act)}."
        )
    if rule == "bound-card-withheld":
        held = _still_holding(play, act)
        return f"{name} held a card back in {where}: {led} and {name} played {card}, {held}."
    last = "" if rule == "bound-card-thrown" else ", with no other card of the called suit left"
    return f"{name} threw {card} on {SUIT_NAMES[suit]} in {where}{last}."


def _still_holding(play: Play, act: Act) -> str:
    barred = act.demand.ways[0].lacks & ~act.gone
    if held := _surely(play, act.seat, with_bury=False) & barred:
        return f"still holding {_with_its_trick(play, _first_to_fall(play, held))}"
    if act.demand.rule == "must-follow-suit":
        return "though the other cards entered leave no room for the rest of that suit elsewhere"
    return f"though nobody else can have had {all_spoken(barred, 'or')}"


def _call_evidence(play: Play, act: Act) -> str:
    rule, ways = act.demand
    if not ways:
        return ""
    if rule == "no-card-of-called-suit":
        return ", but kept no card of that suit"
    if rule in ("ace-of-called-ten-buried", "called-card-buried"):
        return ", but did not keep the ace in hand"
    own = _surely(play, act.seat, with_bury=True)
    if ways[0].had:
        return f", but did not have {all_spoken(ways[0].had & ~own or ways[0].had, 'or')}"
    if held := own & ways[0].never_had:
        without = " without its ace" if rule == "under-not-allowed" else ""
        return f", but had {_with_its_trick(play, _first_to_fall(play, held))}{without}"
    return ", but the other cards entered leave the picker with a card that forbids it"


def _surely(play: Play, seat: int, with_bury: bool) -> Cards:
    """The cards that the facts alone put in a seat's hand."""
    deals = Deals(play)
    places = deals.places()
    elsewhere = 0
    for place, cards in enumerate(places[: play.rules.handed] if with_bury else places):
        elsewhere |= cards if place != seat else 0
    return deals.certain[seat] | deals.unseen & ~elsewhere


def _first_to_fall(play: Play, cards: Cards) -> Card:
    return next((turn.card for turn in play.turns if cards >> turn.card & 1), next(each(cards)))


def _with_its_trick(play: Play, card: Card) -> str:
    for number, trick in enumerate(play.tricks, 1):
        if card != UNDER and any(turn.card == card for turn in trick):
            return f"{spoken(card)} (played in trick {number})"
    return spoken(card)


def _claim_beaten(play: Play, name: str) -> str:
    example = line_text(refutation(play), play.names)
    return f"{name} claimed the rest, but no way of playing is sure. For example, {example}."
