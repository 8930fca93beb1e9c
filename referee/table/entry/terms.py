"""A change of stake or rules at the table."""

from pathlib import Path

from referee.evening import between
from referee.evening.state import Terms
from referee.game.errors import CannotBe, FileError
from referee.game.rules import STANDARD, Rules
from referee.game.settings import differences, key_named, read_key, written
from referee.house.loader import load_house
from referee.record import statement as st
from referee.table.book.draft import Draft
from referee.table.entry.deal_lines import before_the_deal
from referee.table.questions import Asker, TakenBack
from referee.table.replies import NewTerms


def rules_lines(rules: Rules) -> list[st.Terms]:
    """Rules travel with the record, so that no later change to a YAML file changes a past evening."""
    return [st.UseRules("standard"), *set_lines(STANDARD, rules)]


def set_lines(old: Rules, new: Rules) -> list[st.SetRule]:
    return [st.SetRule(key, written(value)) for key, value in differences(old, new).items()]


def change_terms(draft: Draft, statement: st.Terms, asker: Asker, folder: Path, scope: str = "") -> NewTerms:
    old, hand = draft.evening.terms, draft.evening.hand
    new, lines = _proposed(draft, statement, folder)
    proposal = NewTerms(statement, old, new, None)
    scope = "all" if not draft.last_number else scope or _ask_scope(draft, asker, proposal)
    if scope == "all":
        _for_the_whole_evening(draft, statement, lines)
        return proposal
    first = hand.number if scope == "this" and hand else draft.last_number + 1
    if scope == "this" and hand and draft.only_dealt:
        before_the_deal(draft, hand, lines)
    elif scope == "this" and hand:
        draft.insert(hand.lines[0], *lines)
    else:
        draft.add(*lines)
    return NewTerms(statement, old, new, first)


def _proposed(draft: Draft, statement: st.Terms, folder: Path) -> tuple[Terms, list[st.Terms]]:
    match statement:
        case st.UseRules(source):
            try:
                rules = load_house(source, folder).rules
            except FileError as error:
                raise CannotBe("rules-not-used", str(error)) from None
            return draft.evening.terms._replace(rules=rules), rules_lines(rules)
        case st.SetRule(key):
            new, key = between.apply(draft.evening, statement, draft.load).terms, read_key(key)
            return new, [st.SetRule(key, written(getattr(new.rules, key)))]
        case st.Stake(amount, currency):
            old = draft.evening.terms
            return old._replace(stake=amount, currency=currency or old.currency), [statement]


def _ask_scope(draft: Draft, asker: Asker, proposal: NewTerms) -> str:
    if not asker.present:
        return "this" if draft.unspoken else "next"
    hand, choices = draft.evening.hand, ("this", "next", "all", "cancel")
    number = hand.number if hand else draft.last_number + 1
    pot = sum(draft.evening.pots) if proposal.new.stake != proposal.old.stake else 0
    scope = asker.choose("scope" if hand else "scope-ahead", choices, terms=proposal, number=number, pot=pot)
    if scope == "cancel":
        raise TakenBack
    return scope


def _for_the_whole_evening(draft: Draft, new: st.Terms, lines: list[st.Terms]) -> None:
    statements, heading_ends = list(draft.statements()), draft.heading_ends
    places = [heading_ends]
    for line, old in reversed(statements):
        if _supersedes(new, old):
            draft.retire(line)
        elif isinstance(new, st.SetRule) and st.kind_of(old) is st.UseRules and line > heading_ends:
            places.append(line)  # a `rules` line replaces all earlier settings
    for line in sorted(places, reverse=True):
        draft.insert(line + 1, *lines)


def _supersedes(new: st.Terms, old: st.Statement) -> bool:
    if isinstance(new, st.SetRule):
        return isinstance(old, st.SetRule) and key_named(old.key) == key_named(new.key)
    return st.kind_of(old) in ((st.UseRules, st.SetRule) if isinstance(new, st.UseRules) else (st.Stake,))


def offer_rule(draft: Draft, statement: st.Statement, asker: Asker) -> NewTerms | None:
    """A crack or blitz under rules that have none is likelier a rule left unset than a fault."""
    rules = draft.hand_in_view.rules
    if isinstance(statement, st.Crack) and rules.cracking == "never" and asker.present:
        key, values = "cracking", {"yes": "any-defender", "after": "after-picker"}
    elif isinstance(statement, st.Blitz) and rules.blitz == "never" and asker.present:
        key, values = "blitz", {"yes": "black-queens", "pairs": "queen-pairs"}
    else:
        return None
    if (answer := asker.choose("allow-blitz" if key == "blitz" else "allow-crack", (*values, "no"))) == "no":
        raise TakenBack
    return change_terms(draft, st.SetRule(key, values[answer]), asker, Path(), "this")
