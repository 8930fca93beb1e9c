"""The words of table talk, by class. A word may be in several; the grammar names the classes."""

from decimal import Decimal
from typing import NamedTuple

from referee.game.all_pass import GAMES
from referee.game.amounts import CENTS
from referee.game.cards import RANKS, SUITS, Card
from referee.game.rule_names import Settings
from referee.game.scoring import NO_TRICK, SCHNEIDER, Told
from referee.game.words import folded

# The first word of each row names its class.
_CLASSES = """
    and & + / n plus w と
    be is are was were 's 're am been s re being
    have has had 's 've having
    do does did 'd
    not didn't didnt doesn't doesnt don't dont couldn't wasn't wasnt weren't werent isn't isnt aren't arent
    not couldnt can't cant hadn't hadnt no
    a an
    his her their my our
    they we
    them 'em em him her
    it this that
    himself herself themselves itself
    everyone everybody all 全員
    nobody noone no-one none
    defenders defender defense defence opponents opposition others defending rest 防御側 ディフェンダー
    defenders def defs
    pick picks picked picking pickd took ピック ピッカー
    alone solo loner - -- soloed solos soloing lone アローン 単独
    partner partners pard pardner parter ptr partnr partnering teammate pal パートナー
    call calls called calling
    pass passes passed passing パス
    win wins won winner winners victory 勝ち 勝った 勝利
    lose loses lost loss loser losers 負け 負けた
    take takes took taken taking
    get gets got gotten getting pull pulls pulled manage manages managed collect collected rack racked net
    get netted grab grabbed nab nabbed snag snagged haul hauled totaled totalled totals tallied hit hits
    get scraped squeezed gathered
    make makes made
    go goes went gone going
    count counts counted score scores scored
    bumped bump set beat beaten sets bumps whomped smoked crushed killed creamed clobbered stomped hammered
    bumped whipped destroyed buried burned burnt busted sunk hosed murdered slaughtered trounced walloped
    bumped spanked stuck
    schneider snyder schnider shneider schneiders schnieder schnyder schneid schnied snider shnyder sneider
    schneidered snydered schniedered schnidered shneidered schnydered snidered
    no-tricker notricker no-trick notrick no-trickers notrickers schwarz schwartz shutout skunk 全トリック
    no-tricked notricked skunked schwarzed schwartzed blanked skunks shutout
    sweep sweeps swept
    trick tricks トリック
    point points pts pt pointer 点
    hand hands game round deal one time
    tie ties tied split splits share shares shared tying
    play plays played playing
    lead leads led leading
    throw throws threw thrown toss tosses tossed
    crack cracks cracked cracking knock knocks knocked knocking rap raps rapped cracker クラック
    recrack recracks recracked recracking re-crack re-cracks re-cracked re-cracking reknock reknocked
    recrack re-knocked re-knock
    castrate castrates castrated castrating castration
    blitz blitzes blitzed blitzing blitzer
    times x × *
    renege reneges reneged reneging renig renigs renigged revoke revokes revoked misplay misplays misplayed
    renege reneg renegged reniged
    misdeal misdeals misdealt misdealed mis-deal missdeal missdealt mis-dealt
    redeal redeals redealt re-deal
    deal deals dealt dealing
    sit sits sat sitting
    leave leaves left leaving quit quits quitting departs departed bail bails bailed bailing split splits
    leave exits retires departing
    join joins joined joining arrive arrives arrived arriving return returns returned rejoin rejoins
    join rejoined enters entered joinin
    come comes came coming
    drop drops dropped dropping
    add adds added welcome
    pay pays paid paying give gives gave given hand hands handed slid slides tossed tosses threw venmoed
    pay venmo'd venmod venmos sent sends slipped pd
    stake stakes
    change changes changed changing switch
    raise change raised lower lowered changed make set up bump bumped bumping raises raising upping upped
    raise drop dropped dropping cut switch switching switched changing changes kick kicking move moving
    raise going go goes increase reduce lowering back
    claim claims claimed claiming
    lay lays laid laying
    show shows showed showing turned walk walks walked rolled popped stopped
    concede concedes conceded conceding fold folds folded
    hold holds held holding
    bury buries buried burying
    double doubles doubled doublers doubler dbl ダブラー
    owe owes
    pot pots kitty
    second 2nd runner-up
    oops oop ope whoops woops oopsie
    total totals score scores standings standing tally
    who whos who's whose
    what whats what's
    someone somebody anyone anybody i you me
    with w w/ wit
    picker ピッカー pkr
    beat beats crushed smoked killed creamed clobbered stomped hammered whipped destroyed whomped trounced
    beat walloped spanked edged edges murdered slaughtered
    set sets bump bumps bumped stopped
    squeak squeaks squeaked squeeked squeezed scrape scrapes scraped eke ekes eked sneak snuck sneaked
    squeak skated
    cruise cruised cruises coasted rolled romped walked breezed dominated prevailed survived
    fall falls fell
    end ends ended finish finishes finished wind winds wound
    run runs ran
    dealer ディーラー
    head heads headed heading
    settle settles settled square squares squared cash cashes cashed
    swap swaps swapped swapping switch switches switched switching trade trades traded trading flip flipped
    swap reverse reversed change changes changed changing exchange
    seat seats chair chairs spot spots place places
    replace replaces replaced replacing
    skip skips skipping skipped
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
    twice duplicate duplicated dupe dup
    night evening day tonight today
    low lowest least fewest less fewer lower
    backwards backward reversed flipped swapped switched
    lay-down laydown
"""
# Words that are passed over, since no reading turns on them.
FILLER = frozenset(
    """
    the teh a an it just so ok okay k alright well um uh oh ah hey yeah yep yup yes also again too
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
# The classes that a guess is slow to pass over.
TELLING = frozenset(
    """
    GAME RULE UNIT MONEY NTH alone partner picker win lose bumped schneider schneidered no-tricker
    no-tricked trick crack recrack castrate blitz renege misdeal leave join pay stake
    twice sorry not never everyone
    """.split()  # noqa: SIM905
)
# With a capital, these may be a newcomer's name.
ALSO_NAMES = frozenset("will may mark john jack skip pal hope buck penny king ace guy gal".split())  # noqa: SIM905
CLASSES: dict[str, set[str]] = {}
for _row in map(str.split, _CLASSES.strip().splitlines()):
    for _word in _row:
        CLASSES.setdefault(folded(_word), set()).add(_row[0])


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
    rules: tuple[tuple[Settings, ...], ...] = ()  # for each name, all that it may mean
    presets: tuple[str, ...] = ()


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
_OTHER_SPELLINGS = dict.fromkeys(("leister", "leester", "least", folded("リースター")), "leaster")
_OUTCOMES = {
    "w": Told(None, True, None),
    "l": Told(None, False, None),
    "ws シュナイダー": Told(None, True, SCHNEIDER),
    "ls 逆シュナイダー": Told(None, False, SCHNEIDER),
    "wn シュワルツ 全トリック勝ち": Told(None, True, NO_TRICK),
    "ln 逆シュワルツ 全トリック負け": Told(None, False, NO_TRICK),
}

RANK_WORDS = {word.lower(): rank for names in (RANKS, _RANK_NAMES) for rank, word in enumerate(names)}
SUIT_WORDS = {word: suit for suit, name in enumerate(SUITS) for word in (name, name[:-1], "♣♠♥♦"[suit])}

# Words that carry a value, by the name that the grammar has for it.
VALUES: dict[str, dict[str, Values]] = {
    "SUIT": {word: Values(suits=(suit,)) for word, suit in SUIT_WORDS.items()},
    "GAME": {
        word: Values(games=(_OTHER_SPELLINGS.get(word, word),))
        for word in (*GAMES, "doubler", *_OTHER_SPELLINGS)
    },
    "OUTCOME": {
        folded(word): Values(outcomes=(told,)) for words, told in _OUTCOMES.items() for word in words.split()
    },
    "UNIT": {
        word + ending: Values(units=(unit,))
        for words, unit in _UNITS.items()
        for word in words.split()
        for ending in ("", "s")
    },
    "AFTER": dict.fromkeys(("after", "behind", "left"), Values(sides=("after",))),
    "BEFORE": dict.fromkeys(("before", "right"), Values(sides=("before",))),
    "HALF": {"half": Values(money=(Amount(Decimal("0.5"), ""),))},
    "NTH": {
        word: Values(numbers=(number,))
        for words in (_ORDINALS, "1st 2nd 3rd 4th 5th 6th 7th 8th 9th 10th")
        for number, word in enumerate(words.split(), 1)
    },
}
