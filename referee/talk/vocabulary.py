"""The words of table talk, by class. A word may be in several; the grammar names the classes.

Plain words beat the start of a name, so no word may be added to them: that would change lines that work.
Loose words are tried only on a line that has no plain reading.
"""

from decimal import Decimal
from typing import NamedTuple

from referee.game.all_pass import GAMES
from referee.game.amounts import CENTS
from referee.game.cards import RANKS, SUITS, Card
from referee.game.scoring import NO_TRICK, SCHNEIDER, Told
from referee.game.words import folded

# The first word of each row names its class.
_PLAIN = """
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
_LOOSE = """
    and n plus w と
    with w w/ wit
    be s re been being
    do 'd
    not wasn't wasnt weren't werent isn't isnt aren't arent couldnt can't cant hadn't hadnt no
    them him her
    defenders defending rest 防御側 ディフェンダー
    pick pickd took ピック ピッカー
    picker ピッカー
    alone soloed solos soloing lone アローン 単独
    partner pardner parter ptr partnr partnering teammate pal パートナー
    pass パス
    everyone 全員
    win winner winners victory 勝ち 勝った 勝利
    lose loss loser losers 負け 負けた
    get pull pulls pulled manage manages managed collect collected rack racked net netted grab grabbed
    get nab nabbed snag snagged haul hauled totaled totalled totals tallied hit hits scraped squeezed gathered
    bumped sets bumps whomped smoked crushed killed creamed clobbered stomped hammered whipped destroyed
    bumped buried burned burnt busted sunk hosed murdered slaughtered trounced walloped spanked stuck
    beat beats crushed smoked killed creamed clobbered stomped hammered whipped destroyed whomped trounced
    beat walloped spanked edged edges murdered slaughtered
    set sets bump bumps bumped stopped
    squeak squeaks squeaked squeeked squeezed scrape scrapes scraped eke ekes eked sneak snuck sneaked skated
    cruise cruised cruises coasted rolled romped walked breezed dominated prevailed survived
    fall falls fell
    end ends ended finish finishes finished wind winds wound
    schneider schnieder schnyder schneid schnied snider shnyder sneider
    schneidered schniedered schnidered shneidered schnydered snidered
    no-tricker no-trickers notrickers schwarz schwartz shutout skunk 全トリック
    no-tricked schwarzed schwartzed blanked skunks shutout
    trick トリック
    point pointer 点
    hand deal one time
    run runs ran
    tie tying
    crack knock knocks knocked knocking rap raps rapped cracker クラック
    recrack reknock reknocked re-knocked re-knock
    blitz blitzer
    renege reneg reneged renegged reniged
    misdeal missdeal missdealt mis-dealt
    dealer ディーラー
    leave bail bails bailed bailing split splits exits retires departing
    head heads headed heading
    join enters entered joinin
    show shows showed turned walk walks walked rolled popped stopped
    pay hand hands handed slid slides tossed tosses threw venmoed venmo'd venmod venmos sent sends slipped
    settle settles settled square squares squared cash cashes cashed
    change bump bumped bumping raises raising raise upping upped drop dropped dropping cut switch switching
    change switched changing changes kick kicking move moving going go goes increase reduce lowering back
    swap swaps swapped swapping switch switches switched switching trade trades traded trading flip flipped
    swap reverse reversed change changes changed changing exchange
    seat seats chair chairs spot spots place places
    replace replaces replaced replacing
    skip skips skipping skipped
    double doublers doubler dbl ダブラー
    discard discards discarded 捨て札
    blind ブラインド
    remove delete erase drop scratch strike cancel undo kill ignore disregard void scrap nix forget toss
    enter entered type typed put wrote write logged log added add recorded record counted got went
    sorry sry oops whoops woops ope oop oopsie correction correct typo wrong nope nah no wait actually
    sorry actualy mistake mistyped miscounted miscount recount recounted edit err er darn dang crap shoot
    mean meant
    forget forgot missed
    score count points total number tally
    let's lets let
    have-to gotta hasta
    need needs needed
    want wants
    last previous prior latest
    twice 2x duplicate duplicated dupe dup
    night evening day tonight today
"""
# Words that are passed over, since no reading turns on them.
FILLER = frozenset(
    """
    the a an it just so ok okay k alright well um uh oh ah hey yeah yep yup yes also again too
    really easily easy barely finally narrowly handily exactly even only big bad badly nice nicely wow lol
    haha ha please pls thanks thx altogether guys folks here there somehow still both together already
    ouch ugh oof yay whew phew boo ha geez jeez dang darn damn definitely totally comfortably quite very
    pretty close tight hard anyway anyways btw fyi all real good great sadly unfortunately luckily actually
    instead either
    が は の で を です でした
    """.split()  # noqa: SIM905
)
# Words that leave it open whether a thing was so. A line with one that no pattern takes is never entered.
HEDGES = frozenset(
    """
    maybe might may should shouldve should've shoulda would wouldve would've woulda could couldve could've
    coulda probably prob perhaps possibly think thinks thought guess if unless or almost nearly about around
    ish roughly sure unsure somewhere something like says said wish wishes hope hopes bet gonna soon
    later tomorrow yesterday week month year once usually always sometimes remember forget supposedly
    """.split()  # noqa: SIM905
)
MISSPELT = frozenset({"snyder", "schnider", "shneider", "snydered", "renig", "leister", "leester"})


def _classes(rows: str) -> dict[str, set[str]]:
    classes: dict[str, set[str]] = {}
    for row in map(str.split, rows.strip().splitlines()):
        for word in row:
            classes.setdefault(folded(word), set()).add(row[0])
    return classes


PLAIN_CLASSES, LOOSE_CLASSES = _classes(_PLAIN), _classes(_PLAIN.rstrip() + _LOOSE)


class Amount(NamedTuple):
    number: Decimal
    sign: str


class Values(NamedTuple):
    """What some words give."""

    names: tuple[str, ...] = ()  # as typed
    new: tuple[str, ...] = ()  # names that nobody need have yet
    numbers: tuple[int, ...] = ()
    cards: tuple[Card, ...] = ()
    suits: tuple[int, ...] = ()
    games: tuple[str, ...] = ()
    outcomes: tuple[Told, ...] = ()
    money: tuple[Amount, ...] = ()
    units: tuple[Amount, ...] = ()
    cents: tuple[int, ...] = ()  # after a unit
    sides: tuple[str, ...] = ()  # after or before, of a seat


_ONES = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen "
    "seventeen eighteen nineteen"
)
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
_ORDINALS = "first second third fourth fifth sixth seventh eighth ninth tenth"
_RANK_NAMES = ("ace", "ten", "king", "queen", "jack", "nine", "eight", "seven")
_CENT = Decimal("0.01")
_UNITS = {
    "cent penny pennie": Amount(_CENT, CENTS),
    "nickel": Amount(5 * _CENT, CENTS),
    "dime": Amount(10 * _CENT, CENTS),
    "quarter": Amount(25 * _CENT, CENTS),
    "dollar buck": Amount(Decimal(1), "$"),
    "euro": Amount(Decimal(1), "€"),
    "pound": Amount(Decimal(1), "£"),
    "yen": Amount(Decimal(1), "¥"),
}
_GAMES = {game + ending: game for game in (*GAMES, "doubler") for ending in ("", "s")}
_JAPANESE_OUTCOMES = {
    "シュナイダー": Told(None, True, SCHNEIDER),
    "逆シュナイダー": Told(None, False, SCHNEIDER),
    "シュワルツ 全トリック勝ち": Told(None, True, NO_TRICK),
    "逆シュワルツ 全トリック負け": Told(None, False, NO_TRICK),
}

NUMBERS = {word: number for number, word in enumerate(_ONES.split())} | {
    word: 10 * tens for tens, word in enumerate(_TENS.split(), 2)
}
RANK_WORDS = {word.lower(): rank for names in (RANKS, _RANK_NAMES) for rank, word in enumerate(names)}
SUIT_WORDS = {word: suit for suit, name in enumerate(SUITS) for word in (name, name[:-1], "♣♠♥♦"[suit])}

# Words that carry a value, by the name that the grammar has for it.
PLAIN_VALUES: dict[str, dict[str, Values]] = {
    "NUMBER": {word: Values(numbers=(number,)) for word, number in NUMBERS.items()},
    "SUIT": {word: Values(suits=(suit,)) for word, suit in SUIT_WORDS.items()},
    "GAME": {
        word: Values(games=(game,))
        for word, game in (_GAMES | dict.fromkeys(("leister", "leester", "least"), "leaster")).items()
    },
    "OUTCOME": {
        result + letter: Values(outcomes=(Told(None, result == "w", level),))
        for result in "wl"
        for letter, level in (("", None), ("s", SCHNEIDER), ("n", NO_TRICK))
    },
    "UNIT": {
        word + ending: Values(units=(unit,))
        for words, unit in _UNITS.items()
        for word in words.split()
        for ending in ("", "s")
    },
    "AFTER": dict.fromkeys(("after", "behind", "left"), Values(sides=("after",))),
    "BEFORE": dict.fromkeys(("before", "right"), Values(sides=("before",))),
}
LOOSE_VALUES = PLAIN_VALUES | {
    "GAME": PLAIN_VALUES["GAME"] | {folded("リースター"): Values(games=("leaster",))},
    "OUTCOME": PLAIN_VALUES["OUTCOME"]
    | {
        folded(w): Values(outcomes=(told,))
        for words, told in _JAPANESE_OUTCOMES.items()
        for w in words.split()
    },
    "HALF": {"half": Values(money=(Amount(Decimal("0.5"), ""),))},
    "NTH": {
        word: Values(numbers=(number,))
        for words in (_ORDINALS, "1st 2nd 3rd 4th 5th 6th 7th 8th 9th 10th")
        for number, word in enumerate(words.split(), 1)
    },
}
