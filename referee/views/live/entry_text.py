"""A statement as it is said, where the record's own words would not do."""

from referee.game.amounts import money, paid_text
from referee.game.cards import card_sign, cards_in, spoken
from referee.game.declarations import DECLARED
from referee.game.scoring import LEVEL_WORDS
from referee.game.settings import read_key, read_value, sentence
from referee.game.words import counted, listed, spaced, totals_text
from referee.record import statement as st
from referee.record.reader import read_line


def entry_text(what: str) -> str:
    """`what` is an undo step's own account of itself: lines of the record, or a few words."""
    if what.startswith("#"):
        return "a note"
    said = [_of_a_line(line) for line in what.split("; ")]
    return "a change of rules" if said[2:] and what.startswith(("rules", "set")) else listed(said)


def _of_a_line(line: str) -> str:
    if all(map(cards_in, line.split())):
        return " ".join(card_sign(card) for word in line.split() for card in cards_in(word))
    if line.endswith("(private)"):
        return "a private line"
    statement = read_line(line)
    return statement_text(statement) if statement and not isinstance(statement, st.Unreadable) else line


def statement_text(statement: st.Statement, currency: str = "") -> str:
    match statement:
        case st.Score(side, (points, won, level)):
            how = f"with {points}" if points is not None else "won" if won else "lost"
            return spaced(listed(side), not side[1:] and "alone", how, LEVEL_WORDS.get(level or 0))
        case st.AllPassScore(game, names):
            return f"the {game}, to {listed(names) or 'nobody'}"
        case st.Declaration(name):
            return f"{name} {DECLARED[statement.word]}"
        case st.Pick(name):
            return f"{name} picked"
        case st.Call(card):
            return f"the call of {spoken(card)}"
        case st.Pass(everyone):
            return "all passed" if everyone else "a pass"
        case st.Deal(dealer, sitters):
            return (
                listed([*([f"{dealer} deals"] if dealer else []), *(f"{n} sits out" for n in sitters)])
                or "the deal"
            )
        case st.Times(number):
            return f"the hand counts {number} times"
        case st.Join(name):
            return f"{name} joins"
        case st.Leave(name):
            return f"{name} leaves"
        case st.Players(names):
            return f"the seats are {listed(names)}"
        case st.Rename(old, new):
            return f"{old} is {new}"
        case st.Fine(name, points):
            return f"{name} is fined {points}"
        case st.Double(hands):
            return f"{counted(hands, 'more hand')} doubled"
        case st.Paid(payer, payee, amount, sign):
            return paid_text(payer, payee, amount, sign or currency)
        case st.Adjust(names, points):
            return f"the adjustment of {totals_text(dict(zip(names, points, strict=True)))}"
        case st.Waits(number, change):
            return f"after hand {number}, {statement_text(change, currency)}"
        case st.End():
            return "settling up"
        case st.PaidAll():
            return "everything paid"
        case st.SplitPot():
            return "the split of the pot"
        case st.Stake(amount, sign):
            return f"{money(amount, sign or currency)} a point"
        case st.UseRules(source):
            return f"the {source.replace('-', ' ')} rules"
        case st.SetRule(key, text):
            return sentence(read_key(key), read_value(read_key(key), text)).removesuffix(".")
        case _:
            who = listed(st.names_in(statement))
            return f"{who}'s {statement.word}" if who else f"the {statement.word}"
