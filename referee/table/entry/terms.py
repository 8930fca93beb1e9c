"""A change of stake or rules at the table."""

from collections.abc import Sequence
from pathlib import Path

from referee.evening.reckoning import Reckoning
from referee.evening.state import Terms
from referee.game.amounts import money, one_sign
from referee.game.errors import CannotBe, FileError
from referee.game.rule_names import Settings, rule_named, settings_for
from referee.game.rules import STANDARD, Rules
from referee.game.settings import changed, differences, key_named, read_value, sentence, written
from referee.game.words import listed
from referee.house.loader import load_house
from referee.record import statement as st
from referee.table.asker import Asker, TakenBack
from referee.table.book.draft import Draft
from referee.table.book.held import hold
from referee.table.entry.deal_lines import before_the_deal
from referee.table.entry.details import in_cents_if_meant
from referee.table.entry.timing import from_hand
from referee.table.events import NewTerms
from referee.table.questions import Choice, numbered


def rules_lines(rules: Rules) -> list[st.Terms]:
    """Rules travel with the record, so that no later change to a YAML file changes a past evening."""
    return [st.UseRules("standard"), *set_lines(STANDARD, rules)]


def set_lines(old: Rules, new: Rules) -> list[st.SetRule]:
    return list(as_set_lines(tuple(differences(old, new).items())))


def as_set_lines(settings: Settings) -> tuple[st.SetRule, ...]:
    return tuple(st.SetRule(key, written(value)) for key, value in settings)


def which_is_meant(ways: Sequence[Settings], asker: Asker) -> tuple[st.SetRule, ...]:
    """Of the settings that one spoken name fits."""
    if not ways[1:]:
        return as_set_lines(ways[0])
    chief = [settings[-1] for settings in ways]
    if not asker.present:
        lines = listed((f"set {key} {written(value)}" for key, value in chief), "or")
        raise CannotBe("incomplete", f"That fits more than one rule. Say {lines}.")
    choices = numbered(ways, lambda settings: sentence(*settings[-1]))
    if len(ways) == len(dict(chief)) == 2:
        choices.append(Choice(ways[0] + ways[1], "Both", word="both"))
    return as_set_lines(asker.choose("Which do you mean?", choices))


def in_plain_values(said: Sequence[st.Terms], asker: Asker) -> list[st.Terms]:
    """The record holds no spoken name."""
    plain: list[st.Terms] = []
    for terms in said:
        if isinstance(terms, st.SetRule):
            plain += which_is_meant(settings_for(rule_named(terms.key), terms.text), asker)
        else:
            plain.append(terms)
    return plain


def change_terms(
    draft: Draft, said: Sequence[st.Terms], asker: Asker, folder: Path, from_now: bool
) -> NewTerms:
    """`said` is a stake, or else rules, which all count from the same hand."""
    if isinstance(said[0], st.Stake) and not from_now:
        said = [in_cents_if_meant(said[0], asker)]
    said, old, hand = in_plain_values(said, asker), draft.evening.terms, draft.evening.hand
    statement, new, lines = said[0], old, list[st.Terms]()
    for terms in said:
        new, more = _proposed(new, terms, folder)
        lines += more
    number = hand.number if hand else draft.last_number + 1
    if not draft.last_number and not (asker.on_phones and draft.hand_in_view.deal.seats and not from_now):
        first = None
    elif from_now or not asker.present or _was_so_all_evening(new, draft):
        first = number if not hand or draft.unspoken or (from_now and not hand.is_over) else number + 1
    else:
        first = _ask_from_when(draft, asker, NewTerms(statement, old, new, number, is_proposed=True), number)

    if first is None:
        _for_the_whole_evening(draft, said, lines)
    elif first == number and hand and draft.only_dealt:
        before_the_deal(draft, hand, lines)
    elif first == number and hand:
        draft.insert(hand.lines[0], *lines)
    elif first == number or (hand and not draft.only_dealt):  # an open hand keeps its terms
        draft.add(*lines)
    else:
        for line in lines:
            hold(draft, line)
    return NewTerms(statement, old, new, first)


def _proposed(old: Terms, statement: st.Terms, folder: Path) -> tuple[Terms, list[st.Terms]]:
    match statement:
        case st.UseRules(source):
            try:
                rules = load_house(source, folder).rules
            except FileError as error:
                raise CannotBe("rules-not-used", str(error)) from None
            return old._replace(rules=rules), rules_lines(rules)
        case st.SetRule(key, text):
            return old._replace(rules=changed(old.rules, {key: read_value(key, text)})), [statement]
        case st.Stake(amount, currency):
            sign = one_sign([old.currency, currency]) or currency
            return old._replace(stake=amount, currency=sign), [statement]


def _was_so_all_evening(terms: Terms, draft: Draft) -> bool:
    """Then it makes no difference from which hand they count."""
    hands = (entry for entry in draft.entries_after(0) if isinstance(entry, Reckoning))
    is_so_now = terms == draft.evening.terms and not draft.evening.waiting
    return is_so_now and all((hand.rules, hand.stake) == (terms.rules, terms.stake) for hand in hands)


def _ask_from_when(draft: Draft, asker: Asker, proposal: NewTerms, number: int) -> int | None:
    """None for the whole evening."""
    choices: list[Choice[int | None]] = [one.standing_for(number + one.value) for one in from_hand(number)]
    if draft.last_number:
        choices.append(Choice(None, "The whole evening", "earlier hands change too", word="all"))
    text = "From which hand?"
    if proposal.new.stake != proposal.old.stake and (pot := sum(draft.evening.pots)):
        text = f"Unless it is for the whole evening, the pot of {pot} is split first. {text}"
    if draft.last_number and proposal.new.currency and not proposal.old.currency:
        each = money(proposal.old.stake, proposal.new.currency)
        text = f"Earlier hands will be paid at {each} a point, unless this is for the whole evening. {text}"
    return asker.choose(text, choices, [proposal])


def _for_the_whole_evening(draft: Draft, said: Sequence[st.Terms], lines: list[st.Terms]) -> None:
    statements, heading_ends = list(draft.statements()), draft.heading_ends
    places = [heading_ends]
    for line, old in reversed(statements):
        if any(_supersedes(new, old) for new in said):
            draft.retire(line)
        elif isinstance(said[0], st.SetRule) and st.kind_of(old) is st.UseRules and line > heading_ends:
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
        key, other = (
            "cracking",
            Choice("after-picker", "After", "only one who had no chance to pick may crack"),
        )
        usual = Choice("any-defender", "Yes", "any defender may crack")
    elif isinstance(statement, st.Blitz) and rules.blitz == "never" and asker.present:
        key, other = "blitz", Choice("queen-pairs", "Pairs", "with the black or the red queens")
        usual = Choice("black-queens", "Yes", "with the black queens")
    else:
        return None
    if not (
        value := asker.choose(f"Tonight's rules have no {key}. Turn it on?", [usual, other, Choice("", "No")])
    ):
        raise TakenBack
    return change_terms(draft, [st.SetRule(key, value)], asker, Path(), from_now=True)
