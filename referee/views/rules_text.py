"""House rules in plain words: a line, a card, the changes between two, and the reference of keys."""

from collections.abc import Iterable

from referee.evening.state import Terms
from referee.game.amounts import money
from referee.game.cards import SPELLINGS
from referee.game.deck import TRUMP
from referee.game.rules import KEYS, STANDARD, Rules
from referee.game.scoring import NO_TRICK, Outcome, picked_scores, point_spans
from referee.game.settings import conflict, differences, sentence, values_of, written
from referee.game.words import capital, listed, signed
from referee.record import statement as st
from referee.views.tables import Table


def card_sentences(rules: Rules) -> list[str]:
    deck = rules.deck
    trump = sorted((c for c in range(32) if deck.suits[TRUMP] >> c & 1), key=lambda c: -deck.strength[c])
    lines = [
        sentence(name, getattr(rules, name))
        for name, key in KEYS.items()
        if not key.applies or key.applies(rules)
    ]
    return [f"Trump, high to low: {' '.join(SPELLINGS[card] for card in trump)}.", *lines]


def outcome_labels(rules: Rules) -> dict[Outcome, str]:
    """The rows of the score table, from the best down."""
    return {
        Outcome(True, NO_TRICK): "every trick",
        **{outcome: f"{span[0]}-{span[-1]}" for outcome, span in point_spans(rules).items()},
        Outcome(False, NO_TRICK): "no trick",
    }


def score_rows(rules: Rules) -> Table:
    """The score table, as the scoring code gives it."""
    rows = []
    for outcome, label in outcome_labels(rules).items():
        pair, alone = picked_scores(rules, (0, 1), outcome, 1), picked_scores(rules, (0,), outcome, 1)
        figures = (alone[0], alone[-1]) if rules.partner == "none" else (*pair[:2], pair[-1], alone[0])
        rows.append([label, *map(signed, figures)])
    if rules.partner == "none":
        return Table(["Picker's points", "Picker", "Each defender"], rows)
    side = ["One queen", "The other"] if rules.partner == "queens" else ["Picker", "Partner"]
    return Table(["Picking side", *side, "Each defender", "Alone"], rows)


def change_lines(old: Rules, new: Rules) -> list[str]:
    return [
        f"{key}: {written(getattr(old, key))} -> {written(value)}. {sentence(key, value)}"
        for key, value in differences(old, new).items()
    ]


def terms_text(statement: st.Terms, old: Terms, new: Terms) -> str:
    """What a change of stake or rules at the table does."""
    if old == new:
        return "That is how you are playing now."
    if isinstance(statement, st.Stake):
        return f"  stake: {money(old.stake, old.currency)} -> {money(new.stake, new.currency)} a point."
    lines = [f"  {sentence(key, value)}" for key, value in differences(old.rules, new.rules).items()]
    kept = differences(STANDARD, new.rules)
    dropped = [KEYS[key].topic for key in differences(STANDARD, old.rules) if key not in kept]
    if dropped and isinstance(statement, st.UseRules):
        lines.append(f"  This drops tonight's own rule for {listed(dropped)}.")
    if problem := conflict(new.rules):
        lines.append(f"No hand can be dealt yet. {problem}")
    return "\n".join(lines)


def keys_table(names: Iterable[str] = KEYS) -> Table:
    rows = []
    for name in names:
        key = KEYS[name]
        if key.kind != "choice":
            rows.append([name, written(key.default), f"{capital(key.topic)}: {values_of(key)}."])
        for place, (value, meaning) in enumerate(key.choices.items()):
            rows.append(["" if place else name, written(value), meaning])
    return Table(["Key", "Value", "Meaning"], rows, (0, 1, 2))


def keys_text(subject: str, table: Table) -> str:
    rows = (f"{key}\n" * bool(key) + f"  {value}: {meaning}" for key, value, meaning in table.rows)
    return "\n".join([subject.upper(), *rows])
