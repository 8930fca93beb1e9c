"""Statements and commands in players' words, where the record's own would not do."""

from collections.abc import Sequence

from referee.game.amounts import money, paid_text
from referee.game.cards import card_sign, cards_in, spoken
from referee.game.declarations import DECLARED
from referee.game.rule_names import rule_named, settings_for
from referee.game.scoring import NO_TRICK, PLAIN, SCHNEIDER, TO_WIN, WINS, Told
from referee.game.settings import sentence
from referee.game.words import counted, listed, present, spaced, totals_text
from referee.record import statement as st
from referee.record.reader import read_line
from referee.table import commands as c


def entry_text(what: str) -> str:
    """`what` is an undo step's own account of itself: lines of the record, or a few words."""
    if what.startswith("#"):
        return "a note"
    said = [_of_a_line(line) for line in what.split("; ")]
    return "a change of rules" if said[1:] and what.startswith(("rules", "set")) else listed(said)


def _of_a_line(line: str) -> str:
    if all(map(cards_in, line.split())):
        return " ".join(card_sign(card) for word in line.split() for card in cards_in(word))
    if line.endswith("(private)"):
        return "a private line"
    statement = read_line(line)
    return statement_text(statement) if statement and not isinstance(statement, st.Unreadable) else line


def told_text(told: Told) -> str:
    points, won, level = told
    if points is not None:
        won = points >= TO_WIN
    if level == NO_TRICK:
        return "took every trick" if won else spaced("took no trick", points and f"with {points} in the bury")
    how = f"with {points}" if points is not None else level == SCHNEIDER and "double"
    return spaced("won" if won else "lost", how)


def commands_text(commands: Sequence[c.Command]) -> str:
    return "; then ".join(map(_command_text, commands))


def _command_text(command: c.Command) -> str:
    match command:
        case c.Enter(statements):
            return _all_of(statements)
        case c.Fix(number, c.Restate(statements, without)):
            kept = tuple(map(type, statements))
            gone = [kind for kind in without if issubclass(kind, st.Multiplier) and kind not in kept]
            no_more = (
                not any(isinstance(s, st.Multiplier) for s in statements) and gone and f"no {gone[0].word}"
            )
            return f"correct hand {number}: {listed(present(_all_of(statements), no_more))}"
        case c.Fix(number, c.InsertHand(statements)):
            return f"put in before hand {number}: {_all_of(statements)}"
        case c.Fix(number, c.RemoveHand()):
            return f"take out hand {number}"
        case c.FixLine(_, statement) if statement:
            return f"correct the last entry: {statement_text(statement)}"
        case c.PayUp(name):
            return f"{name} settles up"
        case c.Recall(number):
            return f"leave hand {number} as it is"
        case "undo":
            return "take back the last entry"
        case _:
            return "something else"


def _all_of(statements: Sequence[st.Statement]) -> str:
    return ", ".join("a private line" if isinstance(s, st.Private) else statement_text(s) for s in statements)


def statement_text(statement: st.Statement, currency: str = "") -> str:
    match statement:
        case st.Score((picker,), told):
            return f"{picker}, alone, {told_text(told)}"
        case st.Score((picker, partner), told):
            return f"{picker} (picker) and {partner} {told_text(told)}"
        case st.Misplay(name, level):
            return spaced(f"{name}'s misplay", level != PLAIN and f"paid as {WINS[level]}")
        case st.Misdeal():
            return "a misdeal"
        case st.Alone():
            return "the picker goes alone"
        case st.AllPassScore(game, names):
            return f"the {game}, to {listed(names) or 'nobody'}"
        case st.Declaration(name):
            return f"{name} {DECLARED[statement.word]}"
        case st.Pick(name):
            return f"{name} picked"
        case st.Call(card):
            return f"the call of {spoken(card)}"
        case st.CardsPlayed(cards=cards):
            return " ".join(map(card_sign, cards))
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
            meanings = settings_for(rule_named(key), text)
            return listed((sentence(*settings[-1]).removesuffix(".") for settings in meanings), "or")
        case _:
            who = listed(st.names_in(statement))
            return f"{who}'s {statement.word}" if who else f"the {statement.word}"
