"""Choosing among the ways to read a line: the record's statements and short forms, or table talk."""

from collections.abc import Sequence
from typing import NamedTuple

from referee.evening.hand import Hand
from referee.evening.seating import Seating
from referee.evening.tricks import card_is_due
from referee.game.cards import Card, cards_in
from referee.game.errors import CannotBe
from referee.game.words import did_you_mean, folded, listed, quoted
from referee.record import statement as st
from referee.record.tokens import Line
from referee.record.writer import write_line
from referee.table.names import People, not_at_table, with_full_names
from referee.table.questions import Asker, Question, Unanswered, chosen
from referee.talk import outcomes
from referee.talk.account import Account, NoReading
from referee.talk.examples import example_for
from referee.talk.meaning import Meaning
from referee.talk.outcomes import Remark
from referee.talk.parser import KNOWN, Parse, parses_of
from referee.talk.short_forms import statements_in
from referee.talk.words import Sense, senses, words_of


class Request(NamedTuple):
    label: str
    cards: tuple[Card, ...]


class Hearing:
    def __init__(self, line: Line, hand: Hand, now: Seating, asker: Asker) -> None:
        """Names are typed as they are `now`, and the statements have them as they were in `hand`."""
        self.line, self.hand, self.asker = line, hand, asker
        self.people = People(now, hand.deal)

    def heard(self) -> Sequence[st.Statement] | Request:
        short: Sequence[st.Statement] = ()
        try:
            typed = statements_in(self.line, self.hand)
            short = self._stored(typed)
            if not any(map(self._takes_a_word_for_a_name, typed)):
                return short
            objection = None
        except CannotBe as error:
            objection = error
        whole, partial, faults = self._readings(self._parses(self.line))
        if whole:
            return self._chosen(whole, short)
        if short:
            return short
        if partial:
            return self._stored(self._meaning(partial[0], self.asker))
        raise faults[0] if faults else self._why_not(objection)

    def _stored(self, statements: Sequence[st.Statement]) -> list[st.Statement]:
        return [with_full_names(s, self.people.now, self.hand.deal.seating) for s in statements]

    def _takes_a_word_for_a_name(self, statement: st.Statement) -> bool:
        typed = map(folded, st.names_in(statement))
        return any(len(key) > 1 and key in KNOWN and key not in self.people.now.by_name for key in typed)

    def _parses(self, line: Line, strangers: Sequence[str] = ()) -> list[Parse]:
        return parses_of(line, (*self.people.now.names, *strangers))

    def _meaning(self, parse: Parse, asker: Asker) -> list[st.Statement]:
        statements = Meaning(Account(self.hand, self.people, asker, self._retold)).of(parse.clauses)
        if self.line.text[: self.line.tokens[-1].end].endswith(("?", "？")):
            raise CannotBe("question", "That was asked, not told. To enter it, leave off the question mark.")
        return statements

    def _retold(self, text: str) -> list[Remark]:
        for parse in self._parses(Line.of(text)):
            said = [clause for clause in parse.clauses if clause[:2] != ("subject", "they")]
            if said and all(clause.label in outcomes.LABELS for clause in said):
                return [Remark(clause, "names") for clause in said]
        raise CannotBe("bad-statement", "Give their points, like 72, or won or lost.")

    def _readings(
        self, parses: list[Parse]
    ) -> tuple[list[Sequence[st.Statement] | Request], list[Parse], list[CannotBe]]:
        """The cheapest that are whole, those with a part missing, and why others cannot be."""
        whole: dict[Sequence[st.Statement] | Request, int] = {}
        partial, faults = [], []
        for parse in parses:
            try:
                first = parse.clauses[0]
                is_request = first.role == "request"
                reading = (
                    Request(first.label, first.cards)
                    if is_request
                    else tuple(self._meaning(parse, Asker(())))
                )
                whole.setdefault(reading, parse.cost)
            except NoReading:
                continue
            except Unanswered:
                partial.append(parse)
            except CannotBe as error:
                faults.append(error)
        partial.sort(key=lambda parse: (parse.cost, len(parse.clauses)))
        return [reading for reading, cost in whole.items() if cost == min(whole.values())], partial, faults

    def _chosen(
        self, readings: list[Sequence[st.Statement] | Request], short: Sequence[st.Statement]
    ) -> Sequence[st.Statement] | Request:
        for reading in readings:
            if isinstance(reading, Request):
                return reading
        stored = [self._stored(reading) for reading in readings if not isinstance(reading, Request)]
        if len(stored) == 1 or short in stored:
            return short if short in stored else stored[0]
        lines = {str(n): "; ".join(map(write_line, reading)) for n, reading in enumerate(stored, 1)}
        if not self.asker.present:
            raise CannotBe("unclear", f"That could be {listed(lines.values(), 'or')}.")
        question = Question("which-reading", {"meanings": lines}, tuple(lines))
        return stored[int(self.asker.ask(question, lambda text: chosen(text, question.choices))) - 1]

    def _why_not(self, objection: CannotBe | None) -> CannotBe:
        names = self.people.now.names
        words = words_of(self.line, names, KNOWN)
        unknown = [
            w.text for at, w in enumerate(words) if not _is_known(list(senses(words, at, names, KNOWN)))
        ]
        is_talk = any(w.key[1:] and w.key in KNOWN - st.LANGUAGE and not cards_in(w.key) for w in words)
        is_slip = len(words) == 1 or card_is_due(self.hand) or self.line.keys[0] in st.KEYWORDS
        if (
            names
            and len(unknown) == 1
            and unknown[0].isalpha()
            and unknown[0][1:]
            and (is_talk or not is_slip)
        ):
            stranger = unknown[0]
            if self._makes_sense_with(stranger):
                return not_at_table(stranger, self.people.now.names_present)
        if objection and (not is_talk or (self.line.keys[0] in st.KEYWORDS and not unknown)):
            return objection
        example = example_for([word.key for word in words])
        if unknown:
            advice = did_you_mean(unknown[0], [*names, *KNOWN], 0.8) or f" {example}"
            return CannotBe(
                "unknown-name", f"{quoted(unknown[0])} is not a player or a word that I know.{advice}"
            )
        return NoReading(example)

    def _makes_sense_with(self, stranger: str) -> bool:
        subjects = [
            [clause.all("NAME") for clause in parse.clauses if clause.role == "subject"]
            for parse in self._parses(self.line, [stranger])
            if parse.clauses[1:] or parse.clauses[0].role != "subject"
        ]
        return any(all(len(names) <= 2 for names in each) for each in subjects)


def _is_known(found: Sequence[Sense]) -> bool:
    return any(sense.kind in KNOWN or sense.kind in ("NAME", "CARDS", "NUMBER", "MONEY") for sense in found)
