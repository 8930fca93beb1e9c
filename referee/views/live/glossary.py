"""What a term means and what it pays, under the rules in force; and why a player got a score."""

from collections.abc import Sequence
from typing import assert_never

from referee.evening.reckoning import Reckoning
from referee.game.cards import ALL_POINTS
from referee.game.rules import Rules
from referee.game.scoring import NO_TRICK, PLAIN, SCHNEIDER, TO_WIN, Outcome, picked_scores
from referee.game.settings import sentence
from referee.game.words import listed, signed, spaced
from referee.table.commands import Term
from referee.views import hand_text
from referee.views.rules_text import card_sentences, outcome_labels


def explanation(term: Term, rules: Rules) -> str:
    def rule(*keys: str) -> str:
        return " ".join(sentence(key, getattr(rules, key)) for key in keys)

    match term:
        case "schneider":
            what = "A side that falls short of schneider, which is called no schneider, loses double."
            return spaced(what, rule("schneider_picker", "schneider_defenders"), _pays(rules, SCHNEIDER))
        case "no-trick":
            return (
                "A no-tricker, or schwarz, is a hand in which one side takes every trick. "
                f"{_pays(rules, NO_TRICK)}"
            )
        case "alone":
            alone = (picked_scores(rules, (0,), Outcome(won, PLAIN), 1)[0] for won in (True, False))
            return (
                "A picker who goes alone has no partner: a plain win is {:+}, and a plain loss {:+}.".format(
                    *alone
                )
            )
        case "leaster":
            what = "In a leaster nobody picks: each plays alone, and the fewest points wins."
            if rules.all_pass not in ("leaster", "dealers-choice"):
                return f"{what} There is none tonight. {rule('all_pass')}"
            keys = ("leaster_needs_trick", "leaster_blind", "leaster_tie", "leaster_payout")
            return spaced(what, rule(*keys), rules.pays_second and rule("leaster_second"))
        case "moster" | "mittler" | "schneidster" | "schwanzer":
            return _game(term, rules)
        case "doubler":
            return f"A doubler is a hand that counts twice. {rule('all_pass', 'doublers')}"
        case "crack":
            what = "A defender cracks, or knocks, before the first card, to double the hand."
            return spaced(what, rule("cracking"), rules.cracks and rule("last_crack"))
        case "blitz":
            return (
                "To blitz is to declare a high pair before the first card, to double the hand. "
                f"{rule('blitz')}"
            )
        case "bump":
            return f"The picking side is bumped, or set, when it loses. {rule('double_on_bump')}"
        case "picker":
            return (
                f"The picker takes the blind, and with any partner needs {TO_WIN} points. {rule('partner')}"
            )
        case "partner":
            return spaced(rule("partner"), rules.partner == "jack" and rule("partner_card", "call_up"))
        case "defender":
            return f"The defenders play against the picker, and win with {ALL_POINTS - TO_WIN + 1} points."
        case "blind":
            return f"{rule('blind')} The picker takes them and buries as many, which count for the picker."
        case "under":
            return f"{rule('under')} An under counts as the lowest card of the called suit."
        case "trump":
            return f"{rule('trump_suit')} {card_sentences(rules)[0]}"
        case "fail":
            return (
                "A fail card is any that is not trump: ace, ten, king, nine, eight, seven. "
                f"{rule('trump_suit')}"
            )
        case "trick":
            return (
                "Follow the suit led if you can; a queen or jack is trump and nothing else. "
                "The highest trump "
                "takes the trick, or else the highest card of the suit led."
            )
        case "misplay":
            what = "A misplay, or renege, is a broken rule, such as not following suit."
            return spaced(what, rule("penalty"), rules.penalty == "offender-pays" and rule("penalty_amount"))
        case "misdeal":
            return "After a misdeal the hand is thrown in: nobody pays, and the same dealer deals again."
        case "claim":
            return (
                "A claim lays the cards down for the rest of the tricks. "
                "It must win them whatever the others play."
            )
        case "pot":
            return spaced(
                _game("pot", rules), rules.all_pass == "pot" and rule("pot_ante", "pots", "pot_share")
            )
        case "pass":
            return f"From the dealer's left, each may pick or pass. {rule('all_pass')}"
        case "dealer":
            return f"The deal moves left. {rule('handed')} With more at the table, the dealer sits out first."
        case "points":
            return (
                f"An ace counts 11, a ten 10, a king 4, a queen 3 and a jack 2: {ALL_POINTS} in all. "
                f"The picking side needs {TO_WIN}."
            )
        case "pay":
            if rules.every_trick_pays == rules.no_trick_pays == NO_TRICK:
                return f"{_pays(rules, PLAIN)} Schneider pays double, and a no-tricker triple."
            return f"{_pays(rules, PLAIN)} Schneider pays double. {rule('every_trick_pays', 'no_trick_pays')}"
        case _:
            assert_never(term)


def _game(game: str, rules: Rules) -> str:
    other = rules.all_pass != game and f"That is not played tonight. {sentence('all_pass', rules.all_pass)}"
    return spaced(sentence("all_pass", game), other)


def _pays(rules: Rules, level: int) -> str:
    return " ".join(
        f"{'Won' if won else 'Lost'}: {_shares(rules, Outcome(won, level), rules.partner == 'none')}."
        for won in (True, False)
    )


def _shares(rules: Rules, outcome: Outcome, is_alone: bool, picker: int = 0) -> str:
    side = (picker,) if is_alone else (picker, (picker + 1) % rules.handed)
    scores = picked_scores(rules, side, outcome, 1)
    parts = [
        f"{role} {signed(scores[seat])}" for role, seat in zip(("picker", "partner"), side, strict=False)
    ]
    return listed([*parts, f"each defender {signed(scores[picker - 1])}"])


def why(reckoning: Reckoning, names: Sequence[str], person: int) -> str:
    """What follows the hand's own summary, which has any multiplier and pot."""
    name, seats, side, count = names[person], reckoning.deal.seats, reckoning.side, reckoning.tally
    got = f"{name} got {signed(reckoning.score_of(person))}."
    if person not in seats:
        return f"{name} was not in that hand. {got}"
    if not (side and count) or reckoning.kind != "picked":
        return spaced(hand_text.ruling_terms(reckoning), reckoning.singled and _singled(reckoning), got)
    rules, seat = reckoning.rules, seats.index(person)
    role = "a defender" if seat not in side else "the picker" if seat == side[0] else "the partner"
    row, shares = outcome_labels(rules)[count.outcome], _shares(rules, count.outcome, not side[1:], side[0])
    times = reckoning.multiplier > 1 and f"That is multiplied by {reckoning.multiplier}."
    return spaced(f"For {row} the table pays: {shares}.", times, f"As {role}, {got}")


def _singled(reckoning: Reckoning) -> str:
    each = reckoning.rules.leaster_payout if reckoning.kind == "leaster" else 1
    if reckoning.singled and reckoning.singled.second is not None:
        return sentence("leaster_second", True)
    return f"Each loser pays each winner {each * reckoning.multiplier}."
