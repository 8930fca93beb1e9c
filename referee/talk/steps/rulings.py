"""A ruling by steps. Every choice says who would pay what."""

from referee.evening.hand import Hand
from referee.record import statement as st
from referee.table.asker import Asker
from referee.table.questions import Choice
from referee.table.rulings.penalties import other_rulings, penalties


def ask_ruling(hand: Hand, asker: Asker) -> st.Ruling:
    choices: list[Choice[st.Ruling | None]] = [
        Choice(None, "A penalty…", word="penalty"),
        *other_rulings(hand),
    ]
    return asker.choose("What does the table rule?", choices) or ask_penalty(hand, asker)


def ask_penalty(hand: Hand, asker: Asker) -> st.Ruling:
    name = asker.name("Who takes the penalty?", hand.play.names)
    return asker.choose("As what kind of loss?", penalties(hand, name))
