"""The one definition of the house rules.

The readers, the rules card, the JSON Schema and the reference in the docs are all made from the
fields below. Each default is the base game's, and must never change: old records rely on it.
The spoken names have commas between them. `rule_names.py` says how loosely they are matched.
"""

# ruff: noqa: RUF009  (each of these calls makes a field)

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, fields
from functools import cached_property
from typing import Any, Literal, NamedTuple, TypeAlias

from referee.game import limits
from referee.game.cards import SUITS, as_set, read_cards
from referee.game.deck import Deck, make_deck

CRACKS = ("crack", "recrack", "castrate")  # in the order in which they must come
Value: TypeAlias = str | bool | int | tuple[str, ...] | None
AllPass: TypeAlias = Literal[
    "leaster", "doubler", "forced-pick", "redeal", "dealers-choice", "moster", "mittler", "schneidster",
    "schwanzer", "pot",
]  # fmt: skip


class Key(NamedTuple):
    kind: Literal["choice", "number", "limit", "card", "cards"]  # a limit is a number or none
    topic: str  # fits "a choice for ..."
    default: Value
    choices: Mapping[Value, str] = {}  # each with its sentence for the rules card
    sentence: str = ""  # for the other kinds, with {} for the value
    span: range = range(0)
    subject: str = ""
    applies: "Applies" = None  # whether it can come into play, and so is worth its line on the card
    spoken: str = ""  # the rule's spoken names, which a value goes with: "trump" with "clubs"
    said: Mapping[Value, str] = {}  # the spoken names of its values, which need nothing more
    brings: Mapping[str, Value] = {}  # what else is meant by naming one of them


Applies: TypeAlias = Callable[["Rules"], bool] | None
# The few that most tables differ on. They come first in every list, and then the rest by subject.
USUAL = ("partner", "all_pass", "schneider_picker", "double_on_bump", "cracking")
_PACK, _PARTNER, _PASS, _POTS = "The pack and the deal", "The partner", "When all pass", "Pots"
_SCORE, _DOUBLING, _MISPLAY = "The score", "Doubling a hand", "Misplays"
_AMOUNTS = range(1, 1001)


def _key(key: Key) -> Any:
    return field(default=key.default, metadata={"key": key})


def _choice(
    subject: str, topic: str, choices: Mapping[Value, str], applies: Applies = None, **names: Any
) -> Any:
    return _key(Key("choice", topic, next(iter(choices)), choices, subject=subject, applies=applies, **names))


def _number(
    subject: str,
    topic: str,
    default: int,
    span: range,
    sentence: str,
    applies: Applies = None,
    spoken: str = "",
) -> Any:
    return _key(Key("number", topic, default, {}, sentence, span, subject, applies, spoken))


def _picking(rules: "Rules") -> bool:
    return rules.partner != "queens"


def _with(*partners: str) -> Applies:
    return lambda rules: rules.partner in partners


def _passing_to(*games: str) -> Callable[["Rules"], bool]:
    return lambda rules: _picking(rules) and rules.all_pass in games


_LEASTERS = _passing_to("leaster", "dealers-choice")


# fmt: off
@dataclass(frozen=True, kw_only=True)
class Rules:
    """A table's house rules. `Rules()` is the base game."""

    handed: int = _number(_PACK, "how many play a hand", 5, range(3, 9), "{} play each hand.")
    blind: int = _number(_PACK, "the size of the blind", 2, range(13), "The blind has {} cards.", _picking)
    removed_cards: tuple[str, ...] = _key(Key(
        "cards", "the cards left out", (), sentence="Cards left out of the pack: {}.", subject=_PACK,
        applies=lambda rules: bool(rules.removed_cards)))
    trump_suit: Literal["diamonds", "clubs", "spades", "hearts"] = _choice(_PACK, "the trump suit", {
        suit: f"Queens, jacks and {suit} are trump." for suit in ("diamonds", "clubs", "spades", "hearts")},
        spoken="trump, trump suit")
    spitz: Literal["never", "second", "first"] = _choice(_PACK, "the rank of the trump seven", {
        "never": "The trump seven is the lowest trump.",
        "second": "The trump seven (the spitz) is the second highest trump.",
        "first": "The trump seven (the spitz) is the highest trump."}, lambda rules: rules.spitz != "never",
        spoken="spitz, trump seven, seven of diamonds",
        said={"second": "spitz, spitz second highest", "first": "spitz, spitz highest"})

    partner: Literal["called-ace", "jack", "queens", "none"] = _choice(_PARTNER, "who the partner is", {
        "called-ace": "The picker calls a fail ace, and whoever holds it is the partner.",
        "jack": "Whoever holds the partner card is the partner; a picker who has it is alone.",
        "queens": "Nobody picks. The black queens are partners, and one who holds both is alone.",
        "none": "The picker always plays alone."},
        spoken="partner",
        said={"called-ace": "called ace, calling ace, ace partner, picker calls ace",
              "jack": "jack partner",
              "queens": "black queens partners",
              "none": "no partners, cutthroat, picker always alone"})
    partner_card: str = _key(Key(
        "card", "the partner card", "JD", sentence="The partner card is {}.", subject=_PARTNER,
        applies=_with("jack"), spoken="partner, partner card", brings={"partner": "jack"},
        said={"JD": "jack of diamonds, jd, diamond jack", "JC": "jack of clubs, jc, club jack",
              "JH": "jack of hearts", "JS": "jack of spades"}))
    call_up: Literal["never", "always", "from-blind"] = _choice(_PARTNER, "calling up", {
        "never": "The picker may not call up.",
        "always": "A picker with the partner jack may call the next higher jack that is elsewhere.",
        "from-blind": "A picker who finds the partner jack in the blind may call the next higher jack "
                      "that is elsewhere."}, _with("jack"),
        said={"always": "call up, calling up, picker calls up",
              "from-blind": "call up from blind, call up if jack in blind"})
    under: bool = _choice(_PARTNER, "calling with an under", {
        True: "A picker with no ordinary call may lay a card face down, the under, and call an ace.",
        False: "There is no under: a picker with no ordinary call is alone."}, _with("called-ace"),
        said={True: "unders, calling under, unknown ace"})
    called_ten: Literal["ace-high", "ten-high", "never"] = _choice(_PARTNER, "calling a ten", {
        "ace-high": "A picker with all three fail aces may call a ten; it stays below the ace.",
        "ten-high": "A picker with all three fail aces may call a ten; it beats the ace on the first "
                    "lead of its suit.",
        "never": "A ten may not be called."}, _with("called-ace"),
        said={"ace-high": "calling ten", "ten-high": "called ten beats ace"})
    call_own_ace: bool = _choice(_PARTNER, "calling one's own ace", {
        False: "The picker may not call an ace of their own.",
        True: "The picker may call an ace kept in hand, and so play alone unannounced."}, _with("called-ace"),
        said={True: "calling own ace, picker calls own ace"})

    all_pass: AllPass = _choice(_PASS, "when everyone passes", {
        "leaster": "If all pass, a leaster is played: the fewest points wins.",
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
                     "pays 1 to each.",
        "pot": "If all pass, everyone at the table antes to a new pot, and the deal moves on."}, _picking,
        spoken="if all pass, if nobody picks, passed hand, passed deal",
        said={"leaster": "leasters",
              "doubler": "doublers, doubled if all pass, next hand doubled if all pass",
              "forced-pick": "forced pick, force pick, dealer must pick, dealer forced to pick, "
                             "last player must pick, stick the dealer, screw the dealer",
              "redeal": "redeals, deal again if all pass, throw in if all pass",
              "dealers-choice": "dealer's choice, dealer chooses",
              "moster": "mosters", "mittler": "mittlers", "schneidster": "schneidsters",
              "schwanzer": "schwanzers",
              "pot": "pots, all ante if all pass"})
    leaster_blind: Literal["nobody", "last-trick", "first-trick", "named-trick"] = _choice(
        _PASS, "who gets the blind when all pass", {
        "nobody": "The blind counts for nobody.",
        "last-trick": "The blind goes with the last trick.",
        "first-trick": "The blind goes with the first trick.",
        "named-trick": "The blind goes with the trick that the dealer names."},
        _passing_to("leaster", "dealers-choice", "moster", "mittler", "schneidster"),
        spoken="leaster blind",
        said={"last-trick": "blind goes to last trick", "first-trick": "blind goes to first trick",
              "named-trick": "dealer names the blind's trick"})
    leaster_needs_trick: bool = _choice(_PASS, "whether a leaster's winner needs a trick", {
        True: "It takes a trick to win a leaster.",
        False: "A leaster can be won without a trick."}, _LEASTERS,
        said={True: "need a trick to win a leaster, must take a trick to win a leaster, "
                    "must take a trick in a leaster"})
    leaster_tie: Literal["all-win", "no-payment", "fewest-tricks"] = _choice(_PASS, "a tied leaster", {
        "all-win": "All who tie in a leaster win.",
        "no-payment": "Nobody pays for a tied leaster.",
        "fewest-tricks": "A tied leaster goes to the fewest tricks; any still tied all win."}, _LEASTERS,
        spoken="leaster tie, tied leaster",
        said={"no-payment": "nobody pays on a tied leaster, nobody pays on a leaster tie, one tie all tie",
              "fewest-tricks": "fewest tricks wins a tied leaster"})
    leaster_payout: int = _number(
        _PASS, "what a leaster pays", 1, _AMOUNTS, "Each loser of a leaster pays {}.", _LEASTERS,
        spoken="leaster pays, leaster winner gets, leaster winner gets from all")
    leaster_second: bool = _choice(_PASS, "second place in a leaster", {
        False: "Second place in a leaster wins nothing.",
        True: "Five-handed, a leaster's lowest wins two shares and the next lowest one, unless either ties."},
        lambda rules: _LEASTERS(rules) and rules.pays_second,
        said={True: "leaster pays second place, leaster pays second"})

    pots: Literal["oldest", "all"] = _choice(_POTS, "which pots a hand plays for", {
        "oldest": "Each picked hand plays for the oldest pot: a win takes it, and a loss matches it.",
        "all": "Each picked hand plays for all the pots: a win takes them, and a loss matches them."},
        _passing_to("pot"), said={"oldest": "oldest pot", "all": "all the pots"})
    pot_share: Literal["third", "half"] = _choice(_POTS, "the partner's part of a pot", {
        "third": "The partner has a third of a pot, rounded down.",
        "half": "The partner has half of a pot, rounded down."},
        lambda rules: rules.all_pass == "pot" and rules.partner in ("called-ace", "jack"),
        spoken="partner's pot")
    pot_ante: int = _number(
        _POTS, "the ante", 1, _AMOUNTS, "The ante is {} each.", _passing_to("pot"), spoken="ante, pot ante")

    schneider_picker: int = _number(
        _SCORE, "the picking side's schneider line", 30, range(62),
        "The picking side needs {} points to avoid a double loss.",
        spoken="picker needs, picker needs for schneider, picker's schneider, schneider")
    schneider_defenders: int = _number(
        _SCORE, "the defenders' schneider line", 30, range(61),
        "The defenders need {} points to avoid a double loss.",
        spoken="defenders need, defenders need for schneider, defenders' schneider, schneider")
    double_on_bump: bool = _choice(_SCORE, "doubling the picker's losses", {
        False: "There is no double on the bump.",
        True: "Double on the bump: every loss of the picking side is doubled."},
        said={True: "double on the bump, bump, bump pays double, picker pays double on the bump, "
                    "picker pays double if set, picker pays double on a loss, "
                    "picker pays double if he loses"})
    forced_bump: bool = _choice(_SCORE, "the bump after a forced pick", {
        True: "The bump doubles a forced picker's loss too.",
        False: "When the last to speak picks under a forced pick, the bump does not double the loss."},
        lambda rules: rules.double_on_bump and _passing_to("forced-pick")(rules),
        said={True: "bump on a forced pick, double on the bump on a forced pick"})
    no_trick_loss: Literal["shared", "picker-pays", "picker-pays-flat"] = _choice(
        _SCORE, "who pays when the picking side takes no trick", {
        "shared": "Picker and partner share a no-trick loss.",
        "picker-pays": "The picker pays the partner's share of a no-trick loss.",
        "picker-pays-flat": "The picker pays the partner's share of a no-trick loss, and the bump does "
                            "not double it."},
        lambda rules: _picking(rules) and (rules.partner != "none" or rules.no_trick_loss != "shared"),
        said={"shared": "partner pays on no tricks, partner pays if no tricks, partner pays on a no-tricker",
              "picker-pays": "picker pays on no tricks, picker pays if no tricks, "
                             "picker pays all on no tricks, picker pays all if no tricks, "
                             "picker pays on a no-tricker, picker pays all on a no-tricker"})
    every_trick_pays: int = _number(
        _SCORE, "what taking every trick pays", 3, _AMOUNTS,
        "Each defender pays {} when the picking side takes every trick.",
        lambda rules: rules.every_trick_pays != 3,
        spoken="every trick pays, all the tricks pay, sweep pays, no-tricker pays")
    no_trick_pays: int = _number(
        _SCORE, "what taking no trick costs", 3, _AMOUNTS,
        "Each defender gets {} when the picking side takes no trick.",
        lambda rules: rules.no_trick_pays != 3,
        spoken="no trick pays, no-tricker pays")
    partner_share: Literal["one", "half"] = _choice(_SCORE, "the partner's share", {
        "one": "The partner wins or loses as much as one defender.",
        "half": "Picker and partner go halves, the picker having any odd point."},
        _with("called-ace", "jack"),
        said={"half": "partner gets half, picker and partner split evenly"})

    doublers: Literal["queue", "multiply", "add", "single"] = _choice(_DOUBLING, "how doublers add up", {
        "queue": "Each doubler doubles one more hand.",
        "multiply": "Doublers in a row multiply the next hand by 2, 4, 8 and so on.",
        "add": "Doublers in a row multiply the next hand by 2, 4, 6 and so on.",
        "single": "Any number of doublers in a row double just the next hand."},
        lambda rules: rules.tie_doubler or _passing_to("doubler", "dealers-choice")(rules),
        spoken="doublers", said={"multiply": "doublers stack", "add": "doublers stack, doublers add up"})
    tie_doubler: bool = _choice(_DOUBLING, "a hand counted at 60-60", {
        False: "A hand counted at 60-60 is simply lost.",
        True: "A hand counted at 60-60 is lost, and adds a doubler."}, lambda rules: rules.tie_doubler,
        said={True: "tie doubler, tie doubles the next hand, 60 60 doubler, 60 60 doubles the next hand"})
    cracking: Literal["never", "after-picker", "any-defender"] = _choice(_DOUBLING, "who may crack", {
        "never": "There is no cracking.",
        "after-picker": "A defender who had no chance to pick may crack (x2).",
        "any-defender": "Any defender may crack (x2)."},
        said={"after-picker": "cracks, cracks after the picker, cracks behind the picker, "
                              "cracks if no chance to pick",
              "any-defender": "cracks, any defender cracks, anyone cracks"})
    last_crack: Literal["castrate", "recrack", "crack"] = _choice(_DOUBLING, "where cracking stops", {
        "castrate": "A re-crack (x4) and a castration (x8) may follow a crack.",
        "recrack": "A re-crack (x4) may follow a crack, and nothing more.",
        "crack": "Nothing may follow a crack."}, lambda rules: bool(rules.cracks),
        said={"castrate": "castrating", "recrack": "no castrating, recracks", "crack": "no recracks"})
    blitz: Literal["never", "black-queens", "queen-pairs", "any-pair"] = _choice(_DOUBLING, "blitzing", {
        "never": "There is no blitzing.",
        "black-queens": "One who holds both black queens may blitz (x2).",
        "queen-pairs": "One who holds both black or both red queens may blitz (x2 for each pair).",
        "any-pair": "One who holds both black or both red queens or jacks may blitz (x2 for each pair)."},
        said={"black-queens": "blitzes, black queens blitzes, black blitzes",
              "queen-pairs": "blitzes, red queens blitzes, black or red queens blitzes, queen pairs blitzes",
              "any-pair": "blitzes, jacks blitzes, any pair blitzes"})
    max_multiplier: int | None = _key(Key(
        "limit", "the cap on multipliers", None, span=range(1, limits.NUMBER + 1), subject=_DOUBLING,
        sentence="The cap on doublers, cracks, blitzes and times together is {}.",
        applies=lambda rules: rules.max_multiplier is not None,
        spoken="cap, multiplier cap, max multiplier, no hand over", said={None: "no cap"}))

    penalty: Literal["forfeit", "offender-pays", "redeal"] = _choice(_MISPLAY, "the penalty for a misplay", {
        "forfeit": "A misplay forfeits the hand: the offender alone pays the other side's win.",
        "offender-pays": "For a misplay, the offender pays each other player in the hand.",
        "redeal": "After a misplay the hand is thrown in and dealt again."},
        spoken="penalty, renege, misplay, renege penalty",
        said={"offender-pays": "offender pays, offender pays each player, renege pays each player"})
    penalty_amount: int = _number(
        _MISPLAY, "what an offender pays each player", 1, _AMOUNTS,
        "An offender who pays each other player pays {}.",
        lambda rules: rules.penalty == "offender-pays" or rules.penalty_amount > 1,
        spoken="penalty, renege pays, misplay pays, renege penalty")
    # fmt: on

    def __hash__(self) -> int:
        return self._hash

    @cached_property
    def _hash(self) -> int:
        """Kept, since rules are part of the key of many caches."""
        return hash(tuple(getattr(self, name) for name in KEYS))

    @cached_property
    def deck(self) -> Deck:
        return make_deck(SUITS.index(self.trump_suit), self.spitz, as_set(read_cards(self.removed_cards)))

    @property
    def cracks(self) -> tuple[str, ...]:
        """The steps of cracking that are allowed, in order."""
        return () if self.cracking == "never" else CRACKS[: CRACKS.index(self.last_crack) + 1]

    @property
    def pays_second(self) -> bool:
        return self.leaster_second and self.handed == 5

    @cached_property
    def tricks(self) -> int:
        """How many tricks a hand has, which is how many cards each player has."""
        return (self.deck.cards.bit_count() - self.blind) // self.handed


KEYS: dict[str, Key] = {definition.name: definition.metadata["key"] for definition in fields(Rules)}
STANDARD = Rules()


def keys_by_subject() -> dict[str, list[str]]:
    groups = {"What most tables differ on": list(USUAL)}
    for name, key in KEYS.items():
        groups.setdefault(key.subject, []).extend([name] * (name not in USUAL))
    return groups
