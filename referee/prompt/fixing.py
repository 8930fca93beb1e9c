"""The `fix` command: reading what is to be corrected."""

from itertools import takewhile

from referee.evening.fold import close, dealt
from referee.evening.hand import Hand
from referee.game.cards import UNDER, read_card, spelled
from referee.game.errors import CannotBe
from referee.game.scoring import LEVELS
from referee.prompt import fix_cards, fix_hands
from referee.prompt.draft import Draft
from referee.prompt.fix_cards import Trick
from referee.prompt.names import full_name, starting_with, with_full_names
from referee.prompt.privacy import private_from, public_line
from referee.prompt.shorthand import only_cards, statements_in
from referee.prompt.talk import TakenBack, Talk
from referee.record.amounts import read_number
from referee.record.reader import read_strictly
from referee.record.statement import CARDS_PLAYED, IN_HAND, Statement
from referee.record.tokens import Token, split

USAGE = """\
fix 2 cy ed 72       hand 2 was really this (with no number: the latest hand)
fix 2 deal ed out bo a dealer, sitter, pick, call or crack was typed wrong
fix trick 1          type a trick again; or add remove, or insert and its cards
fix 8c 9c            that card was really this one; if both fell, they swap
fix remove 8c        also: fix remove crack, fix insert 8c before ks
fix 2 remove         take a hand out; fix 2 insert cy ed 72 puts one before it
fix 2 drop           drop a hand's cards and keep its score
fix line 31          change any line of the record; add remove to take it out"""


class Fixing:
    def __init__(self, draft: Draft, talk: Talk) -> None:
        self.draft = draft
        self.talk = talk
        self.number: int | None = None  # of the hand corrected
        self.shift = 0  # 1 if a hand was inserted, and -1 if one was removed

    def fix(self, text: str) -> None:
        """`text` is what follows the word fix."""
        tokens = split(text)
        if tokens and tokens[0].key == "line":
            self._line(tokens[1:], text)
            return
        number = self.draft.last_number
        if tokens and tokens[0].key.isdigit():
            number, text = read_number(tokens[0].key, "a hand's number", least=1), text[tokens[0].end :]
        hand = self.draft.hand(number)
        if not split(text):
            text = self._ask(f"{self._listing(hand)}\n\n{USAGE}\nfix {number}")
            if (first := split(text)[0]).key in ("fix", "line") or first.key.isdigit():
                self.fix(text[first.end :] if first.key == "fix" else text)
                return
        fix_hands.pin_deals(self.draft, number)
        self.number = number
        self._in_hand(self.draft.hand(number), split(text), text)

    def _ask(self, question: str, filled_in: str = "") -> str:
        if not self.talk.asks:
            raise CannotBe("bad-statement", f"Say what the correction is:\n{USAGE}")
        if not split(answer := self.talk.ask(question, filled_in)):
            raise TakenBack
        return answer

    def _listing(self, hand: Hand) -> str:
        """The hand's lines and the between-hands ones since, but no trick that lies face down."""
        draft = self.draft
        after = ((n, s) for n, s in draft.statements() if n > hand.lines[-1])
        later = takewhile(lambda numbered: numbered[1].word not in IN_HAND | {"deal"}, after)
        shown = [
            n for n, s in (*draft.statements(hand), *later) if hand.is_over or s.word not in CARDS_PLAYED
        ]
        return "\n".join(
            [f"Hand {hand.number}:", *(f"  line {n}  {public_line(draft.lines[n - 1])}" for n in shown)]
        )

    def _in_hand(self, hand: Hand, tokens: list[Token], text: str) -> None:
        draft, words = self.draft, [token.key for token in tokens]
        cards, is_name = only_cards(tokens), starting_with(tokens[0].text, hand.deal.seating.names)
        if "trick" in words[:2] and words[0] != "choose":
            self._trick(hand, [token for token in tokens if token.key != "trick"])
        elif words[0] == "remove":
            self._remove(hand, tokens[1:])
        elif words[0] == "insert":
            self._insert(hand, tokens[1:], text[tokens[0].end :])
        elif words[0] == "drop":
            self._drop(hand, text[tokens[0].end :])
        elif len(words) == 1 and words[0] in LEVELS:
            score = fix_cards.score_line(draft.reckoning(hand.number))
            terms = (*(term for term in score.terms if term not in LEVELS), words[0])
            fix_hands.restate(draft, hand.number, [score._replace(terms=terms)], self.talk)
        elif len(cards) == 2 and cards[0] != UNDER and (hand.play.turns or not is_name):
            fix_cards.write_tricks(draft, hand, fix_cards.with_card_changed(hand, *cards), self.talk)
        else:
            fix_hands.restate(draft, hand.number, self._statements(hand, text), self.talk)

    def _statements(self, hand: Hand, text: str) -> list[Statement]:
        """Read as they would have been at the start of the hand."""
        if not split(text):
            raise CannotBe("bad-statement", "Say what the hand was, like cy ed 72.")
        fresh = dealt(close(self.draft.after(hand.lines[0] - 1)), hand.lines[0])
        statements = statements_in(text, fresh)
        if any(
            statement.word not in IN_HAND - CARDS_PLAYED - {"result"} | {"deal"} for statement in statements
        ):
            raise CannotBe("bad-statement", f"That does not correct a hand. These do:\n{USAGE}")
        now = self.draft.evening.seating
        return [with_full_names(statement, now, hand.deal.seating) for statement in statements]

    def _trick(self, hand: Hand, tokens: list[Token]) -> None:
        verbs = [token.key for token in tokens if token.key in ("remove", "insert")]
        tokens = [token for token in tokens if token.key not in verbs]
        if not tokens:
            raise CannotBe("bad-statement", "Say which trick, like fix trick 1.")
        number, typed = read_number(tokens[0].text, "a trick's number", least=1), tokens[1:]
        if not typed and "remove" not in verbs:
            old = fix_cards.trick_numbered(hand, number)
            question = f"Trick {number}, clockwise from {old.leader}:"
            typed = split(self._ask(question, "" if verbs else spelled(old.cards)))
        new = []
        if "remove" not in verbs:
            trick = read_strictly(" ".join(["trick", *(token.as_typed for token in typed)]))
            leader = full_name(trick.names[0], hand.play.names) if trick.names else None
            new = [Trick(trick.cards, leader, in_turn=leader is None)]
        tricks = fix_cards.with_trick(hand, number, new, insert="insert" in verbs)
        if not verbs:
            tricks = fix_cards.with_swaps_offered(
                fix_cards.trick_numbered(hand, number), number, tricks, self.talk
            )
        fix_cards.write_tricks(self.draft, hand, tricks, self.talk)

    def _remove(self, hand: Hand, tokens: list[Token]) -> None:
        if not tokens:
            fix_hands.retire_lines(self.draft, hand)
            self.shift = -1
        elif tokens[0].key in IN_HAND - {"result"}:
            if not fix_hands.retire_lines(self.draft, hand, {tokens[0].key}):
                raise CannotBe("no-such-line", f"Hand {hand.number} has no {tokens[0].key} line.")
        else:
            tricks = fix_cards.with_cards_moved_up(
                hand, fix_cards.place_of(hand, read_card(tokens[0].text)), 1, ()
            )
            fix_cards.write_tricks(self.draft, hand, tricks, self.talk)

    def _insert(self, hand: Hand, tokens: list[Token], text: str) -> None:
        if len(tokens) == 3 and tokens[1].key in ("before", "after") and (cards := only_cards(tokens[::2])):
            place = fix_cards.place_of(hand, cards[-1]) + (tokens[1].key == "after")
            tricks = fix_cards.with_cards_moved_up(hand, place, 0, cards[:-1])
            fix_cards.write_tricks(self.draft, hand, tricks, self.talk)
        else:
            fix_hands.insert_hand(self.draft, hand, self._statements(hand, text))
            self.shift = 1

    def _drop(self, hand: Hand, score: str) -> None:
        if not hand.trick_lines:
            raise CannotBe("no-cards", f"Hand {hand.number} has no cards to drop.")
        kept = self._statements(hand, score) if split(score) else []
        if hand.is_over and not kept and (reckoning := self.draft.reckoning(hand.number)).scores:
            kept = [fix_cards.score_line(reckoning)]
        fix_cards.drop_cards(self.draft, hand)
        if kept:
            fix_hands.restate(self.draft, hand.number, kept, self.talk)

    def _line(self, tokens: list[Token], text: str) -> None:
        draft = self.draft
        if not tokens:
            raise CannotBe("bad-statement", "Say which line, like fix line 31.")
        line = read_number(tokens[0].text, "a line of the record", 1, len(draft.lines))
        old, new = draft.lines[line - 1], text[tokens[0].end :]
        if not tokens[1:]:
            filled_in = old.strip() if private_from(old) is None else ""
            new = self._ask(
                f"Line {line} is: {public_line(old)}\nType it as it should be, or remove:", filled_in
            )
        before, now, hand = draft.after(line - 1).seating, draft.evening.seating, draft.after(line).hand
        self.number = hand.number if hand and line in hand.lines else None
        draft.retire(line)
        if [token.key for token in split(new)] != ["remove"]:
            statement = with_full_names(read_strictly(new), now, before)
            draft.insert(line + 1, statement)
