"""The words of table talk, by class. A word may be in several; the grammar names the classes."""

from decimal import Decimal

from referee.game.all_pass import GAMES
from referee.game.cards import RANKS, SUITS
from referee.game.scoring import NO_TRICK, SCHNEIDER, Told

# The first word of each row names its class.
_ALIKE = """
    and & + /
    be is are was were 's 're am been
    have has had 's 've having
    do does did
    not didn't didnt doesn't doesnt don't dont couldn't
    the
    a an
    his her their my our
    they we he she
    them 'em em
    it this that
    himself herself themselves itself
    everyone everybody all
    nobody noone no-one none
    defenders defender defense defence opponents opposition others
    pick picks picked picking
    alone solo loner - --
    partner partners pard
    call calls called calling
    pass passes passed passing
    win wins won
    lose loses lost
    take takes took taken taking
    get gets got gotten getting
    make makes made
    go goes went gone going
    count counts counted score scores scored
    bumped bump set beat beaten
    schneider snyder schnider shneider schneiders
    schneidered snydered
    no-tricker notricker no-trick notrick
    no-tricked notricked skunked
    sweep sweeps swept
    trick tricks
    point points pts pt
    hand hands game round
    tie ties tied split splits share shares shared
    play plays played playing
    lead leads led leading
    throw throws threw thrown toss tosses tossed
    crack cracks cracked cracking
    recrack recracks recracked recracking re-crack re-cracks re-cracked re-cracking
    castrate castrates castrated castrating castration
    blitz blitzes blitzed blitzing
    times x × *
    renege reneges reneged reneging renig renigs renigged revoke revokes revoked misplay misplays misplayed
    misdeal misdeals misdealt misdealed mis-deal
    redeal redeals redealt re-deal
    deal deals dealt dealing
    sit sits sat sitting
    leave leaves left leaving quit quits quitting departs departed
    join joins joined joining arrive arrives arrived arriving return returns returned rejoin rejoins rejoined
    come comes came coming
    drop drops dropped dropping
    add adds added welcome
    pay pays paid paying give gives gave given
    stake stakes
    change raise raised lower lowered changed make set up
    claim claims claimed claiming
    lay lays laid laying
    show shows showed showing
    concede concedes conceded conceding fold folds folded
    hold holds held holding
    bury buries buried burying
    double doubles doubled
    owe owes
    pot pots kitty
    second 2nd runner-up
    oops oop ope whoops woops oopsie
    total totals score scores standings standing tally
    who whos who's whose
    what whats what's
    someone somebody anyone anybody i you me
"""
CLASSES: dict[str, set[str]] = {}
for _row in map(str.split, _ALIKE.strip().splitlines()):
    for _word in _row:
        CLASSES.setdefault(_word, set()).add(_row[0])

ONES = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen "
)
ONES += "seventeen eighteen nineteen"
TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
_RANK_NAMES = ("ace", "ten", "king", "queen", "jack", "nine", "eight", "seven")
_CENT = Decimal("0.01")

# Words that carry a value, by the name that the grammar has for it.
VALUES: dict[str, dict[str, object]] = {
    "NUMBER": {word: number for number, word in enumerate(ONES.split())}
    | {word: 10 * tens for tens, word in enumerate(TENS.split(), 2)},
    "RANK": {word.lower(): rank for names in (RANKS, _RANK_NAMES) for rank, word in enumerate(names)},
    "SUIT": {word: suit for suit, name in enumerate(SUITS) for word in (name, name[:-1], "♣♠♥♦"[suit])},
    "GAME": {game + ending: game for game in (*GAMES, "doubler") for ending in ("", "s")}
    | {"leister": "leaster", "leester": "leaster", "least": "leaster"},
    "OUTCOME": {
        result + letter: Told(None, result == "w", level)
        for result in "wl"
        for letter, level in (("", None), ("s", SCHNEIDER), ("n", NO_TRICK))
    },
    # What one is worth, and its sign.
    "UNIT": {
        word + ending: unit
        for words, unit in {
            "cent penny pennie": (_CENT, ""),
            "nickel": (5 * _CENT, ""),
            "dime": (10 * _CENT, ""),
            "quarter": (25 * _CENT, ""),
            "dollar buck": (Decimal(1), "$"),
            "euro": (Decimal(1), "€"),
            "pound": (Decimal(1), "£"),
            "yen": (Decimal(1), "¥"),
        }.items()
        for word in words.split()
        for ending in ("", "s")
    },
}
