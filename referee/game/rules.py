"""The one definition of the house rules.

The readers, the rules card, the JSON Schema and the reference in the docs are all made from the
fields below. Each default is the base game's, and must never change: old records rely on it.
"""

from collections.abc import Mapping
from dataclasses import astuple, dataclass, field, fields
from functools import cached_property
from typing import Any, Literal, NamedTuple, TypeAlias

from referee.game import limits
from referee.game.cards import SUITS, as_set, read_cards
from referee.game.deck import Deck, make_deck

Value: TypeAlias = str | bool | int | tuple[str, ...] | None
AllPass: TypeAlias = Literal[
    "leaster", "doubler", "forced-pick", "redeal", "dealers-choice", "moster", "mittler", "schneidster",
    "schwanzer",
]  # fmt: skip


class Key(NamedTuple):
    kind: Literal["choice", "number", "limit", "card", "cards"]  # a limit is a number or none
    topic: str  # fits "a choice for ..."
    default: Value
    choices: Mapping[Value, str] = {}  # each with its sentence for the rules card
    sentence: str = ""  # for the other kinds, with {} for the value
    span: range = range(0)


def _key(key: Key) -> Any:
    return field(default=key.default, metadata={"key": key})


def _choice(topic: str, choices: Mapping[Value, str]) -> Any:
    return _key(Key("choice", topic, next(iter(choices)), choices))


def _number(topic: str, default: int, span: range, sentence: str) -> Any:
    return _key(Key("number", topic, default, sentence=sentence, span=span))


# fmt: off
@dataclass(frozen=True, kw_only=True)
class Rules:
    """A table's house rules. `Rules()` is the base game."""

    handed: int = _number("how many play a hand", 5, range(3, 9), "{} play each hand.")
    blind: int = _number("the size of the blind", 2, range(13), "The blind has {} cards.")
    removed_cards: tuple[str, ...] = _key(
        Key("cards", "the cards left out", (), sentence="Cards left out of the pack: {}."))
    trump_suit: Literal["diamonds", "clubs", "spades", "hearts"] = _choice("the trump suit", {
        suit: f"Queens, jacks and {suit} are trump." for suit in ("diamonds", "clubs", "spades", "hearts")})
    spitz: Literal["never", "second", "first"] = _choice("the rank of the trump seven", {
        "never": "The trump seven is the lowest trump.",
        "second": "The trump seven (the spitz) is the second highest trump.",
        "first": "The trump seven (the spitz) is the highest trump."})

    partner: Literal["called-ace", "jack", "queens", "none"] = _choice("who the partner is", {
        "called-ace": "The picker calls a fail ace, and whoever holds it is the partner.",
        "jack": "Whoever holds the partner card is the partner; a picker who has it is alone.",
        "queens": "Nobody picks. The black queens are partners, and one who holds both is alone.",
        "none": "The picker always plays alone."})
    partner_card: str = _key(Key("card", "the partner card", "JD", sentence="The partner card is {}."))
    call_up: Literal["never", "always", "from-blind"] = _choice("calling up", {
        "never": "The picker may not call up.",
        "always": "A picker with the partner jack may call the next higher jack that is elsewhere.",
        "from-blind": "A picker who finds the partner jack in the blind may call the next higher jack "
                      "that is elsewhere."})
    under: bool = _choice("calling with an under", {
        True: "A picker with no ordinary call may lay a card face down, the under, and call an ace.",
        False: "There is no under: a picker with no ordinary call is alone."})
    called_ten: Literal["ace-high", "ten-high", "never"] = _choice("calling a ten", {
        "ace-high": "A picker with all three fail aces may call a ten; it stays below the ace.",
        "ten-high": "A picker with all three fail aces may call a ten; it beats the ace on the first "
                    "lead of its suit.",
        "never": "A ten may not be called."})
    call_own_ace: bool = _choice("calling one's own ace", {
        False: "The picker may not call an ace of their own.",
        True: "The picker may call an ace kept in hand, and so play alone unannounced."})

    all_pass: AllPass = _choice("when everyone passes", {  # noqa: RUF009  (a field, like the others)
        "leaster": "If all pass, a leaster is played: the fewest points wins 1 from each.",
        "doubler": "If all pass, the same dealer deals again and the stake doubles.",
        "forced-pick": "The last to speak must pick.",
        "redeal": "If all pass, the same dealer deals again, with nothing doubled.",
        "dealers-choice": "If all pass, the dealer chooses a leaster or a doubler.",
        "moster": "If all pass, a moster is played: the most points pays 1 to each, but taking every "
                  "trick wins.",
        "mittler": "If all pass, a mittler is played: the single middle total wins 1 from each.",
        "schneidster": "If all pass, a schneidster is played: the single total nearest 30 without "
                       "passing it wins 1 from each.",
        "schwanzer": "If all pass, hands are shown (queen 3, jack 2, other trump 1) and the highest "
                     "pays 1 to each."})
    leaster_blind: Literal["nobody", "last-trick", "first-trick", "named-trick"] = _choice(
        "who gets the blind when all pass", {
        "nobody": "The blind counts for nobody.",
        "last-trick": "The blind goes with the last trick.",
        "first-trick": "The blind goes with the first trick.",
        "named-trick": "The blind goes with the trick that the dealer names."})
    leaster_needs_trick: bool = _choice("whether a leaster's winner needs a trick", {
        True: "It takes a trick to win a leaster.",
        False: "A leaster can be won without a trick."})
    leaster_tie: Literal["all-win", "no-payment", "fewest-tricks"] = _choice("a tied leaster", {
        "all-win": "All who tie in a leaster win.",
        "no-payment": "Nobody pays for a tied leaster.",
        "fewest-tricks": "A tied leaster goes to the fewest tricks; any still tied all win."})

    schneider_picker: int = _number("the picking side's schneider line", 30, range(62),
                                    "The picking side needs {} points to avoid a double loss.")
    schneider_defenders: int = _number("the defenders' schneider line", 30, range(61),
                                       "The defenders need {} points to avoid a double loss.")
    double_on_bump: bool = _choice("doubling the picker's losses", {
        False: "There is no double on the bump.",
        True: "Double on the bump: every loss of the picking side is doubled."})
    no_trick_loss: Literal["shared", "picker-pays", "picker-pays-flat"] = _choice(
        "who pays when the picking side takes no trick", {
        "shared": "Picker and partner share a no-trick loss.",
        "picker-pays": "The picker pays the partner's share of a no-trick loss.",
        "picker-pays-flat": "The picker pays the partner's share of a no-trick loss, and the bump does "
                            "not double it."})
    partner_share: Literal["one", "half"] = _choice("the partner's share", {
        "one": "The partner wins or loses as much as one defender.",
        "half": "Picker and partner go halves, the picker having any odd point."})

    doublers: Literal["queue", "multiply", "add", "single"] = _choice("how doublers add up", {
        "queue": "Each doubler doubles one more hand.",
        "multiply": "Doublers in a row multiply the next hand by 2, 4, 8 and so on.",
        "add": "Doublers in a row multiply the next hand by 2, 4, 6 and so on.",
        "single": "Any number of doublers in a row double just the next hand."})
    tie_doubler: bool = _choice("a hand counted at 60-60", {
        False: "A hand counted at 60-60 is simply lost.",
        True: "A hand counted at 60-60 is lost, and adds a doubler."})
    cracking: Literal["never", "after-picker", "any-defender"] = _choice("who may crack", {
        "never": "There is no cracking.",
        "after-picker": "A defender who had no chance to pick may crack (x2); then a re-crack (x4) "
                        "and a castration (x8) may follow.",
        "any-defender": "Any defender may crack (x2); then a re-crack (x4) and a castration (x8) "
                        "may follow."})
    blitz: Literal["never", "black-queens", "queen-pairs"] = _choice("blitzing", {
        "never": "There is no blitzing.",
        "black-queens": "One who holds both black queens may blitz (x2).",
        "queen-pairs": "One who holds both black or both red queens may blitz (x2 for each pair)."})
    max_multiplier: int | None = _key(Key(
        "limit", "the cap on multipliers", None, span=range(1, limits.NUMBER + 1),
        sentence="The cap on doublers, cracks, blitzes and times together is {}."))
    penalty: Literal["forfeit", "offender-pays", "redeal"] = _choice("the penalty for a misplay", {
        "forfeit": "A misplay forfeits the hand: the offender alone pays the other side's win.",
        "offender-pays": "For a misplay, the offender pays 1 to each other player in the hand.",
        "redeal": "After a misplay the hand is thrown in and dealt again."})
    # fmt: on

    def __hash__(self) -> int:
        return self._hash

    @cached_property
    def _hash(self) -> int:
        """Kept, since rules are part of the key of many caches."""
        return hash(astuple(self))

    @cached_property
    def deck(self) -> Deck:
        return make_deck(SUITS.index(self.trump_suit), self.spitz, as_set(read_cards(self.removed_cards)))

    @property
    def cracks(self) -> tuple[str, ...]:
        """The steps of cracking that are allowed, in order."""
        return () if self.cracking == "never" else ("crack", "recrack", "castrate")

    @cached_property
    def tricks(self) -> int:
        """How many tricks a hand has, which is how many cards each player has."""
        return (self.deck.cards.bit_count() - self.blind) // self.handed


KEYS: dict[str, Key] = {definition.name: definition.metadata["key"] for definition in fields(Rules)}
STANDARD = Rules()
