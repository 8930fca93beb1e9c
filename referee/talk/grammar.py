"""The grammar of table talk: each kind of clause, with its patterns.

Each line of a pattern has alternatives. A line that begins with `@` is said of a subject, who may be
carried over from the clause before. A lower-case word is a class of the vocabulary or else itself,
`<name>` is a phrase, and an upper-case word gives a value. `( | ) ? * +` are as in regular expressions,
`,` is a comma in the line and `~` the lack of one, and `!word` forbids that word next, but for a comma.
Filler such as "the" may stand anywhere, so a pattern names it only where it must be there.
"""

from enum import Enum
from typing import TypeAlias

PHRASES = {
    "link": "and | but | so | while",
    "helper": "(who | that)? (have | do | just | only | also | both | now | then)* | end up",
    "he": "he | she | they",
    "names": "NAME (and? NAME)*",
    "card": "CARD | CARDS",
    "cards": "<card> ((and | then)? <card>)*",
    "hand": "it one? | (the | it) hand",
    "it-was": "(it | it one | it hand)? be",
    "let's": "let's | they (be | will)? | time (to | for)",
    "defenders": "(us | they)? defenders (side | team)? | other (side | team | guys | three | 3 | four | 4)",
    "them": "them | <defenders> | us all? | everyone else? | the table | the rest of us",
    "foes": "<them> | <names>",
    "gets": """take | get | have | make | count | (get | take | count) (in | up)
        (end | come | get) (up | in | out | away)? (with | at | on)""",
    "all-tricks": """(every | each) trick | (all of?)? (six | 6) trick | all of? trick | (them | it) all
        everything | all (six | 6) (of them)? | all of them | every (single | last) (trick | one)""",
    "a-trick": "(a | any | one | a single)? trick | one | any | anything",
    "no-tricker": "no-tricker | no -? tricker",
    "no-tricked": "no-tricked | no tricked",
    "by-himself": "all? (by himself | alone) | on his own",
    "queens": "(both | two)? (black | red)? queens",
    "amount": "NUMBER | <coins>",
    "coins": "MONEY | ((MONEY | NUMBER | HALF) ~)? UNIT | a UNIT | (NUMBER ~)? UNIT ~ CENTS",
    "a-point": "(a | per | /) point | each | apiece",
    "doubled": "!doublers double (stake | hand | point)? | worth double | (for | at) double stake?",
    "a-hand": "(it | the next | a | the) hand | for? (it | the next | a | one) hand | next",
    "for-good": "for it? night | for good | early | for the rest of the night",
    "at-table": "us | in | (the | it) (table | hand) | in? (us | the game) (in | at the table)?",
    "the-game": "game | table | sheet | list",
    "new-player": "new (player | guy | gal | person) (be | named)?",
    "beside": """(AFTER | BEFORE) NAME | (on | to | at)? (AFTER | BEFORE) of NAME
        (on | to | at) NAME 's (AFTER | BEFORE) | in? between NAME and? NAME""",
    "place": "(and? (<he> be?)? (sit | put them | seat them | go) (down | in)?)? <beside>",
    "goes": """leave | head (out | home | off) | go (home | to bed) | take off | call it (night | quits)
        pack (it in | up) | hit the road | (cut | drop | bow) out | turn in""",
    "must": "(have | need | get) to | have-to",
    "take-off": "remove | take (off | out | away) | get rid of",
    "a-card": "ace | ten | king | queen | jack | card | trick",
    "in-hand": "back? (on | in | for | from)?",
    "reversed": "other way (around | round)? | backwards | mixed up | vice versa",
    "twice": "twice | (two | 2) times",
    "instead-of": "instead of | rather than | in place of",
    "was-or-to": "be | to",
}


class Who(Enum):
    NAMES = "<names> | team <names> | <names> team | NAME - NAME"
    THEY = "they | picker (and his? partner)? | pickers | picking (side | team) | (it | the) (two | pair)"
    HE = "he | she"
    THEY_AND = "(he | she) and NAME"
    DEFENDERS = "<defenders> | the table | the rest of (us | them)"
    EVERYONE = "everyone else? | they all | all (of us | five | 5 | players) | the rest"
    NOBODY = "nobody | no one"


class Side(Enum):
    PICK = """
        @ pick (it up | it? (hand | one)? | up !CARDS !CARD) | (take | get | pick up?) the blind | be? picker
        @ be the one (who | it) pick | (have to | be forced to) pick
        picker be? NAME | pick by NAME | NAME 's pick | (change | make) picker to? NAME | make NAME picker"""
    ALONE = """
        @ (be | go | play | pick | try | tried | tries | do | fly | flew)? it? <by-himself>
        @ ((with | have | call | be)? no | without a?) partner | do? not (have | call | take) partner
        @ (have | call) nobody | alone (hand | it)
        alone hand? for NAME"""
    PARTNERED = """
        @ (with | partnered with | (go | play | team up | teamed up?) with | with help from) NAME
        @ (with | partnered with? | and) NAME as his? partner | with NAME (for | 's) (partner | ace)
        @ (call | find | found | take) NAME ('s (ace | CARD) | as his? partner)?
        @ have NAME ((with them)? (for | as)? his? partner)? | have partner NAME
        his? partner be? NAME | (change | make) partner to? NAME | make NAME his? partner
        (ace | CARD) be (with | in)? NAME"""
    TOGETHER = "@ be with NAME | be (partners | together | a team)"
    PARTNER_OF = "@ partnered NAME | (be? partner (to | for | of) | helped | backed up?) NAME"
    IS_PARTNER = """
        @ (be | as | turned out to be | end up | come out as) his? partner | his partner !NAME
        @ (be | as)? (NAME 's)? partner
        @ (have | hold | with | be | show | play) (his | NAME 's)? (call | partner)? (ace | jack | card)
        @ (have | hold) (it | the CARD) | (be | play | go) with them | be call | partnered | helped"""
    CALL = "@ call for? (<card> | SUIT) (with? a? CARDS)? | SUIT CARDS? | call ace in SUIT"
    CALL_UNDER = """
        @ call? for? (<card> | SUIT) with? a? under (with | be)? <card>
        @ call? for? (<card> | SUIT) (with | and? (put | puts | lay))? <card> as? under"""
    PASS = "@ pass"
    ALL_PASS = """
        pass everyone | no (pick | picker | pickers | takers) | (it be?)? pass (all the way)? (out | around)
        nobody (want | wanted) (it | the blind | to pick)"""


class Result(Enum):
    WON = """
        @ win <hand>? | make it | take (it home? | the (win | hand)) | get (it done? | there | the win)
        @ pull (it one?)? (off | out) | squeak (it | one)? (by | out | through | in)? (a? win)?
        @ cruise (to a win | it | home)? | come through | (beat | nailed) (it | <foes>) | hold on | hung on
        @ be win | (win | make it) (over | against) <foes> | for the win | get out with it | do it
        win for <names>"""
    LOST = """
        @ lose (<hand> | out | to <foes>)? | (get | be | go) bumped (by <foes>)? | bumped !NAME !them
        @ do? not (win <hand>? | make it? | get (there | it)) | never make it | take a? (lose | bump)
        @ (come up? | fall | be) short | (blew | blow | blows | missed | miss) it? | failed | tanked | bombed
        @ go (under | bust | down (in flames)?) | no good
        lose for <names>"""
    SET = "@ set (<names> | them)"
    COUNT = """
        @ (<gets> | with | at)? only? NUMBER point? (to | -)? NUMBER point?
        @ NUMBER (/ | and | vs | over) NUMBER
        @ (<gets> | with | on | for | be? at | only) NUMBER point? ((off | against | from | out) of? <foes>)?
        @ (count (be | of) | with (count | total) of) NUMBER point?
        NUMBER ((to | -) NUMBER)? point? (for | to | by) <names>"""
    FIGURE = """
        @ COUNT point?
        final? score (be | of | come to)? COUNT point?"""
    EVEN = """
        @ (tie | be? even) it? (up | at | with)? (60 | sixty) (-? 60 | all | each | apiece)?
        60 (all | each | apiece)"""
    AGAINST = """
        @ (against | gave up | allowed) NUMBER point? | with? NUMBER point? against them?
        @ (hold | kept) <foes> to NUMBER point? | leave <foes> with NUMBER point?"""
    DEFENDERS_COUNT = "NUMBER point? (for | to | be (for | what)?) <defenders> 's? (score | have | get)?"
    OUTCOME = "@ OUTCOME !NAME"
    SCHNEIDER = """
        @ (with | a)? no schneider (for <them>)? | (without | a | by)? schneider | schneidered
        @ <it-was> no? schneider"""
    FELL_SHORT = """
        @ <gets> no schneider | (get | be) schneidered (by <foes>)? | missed schneider | do? not get out
        @ (do? (not | never) | failed to) (<gets> | reach) (out of | to)? schneider | be not out of schneider
        @ (be | stayed | get? stuck) (in | under) schneider | (fall | come up) short of schneider"""
    HELD_SHORT = "@ (no? schneidered | schneider) <foes> | (kept | hold) <foes> (from | under | in) schneider"
    MADE_SCHNEIDER = "@ <gets> his? schneider | (get | make it | be) out of schneider"
    NO_TRICK = "@ (with | <it-was>)? a? <no-tricker> | no one-trick | , no trick"
    TRICKLESS = """
        @ (<gets> | with | lose) no trick | (<gets> | with | lose)? (zero | 0) trick | not one trick
        @ do? (not | never) (<gets> | win) <a-trick> | without (take | get | win)? <a-trick> | go? trickless
        @ (get | be) (<no-tricked> (by <foes>)? | shut out | sweep) | lose <all-tricks> | <gets> nothing"""
    SWEPT = """
        @ (<gets> | win | with)? <all-tricks> | (<gets> | win) <all-tricks> (off | against | from) <foes>
        @ run (the table | it | <all-tricks>) | (with | get)? clean? sweep (it | table | <all-tricks>)?
        @ (<no-tricked> | sweep | shut out) <foes> | shut <foes> out | <gets> <no-tricker>
        (<no-tricker> | clean? sweep | <all-tricks>) (for | by | to) <names>"""
    UNCLEAR = """
        @ win? ~ no tricks | with schneider | (win | lose) (double | but no schneider)
        no trick for <names>"""


class AllPass(Enum):
    GAME = "(it be | they? play | go to | in | on | they? have)? a? GAME | GAME hand"
    SINGLED = """
        GAME (be? win by | go? to | for | winners? be? | (be? a? tie | split) (between | by)?)? <names>
        NAME 's GAME | it? GAME should? be NAME 's"""
    NAMED_IN = "@ GAME"
    WON = """
        @ (win | take | get | have | stole | steals | squeak out?) (a | it)? GAME | be GAME win
        @ (have | be | take | get | with | go)? low (point | man | score)?"""
    LOST = "@ lose a? GAME"
    TIED = "@ tie ((in | for | on)? a? GAME | it | them | with? <names> | for (it | low))?"
    SECOND = """
        @ (be | come in? | get | take)? second (place | lowest)? | be? next lowest
        second (place | lowest)? (be | go to)? NAME | (a? tie for | nobody be? | no) second"""


class Stakes(Enum):
    CRACK = """
        @ crack (<hand> | them | (on | against)? <names>)? | (have | with) crack | be the one who crack
        (be | get | with)? a? crack be? (by | from)? NAME | (add | with | after | on | plus) NAME 's? crack
        (<it-was> | add | on | after) crack (by | from | for) NAME | NAME 's crack"""
    RECRACK = """
        @ (recrack | re crack) (<hand> | them | NAME)? | crack (it | them | NAME)? right? back <hand>?
        (be | get | with)? a? recrack (by | from)? NAME | add recrack for NAME | add? NAME 's recrack"""
    CASTRATE = """
        @ castrate (<hand> | them)?
        (be | get | with)? a? castrate (by | from)? NAME"""
    BLITZ = """
        @ blitz (<hand> | (with | on)? <queens>)? | (have | call | declared | show) blitz
        @ (have | show | with) <queens> (and | for)? blitz | show both? (black | red) queens
        (be | get | with)? a? blitz (by | from)? NAME | add blitz (by | for) NAME
        (add | with)? NAME 's blitz | with NAME blitz"""
    TIMES = "(<it-was> | worth | at | count)? (times NUMBER | NUMBER times)"
    DOUBLER = "(on | with | in | <it-was> on? | it count | play | for | as)? <doubled> | double it"
    BUMP = "(<doubled> | pay double) on bump"
    NO_CRACK = """
        @ (do? not | never) !cracking crack
        (nobody | no one | (<it-was> | there be)? not) !cracking crack
        <take-off> (NAME 's)? !cracking crack | take (NAME 's)? crack (off | out)"""
    NO_RECRACK = """
        @ (do? not | never) !recracking recrack
        (nobody | no one | (<it-was> | there be)? not) !recracking !re-cracking recrack
        <take-off> (NAME 's)? !recracking recrack | take (NAME 's)? recrack (off | out)"""
    NO_BLITZ = """
        @ (do? not | never) !blitzing blitz
        (nobody | no one | (<it-was> | there be)? not) !blitzing blitz
        <take-off> (NAME 's)? !blitzing blitz | take (NAME 's)? blitz (off | out)"""
    NO_DOUBLER = "(<it-was> | it)? not on? <doubled> | <take-off> <doubled>"


class Cards(Enum):
    PLAYED = "@ (play | lead | throw) <cards>"
    NAMED = "@ <cards>"
    CLAIM = """
        @ (claim | lay (it | them)? down) (the (rest | hand))? (with? <cards>)?
        @ (have | take | get) the rest (with <cards>)? | (say | says) the rest be (his | hers)
        the rest be NAME 's"""
    CONCEDE = "@ (concede | (give | gives | gave) up) (the (rest | hand))?"
    SHOWS = "@ show <cards>"
    HOLDS = "@ hold <cards> | be dealt <cards>"
    BURY = """
        @ (bury | discard | (put | puts) (down | away) | throw away) <cards>
        the bury be <cards>"""
    BLIND = """
        @ (pick it? up | (take | pick up?) the blind) <cards>
        @ (get | find | found | pick up) <cards> (in | from) the blind
        the blind (be | have) <cards>"""


class Trouble(Enum):
    MISPLAY = """
        @ (get caught)? renege (on them)? | (do? not | failed to) follow suit?
        a? renege (by | on | from)? NAME"""
    MISDEAL = """
        @ misdeal | (messed | screwed) up the deal
        <it-was>? a? misdeal ((by | on | from) NAME)? | throw <hand>? in <hand>?"""
    REDEAL = "a? !redeals redeal | deal it? (again | over) | new deal"
    STAND = "let it (stand | go) | it stands"


class Change(Enum):
    DEAL = """
        @ (will be? | be going to | can | get to)? deal (<a-hand> | it | now | first)?
        @ be? next? dealer | be? next to deal | (have | get | take) (the | it) (next | first)? deal
        (it be)? NAME 's (deal | turn to deal) | dealer be? NAME | dealt by NAME | let NAME deal
        (next | new) (dealer | deal) (be | go to)? NAME | (deal (go | pass) | (pass | pay) deal) to NAME"""
    OUT = """
        @ (will | want to | be going to | need to)? (sit (<a-hand> | it)? out? <a-hand>? | skip <a-hand>)
        @ take (<a-hand> off | a break) | be? out ((of | for)? <a-hand> | it)? | be? not (play | in) <a-hand>
        @ (sit | deal | leave | count) them out <a-hand>? | (skip | deal around) them <a-hand>?
        (sit out | skip | deal around) <names> <a-hand>?
        (sit | deal | leave | count) <names> out (of? <a-hand>)?"""
    LEAVE = """
        @ be? <must>? <goes> <for-good>? | (have to)? leave (the (table | hand) | now | us) | get up
        @ <must> (go | run | get going) | be? (out | done | gone | through) <for-good> | be? gone
        @ be? (done | through) play? | be? outta here | remove them
        @ (remove | take) them (out | off) (of? <the-game>)?
        (bye | goodbye | goodnight | good night | so long | they lose | that be it for) NAME
        remove NAME ((from | off) <the-game>)? | take NAME (off | (off | out of) <the-game>)"""
    JOIN = """
        <new-player>? NEW <helper> (be | will)? (join <at-table>? | come (in | back | by | over)?) <place>?
        <new-player>? NEW <helper> (be? (here | in | back) | be (play | in) (with us)? | be deal in) <place>?
        <new-player>? NEW <helper> (be | will)? sit (down | in) (with us | to play)? <place>?
        <new-player>? NEW <helper> (show (up | in) | get here | want (in | to (play | join))) <place>?
        <new-player>? NEW <helper> (be | will)? ((pull | get) up | take) seat <place>? | NEW <place>
        !NAME NEW <helper> make it <place>?
        (add | join | deal in | seat) NEW (to it? (table | hand))? <place>?
        (they (have | get))? <new-player> NEW <place>?
        (put | count | let | bring | add | deal) NEW in (the game)? <place>?"""
    REPLACE = """
        NEW be? (take (over for?)? NAME 's? seat | take over for NAME | replace NAME | sit in NAME 's seat)
        NEW be? (sit | come | fill | subs | subbing)? in for NAME"""
    TAKES_THE_SEAT = "NEW be? (take (over | his seat) | replace them | sit in his seat)"
    SWITCH = """
        @ swap seat (with NAME)?
        swap <names> 's? seat"""
    RENAME = """
        @ be (now | really) NEW | (go by | want to be call) NEW
        rename NAME (to | as) NEW | change NAME 's name to NEW | NAME 's name be (spelled | really)? NEW"""
    PAID = """
        @ pay back? NAME ((back | his)? <amount> (back | in? cash | <he> (owe | owed) them?)?)?
        @ pay them <amount>
        @ pay over? <amount> over? to NAME | (settle | pay) up? with NAME for? <amount>
        <amount> from NAME to NAME"""
    WAS_PAID = "@ (get | received) <amount> from NAME | (be | get) pay <amount> (by | from) NAME"
    PAID_UP = """
        @ be? !gave !give !gives (pay up | settle (up | out) | settled | paid) (in full)?
        @ pay what <he> (owe | owed)"""
    PAID_ALL = """
        everyone (have | be)? (paid | settled) up? (in cash)? | settled in cash
        (they be?)? all (settle | paid) up?"""
    FINED = """
        @ ((be | get)? fined | (pay | owe) a fine of) NUMBER point?
        @ (pay | put | puts) NUMBER point? (in | into | to) pot"""
    SPLIT_POT = "<let's>? (split | share | divide) up? pot | pot be? split"
    DOUBLE = """
        <let's>? (play | do | go | make it)? double stake? (for | on)? (next NUMBER? hand? | NUMBER hand)
        <let's>? (play | do | go | make it)? NUMBER (hand of?)? double hand? (coming up? | next)?
        <let's>? (make | play)? next NUMBER? hand? (will? be | count | go)? (<doubled> | doublers | times 2)
        double (coming up? | up next)"""
    DOUBLE_ROUND = """
        <let's>? (play | do)? (last | one)? (round (of | be)? double | double round) (NUMBER hand)?
        <let's>? (play | do)? double (for | all)? (last | one | next)? (round | around)
        next round be? double"""
    STAKE = """
        <let's>? raise* new? stake (be | raise | now | to | at | = | down)* <amount> <a-point>?
        <let's>? now? play (for | at) <amount> <a-point>? | (it be | down to)? <amount> <a-point>
        <let's>? (raise | play | do)+ it? (up | down | back)* (to | for | at)? (<amount> <a-point> | <coins>)
        point (be | raise | down | to | worth | now)* <coins>
        <coins> (stake | from (now | here) on?) | from now on (it be)? <coins>"""
    RULE = "RULE (<instead-of> (RULE | GAME))?"
    PRESET = "PRESET"


class Cue(Enum):
    """What tells which hand is meant, and that something was wrong with it."""

    THEN = "and? then | after it | afterwards"
    AHEAD = "starting? now | (starting | for | from | on)? next hand?"
    LASTING = """
        from (now | here) on? out? | going forward | for? the rest of the (night | way) | for? tonight"""
    AFTER_THIS = "after (this | that) hand?"
    WRONG = """
        (i be)? sorry+ be? | i? mean (to (say | put | type))? | my (bad | mistake | fault) | fat finger
        (hold | hang) (on | up) | turns out | check that | redo it | wrong (score | guy | person | name)
        make (that | it) | call it | (change | fix | correct) (it | score)? to? | go? back to
        (it | they | score)? (should (be | have been | of been | say | read) | (should've | shouldve) been)
        (it | score) be (wrong | not right | off) | (it be)? supposed to (be | say)
        (i | they)? (count | enter | add | say | said | have | get) (it | up)? wrong
        (i | they) (miscounted | recounted | mistyped | goofed | (messed | screwed) it? up)
        (i | they)? count it? over? again | (on | after)? recount (say | says | be | show | come to)?
        (i | they)? (forget | do? not count) (to (count | add))? (bury | blind | point | <a-card>)
        (i | they)? (find | found | missed) (another | one more)? <a-card>"""
    ALSO = """
        oh and | (i | they)? almost? forget (to (say | mention | add | put in? | enter) | that | about)?
        as well | by the way | (on | in | for)? that hand? | (on | in | for) (it | there) | add that"""
    IT_WAS = "(it | it hand | that one) (was | were) | it be"
    LAST_HAND = "<in-hand> that? last hand <was-or-to>?"
    HAND_NUMBER = "<in-hand> (!one !time hand (number | no)? NUMBER | NTH hand) <was-or-to>?"
    HANDS_AGO = "NUMBER hand (ago | back) <was-or-to>?"
    HAND_BEFORE = """
        <in-hand> (hand before (that | last | it)? one? | (second | next) to last hand) <was-or-to>?"""
    HAND_PICKED = """
        (when | <in-hand> it? hand (where | when | that)?) NAME (pick | go alone) <was-or-to>?
        <in-hand> NAME 's (hand | alone hand?) <was-or-to>?"""
    NOT = """
        @ be? not (partner | picker | it)
        <it-was> not NAME (who | that) (pick | be partner)
        (<it-was> | it)? (not ~ | <instead-of>) (with? <names> 's? | NUMBER point?)"""
    INSTEAD = "(change | replace | swap) NAME (to | with | for) NAME"
    NOT_ALONE = "@ be? not (go | play)? alone | do? not go alone | have partner"
    WRONG_PICKER = "wrong picker | picker (be wrong | should (be | have been))"
    WRONG_PARTNER = "wrong partner | partner (be wrong | should (be | have been))"
    SWAP = """
        (<it-was> | (i | they)? (have | get) (it | them))? <reversed>
        swap (them | it | those | <names> | picker and partner)? around?
        swap (them | those | these)? (two | 2 | names) around?"""
    UNDO = """
        oops undo? | (undo | scratch | strike | cancel) it | go back | my (bad | mistake) | nevermind | nvm
        never mind | take it? last? (hand | entry)? (back | out | off)
        (<take-off> | take back | throw out | cross (out | off)) it? (last? (hand | entry | line) | last)?
        it hand? (do not count | never happened) | do not count it last? hand?"""
    TWICE = """
        (i | they | (it | last) hand?)? (be | get)? enter? it? last? hand? (in | down)? <twice>
        ((it | last) hand?)? be? twice (entry | hand) | double (entry | entered | enter it)"""
    MISSED = "(i | they)? (forget | skip) (to enter)? (a | one) ~ hand (before (it | last) one?)?"
    NAMES = "<names>"
    COINS = "<coins>"
    ASIDE = """
        @ be? (go to? | have to)? (get | need) (beer | drink | food | coffee | smoke | break)
        @ be? go? (in | to | at | on) (bathroom | restroom | bar | can | john | phone)
        this hand | what hand | (nice | good | great | close | tough | easy | rough) (hand | game)
        by (mile | hair | lot | whisker | one point? | a point | nose) | right? on the (nose | dot | button)
        they be play | nothing special | (regular | plain | normal) (win | lose)? | no (problem | sweat)
        (put | write | mark) (down | in) | (deal | count | put | add | let | seat) them (in (the game)?)?
        (call | with) (an | the) ace | of course | as usual | for once | at last | in the end | after all
        big time | for (smoke | beer) | (bathroom | smoke) break"""


class Request(Enum):
    """A whole line. Most questions need no pattern, and are known by their chief words in `inquiries.py`."""

    REDO = "put it back | redo it"
    SETTLE = """
        (let's | time to)? !gave !give !gives (settle | pay) up
        (let's | time to) (settle out? | call it night)
        (they | that) be (done | it) (for it? night)? (<let's>? settle up?)?"""
    DISPUTE = "dispute (a | it)? play | be it legal"
    WHICH_TAKES = "(dispute (a | it)? trick | (who | what | which card) (take | win) it? trick?) <cards>?"
    MAY_CALL = "(dispute a? call | what (can | may) (someone | NAME | <he> | picker) call with?) <cards>?"
    LAY_DOWN = """
        (dispute | check | judge) (a | it | NAME 's)? (claim | lay-down | lay down)
        (be | do) (it | NAME 's)? (claim | lay-down | lay down) (good | hold)"""
    QUIT = "exit | bye | goodbye | good night"
    TURN = "who be? (on? lead | play | turn | next | up) (be it)? (next | now | first)?"
    CALL = "who (pick | be (picker | partner)) | what (be | do (they | NAME)) call"
    TRUMP = "(what be?)? trump"
    DEALER = "dealer"
    TOTALS = """
        (his | NAME 's | current | running | check)? total (now | so far | check | update | for NAME)?
        points | who be? (winning | leading | in the lead)"""
    STAKE = "stake"
    RULES = "house? rules"
    SHEET = "total? sheet | scoresheet | scorecard"
    LAST_ROUND = "(it be | they be on)? (last | final | one more) round | (once | one more time) around"


Kind: TypeAlias = Side | Result | AllPass | Stakes | Cards | Trouble | Change | Cue
KINDS: tuple[Kind, ...] = (*Side, *Result, *AllPass, *Stakes, *Cards, *Trouble, *Change, *Cue)
