"""The table's questions, in words."""

from collections.abc import Callable, Mapping, Sequence
from string import Formatter
from typing import Any

from referee.evening.sheet import Sheet
from referee.evening.state import Terms
from referee.game.cards import spelled, spoken
from referee.game.deck import SUIT_NAMES
from referee.game.play import Play, Turn
from referee.game.words import capital, counted, listed
from referee.judge.reasons import kind_of_rule
from referee.table.questions import Question, Topic
from referee.talk.first_questions import OWN_RULES
from referee.views.claim_text import claim_text
from referee.views.hand_text import trick_cells
from referee.views.layout import flowed
from referee.views.live.fix_text import lost_text
from referee.views.live.help_text import FIXES
from referee.views.live.ruling_text import points_text
from referee.views.money import money
from referee.views.rules_text import brief, terms_text
from referee.views.sheet_text import settlement, title
from referee.views.tables import plain_columns

# A fact goes in as {name}, or as {name:how} with one of the ways in `_WAYS`.
WORDING: dict[Topic, str | Callable[..., str]] = {
    "players": "Who is playing? Give the names clockwise, like: Ann, Bo, Cy, Mary Jo, Ed",
    "first-dealer": "Playing, clockwise: {players:listed}. Who deals first?",
    "stake": "What is a point worth? Like $0.25 or 1.",
    "handed": "How many play in each hand?",
    "four-handed": "With four: the picker alone, partners with the black sevens out, or the black queens?",
    "preset": "Which rules do you play?",
    "partner": "Is the partner a called ace, or the jack of diamonds?",
    "all_pass": "When all pass: a leaster, a doubler, a forced pick, or a pot?",
    "schneider_picker": "How many points does the picker need to avoid a double loss?",
    "double_on_bump": "Double on the bump: does a picker who loses pay double?",
    "cracking": "Is there cracking? By any defender, or only by one after the picker?",
    "go-on": "{sheet:evening}.\nGo on with that evening?",
    "same-players": "Last time: {players:listed}. The same players, in the same seats?",
    "same-terms": "Last time: {terms:terms}. The same again?",
    "leave-open": lambda number, lacks: (
        f"Hand {number} still needs {lacks or 'a ruling'}. Leave it open and go on to the next?"
    ),
    "which-hand": "Is this {word} for hand {number}, which just ended, or for a new hand?",
    "split-first": "That leaves too few to play, and one who leaves takes nothing from the pot of {pot}. "
    "Split it first?",
    "face-or-played": "Is that the under's face, in private, or the under played and then the next card?",
    "cards-down": "Lay the cards down. Are they all face up?",
    "coming-back": "Is that {name}, coming back?",
    "seat": "On whose left does {name} sit?",
    "scope": "{terms:change}{pot:split}\nIs that for this hand ({number}) on, from the next, or for all the "
    "evening?",
    "scope-ahead": "{terms:change}{pot:split}\nIs that for this hand on (hand {number}, the next to be "
    "dealt), or for all the evening?",
    "allow-crack": "Tonight's rules have no cracking. Turn it on? yes lets any defender crack; after, only "
    "one who had no chance to pick.",
    "allow-blitz": "Tonight's rules have no blitzing. Turn it on? yes is for black queens; pairs, for red "
    "ones too.",
    "doubt-card": lambda **facts: _doubt(**facts),
    "doubt-line": "As entered, this breaks a rule on {code:rule}. Is it entered right?",
    "unscored": lambda number, findings: (
        f"Hand {number} has no score. {findings[0].message if findings else 'It is not finished.'}\n"
        "Give its score, or a ruling: misplay NAME, misdeal or stand."
    ),
    "correction": lambda number, lines: "\n".join(
        [f"Hand {number}:", *(f"  line {n}  {text}" for n, text in lines), "", FIXES, f"fix {number}"]
    ),
    "line": "Line {number} is: {old}\nType it as it should be, or remove:",
    "trick": "Trick {number}, clockwise from {leader}:",
    "swapped": "{card:Spoken} is in trick {number} too. Was that one {ousted:spoken}?",
    "new-leader": "That puts {new} on lead in trick {number}, which was entered as led by {old}. Did {new} "
    "lead it, with the cards falling as entered: {cards:spelled}?",
    "drop-cards": "{problem} Drop this hand's cards and keep just this score?",
    "network": "Open the evening to phones on this network? It is unencrypted, so use a home network.",
    "second": "Who had the next lowest total?",
    "paid-all": lambda sheet: f"{settlement(sheet)}\n\nHas all of that been paid, in cash or otherwise?",
    "beatable": lambda play, verdict: f"{claim_text(play, verdict)} Nobody is accused. What now?",
    "shows": "Which cards does {name} show?",
    "a-queen": "Who had a black queen?",
    "other-queen": "Who had the other?",
    "who-picked": "The penalty depends on the sides. Who picked?",
    "declared": "Did anyone {word}?",
    "offender": "{verdict}\nTo go on to a ruling: who played it?",
    "ruling": "What does the table rule on {name}'s play?",
    "whole-trick": "Which cards are in the trick, from the lead?",
    "picked": "Which {size} cards did the picker have, with the blind?",
    "call-made": "What was called? Like AS, or AS under.",
    "buried": "What was buried?",
    "led": "What card was led?",
    "played": "What did the player in doubt play?",
    "turned-up": "Which of that player's cards turned up later?",
    "called": "What card was called?",
    "called-if-any": "What card was called?",
    "suit-led": "Had {suit:suit} been led in an earlier trick?",
    "last-trick": "Was it the last trick?",
    "was-picker": "Was that player the picker?",
    "declarer": "Whose {word} was it?",
    "amount": "How much did {payer} pay {payee}?",
    "redeal": "Dealt again because everyone passed, or was it a misdeal?",
    "partner-was": "Who was {picker}'s partner, or was {picker} alone?",
    "partner-only": "Who was {picker}'s partner?",
    "won-or-lost": "Did {side:listed} win or lose?",
    "outcome": lambda side, why: (
        f"{why} How did {listed(side)} do? Give their points, or won or lost.".strip()
    ),
    "which-reading": "That could be taken two ways. Which is it?",
    "took-a-trick": "With {points} points for the picking side, did the losers take a trick?",
    "undo-anyway": "That last line was not entered, so there is no need to undo it. Take back the entry "
    "before it ({what})?",
    "keep-dealer": "With that, {dealer} would deal hand {number}, which then cannot stand: {problem} "
    "Keep {old} as its dealer?",
    "put-back": "{file} was changed elsewhere, and has lost {lost:lost}. Put that back?",
    "gone": lambda file, hands, moved: (
        f"{file} is gone{f', and seems to be {moved} now' if moved else ''}. It had {_lost((hands, 0))}. "
        + (f"Go on in {moved}, or put them back in {file}?" if moved else f"Put them back in {file}?")
    ),
    "had-others": "Did the picker have other {suit:suit} then?",
}
_MEANINGS: dict[Topic, dict[str, str]] = {
    "ruling": {"misdeal": "throw the hand in: nobody pays", "stand": "let it go"},
    "beatable": {
        "show": "the others show their cards, and it is judged exactly",
        "play": "play goes on",
        "accept": "the table gives up the rest all the same",
    },
    "paid-all": {"yes": "the season will not bill it again", "no": "it stays owed"},
    "network": {
        "yes": "phones with the link can connect",
        "here": "only this computer can",
        "no": "never mind",
    },
    "led": {"trick": "ask instead who takes a trick", "call": "ask instead what may be called"},
}
_LEFT_EMPTY: dict[Topic, str] = {
    "led": "the lead itself is in doubt",
    "unscored": "leave it out",
    "offender": "no ruling",
    "shows": "not entered",
    "call-made": "just what may be called",
    "buried": "not known",
    "seat": "the same seat as before",
}


def _evening(sheet: Sheet) -> str:
    return f"{title(sheet)}: {counted(len(sheet.hands), 'hand')} with {listed(sheet.seating.names_present)}"


def _terms(terms: Terms) -> str:
    return f"{brief(terms.rules)}, {money(terms.stake, terms.currency)} a point"


def _lost(lost: tuple[Sequence[int], int]) -> str:
    return lost_text(*lost)


_WAYS: dict[str, Callable[[Any], str]] = {
    "": str,
    "listed": listed,
    "rule": kind_of_rule,
    "lost": _lost,
    "spoken": spoken,
    "Spoken": lambda card: capital(spoken(card)),
    "spelled": spelled,
    "suit": SUIT_NAMES.__getitem__,
    "evening": _evening,
    "terms": _terms,
    "split": lambda pot: (
        f"\nUnless it is for all the evening, the pot of {pot} is split first." if pot else ""
    ),
    "change": lambda change: terms_text(change.statement, change.old, change.new),
}


class _Wording(Formatter):
    def format_field(self, value: Any, format_spec: str) -> str:
        return _WAYS[format_spec](value)


def _doubt(play: Play, turn: Turn, earlier: int | None, code: str) -> str:
    lines = [f"With this card, a rule on {kind_of_rule(code)} would have been broken."]
    lines += [f"If the slip is in trick {earlier} as it was entered, answer fix."] * bool(earlier)
    lines += [flowed(f"Trick {n}", trick_cells(play, n - 1)) for n in (earlier, len(play.tricks)) if n]
    return "\n".join([*lines, f"Did {play.names[turn.seat]} play {spoken(turn.card)}?"])


def asked(question: Question) -> str:
    wording = WORDING[question.topic]
    return wording(**question.facts) if callable(wording) else _Wording().format(wording, **question.facts)


def meanings(question: Question) -> dict[str, str]:
    """What its choices mean, where their names do not say."""
    facts: Mapping[str, Any] = question.facts
    if presets := facts.get("presets"):
        return {OWN_RULES: "Answer five short questions"} | {
            house.name: house.description for house in presets
        }
    if costs := facts.get("costs"):
        ends = {word: f"the hand ends: {points_text(cost)}" for word, cost in costs.items()}
        return ends | _MEANINGS["ruling"]
    own = facts.get("meanings") or _MEANINGS.get(question.topic, {})
    return {choice: own[choice] for choice in question.choices if choice in own}


def left_empty(question: Question) -> str:
    """What no answer means."""
    return str(question.default or question.facts.get("usual") or _LEFT_EMPTY.get(question.topic, "none"))


def question_text(question: Question, room: int, way_out: str) -> str:
    """For a keyboard. `way_out` is what Ctrl-C does."""
    rows = [list(pair) for pair in meanings(question).items()]
    is_names = question.topic in ("seat", "first-dealer", "offender")
    hints = [" / ".join(question.choices)] * bool(question.choices and not rows and not is_names)
    hints += [f"Enter for {left_empty(question)}"] * (question.default is not None)
    lines = [f"{question.problem} Or press Ctrl-C to {way_out}."] * bool(question.problem)
    lines.append(asked(question) + f" ({'; '.join(hints)})" * bool(hints))
    return "\n".join(lines + [plain_columns(rows, "  ", room)] * bool(rows))
