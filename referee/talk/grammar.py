"""The grammar of table talk: each kind of clause, with its pattern.

In a pattern, a lower-case word is a class of the vocabulary or else itself, `<name>` is a phrase, and an
upper-case word gives a value. `( | ) ? * +` are as in regular expressions, `,` is a comma in the line and
`~` the lack of one, and `!word` forbids that word next, but for a comma. `@` begins what is said of a
subject, who may be carried over from the clause before. What follows `||` is loose, and is tried only on a
line with no plain reading. A new turn of phrase goes there, so that it changes no line that works.
"""

from enum import Enum
from typing import TypeAlias

PHRASES = {
    "link": "and | but | so | while",
    "helper": "(have | do | just | only | also | both | now | then)* || end up",
    "names": "NAME (and? NAME)*",
    "card": "the? CARD | the? CARDS",
    "cards": "<card> ((and | then)? <card>)*",
    "hand": "it one? | (the | it) hand",
    "them": "them | the defenders || us all? | defenders | everyone else? | the table | the rest of us",
    "foes": "|| <them> | <names>",
    "gets": "take | get | have | make | count"
    " || (end | come | get) (up | in | out | away)? (with | at | on) | (get | take | count) (in | up)",
    "all-tricks": "(every | each) trick | all (of? the)? (six | 6)? trick | them all | it all | everything"
    " || all (six | 6) (of them)? | all of them | (six | 6) trick | every (single | last) (trick | one)",
    "a-trick": "(a | any | one | a single) trick || trick | one | any | anything",
    "amount": "MONEY | (MONEY | NUMBER) ~ UNIT | a? UNIT | NUMBER || <coins>",
    "coins": "|| MONEY | ((MONEY | NUMBER | HALF) ~)? UNIT | (NUMBER ~)? UNIT ~ CENTS",
    "a-point": "(a | per | /) point || each | apiece",
    "at-table": "(us | in | (the | it) (table | hand))? || in? (us | the game) (in | at the table)?",
    "place": "(and sit | sit)? (AFTER NAME | (on | to | at)? the? (AFTER | BEFORE) of NAME | BEFORE NAME"
    " | (on | to | at) NAME 's (AFTER | BEFORE) | in? between NAME and? NAME)"
    " || (they be?)? (sit | put them | seat them | go) (down | in)? (AFTER NAME | between NAME and? NAME"
    " | (on | to)? (AFTER | BEFORE) of NAME)",
    "it-was": "|| (it | it one | it hand)? be",
    "for-good": "|| for (the | it)? night | for good | early | for the rest of the night",
    "a-hand": "|| (it | the next | a | the) hand | for? (it | the next | a | one) hand | next",
    "doubled": "|| double (stake | hand | point)? | worth double | (for | at) double stake?",
}


class Who(Enum):
    NAMES = "<names> || team <names> | <names> team | NAME - NAME"
    THEY = (
        "they | the? (picker | pickers | picking (side | team)) | the? picker and (the | his)? partner"
        " || (it | the) (two | pair)"
    )
    DEFENDERS = (
        "the? defenders | the other (side | team) || (us | they) defenders | the other (three | 3 | four | 4)"
        " | the table | the rest of (us | them) | defenders (side | team)"
        " | other (side | team | guys | three)"
    )
    EVERYONE = "everyone | they all | all (of us | five | players) | everyone else | the rest || all 5"
    NOBODY = "nobody | no one"


class Side(Enum):
    PICK = (
        "@ (pick (it up | it | up !CARDS !CARD)? | (take | pick up?) the blind | be? the? picker)"
        " | the? picker be? NAME | pick by NAME"
        " || @ (be the one (who | it) pick | (who | it) pick | get the blind | (have to | be forced to) pick"
        " | pick it? (hand | one)) | NAME 's pick | (change"
        " | make) the? picker to? NAME | make NAME the? picker"
    )
    ALONE = (
        "@ ((go | play)? it? alone | by himself | on his own | (with? no | without a) partner)"
        " || @ ((be | go | play | pick | try | tried | tries | do | fly"
        " | flew) it? (all? (by himself | alone)"
        " | on his own) | alone (hand | it) | do? not (have | call | take) partner | (have | call) nobody"
        " | (have | call | be) no partner | without partner) | (alone | alone hand) for NAME"
    )
    PARTNERED = (
        "@ ((with | partnered with? | have | and) NAME as (the | his)? partner | (with"
        " | partnered with) NAME)"
        " | (the | his)? partner be? NAME"
        " || @ ((call | find | found | take) NAME ('s (ace | CARD) | as his? partner)?"
        " | have NAME (with them)?"
        " (for | as)? his? partner | (go | play | team up | teamed up?) with NAME"
        " | with NAME (for | 's) (partner | ace)"
        " | with help from NAME | have partner NAME)"
        " | (change | make) the? partner to? NAME | make NAME his? partner"
        " | (ace | CARD) be (with | in)? NAME"
    )
    TOGETHER = "|| @ (be with NAME | be (partners | together | a team))"
    PARTNER_OF = "@ partnered NAME || @ (be? partner (to | for | of) | helped | backed up?) NAME"
    IS_PARTNER = (
        "@ (be | as)? (the | his | NAME 's)? partner"
        " || @ ((have | hold | with | be | show | play) (the | his | NAME 's)? (call | partner)? (ace"
        " | jack | card)"
        " | (have | hold) (it | the CARD) | (be | play | go) with them | (who | it) be partner | be call"
        " | partnered | helped"
        " | (turned out to be | end up | come out as) partner)"
    )
    CALL = (
        "@ (call for? (<card> | SUIT) (with? (a | the)? CARDS)? | SUIT CARDS?)"
        " || @ call (SUIT ace | ace (of | in)? SUIT)"
    )
    CALL_UNDER = (
        "@ call? for? (<card> | SUIT) (with? (a | the)? under (with | be)? <card>"
        " | (with | and? (put | puts | lay))? <card> (as? the? under))"
    )
    PASS = "@ pass"
    ALL_PASS = (
        "pass (everyone | out | around) | no (pick | picker | pickers | takers)"
        " || (it be?)? pass (all the way)? (out | around) | nobody (want | wanted) (it | the blind | to pick)"
    )


class Result(Enum):
    WON = (
        "@ (win <hand>? | make it)"
        " || @ (take (it | the (win | hand)) | get (it | there | the win) | pull (it | it one)? (off | out)"
        " | squeak (it | one)? (by | out | through | in)? (a? win)? | cruise (to a win | it | home)?"
        " | come through"
        " | (beat | nailed) (it | <foes>) | hold on | hung on | be win"
        " | (win | make it) (over | against) <foes>"
        " | for the win | get out with it | get it done | take it home | do it) | win for <names>"
    )
    LOST = (
        "@ (lose <hand>? | (get | be | go) bumped | bumped !NAME !them | go down"
        " | do? not (win <hand>? | make it))"
        " || @ ((come up | come | fall | be) short | (blew | blow | blows | missed | miss) it? | failed"
        " | go (under | bust | down in flames) | lose (out | to <foes>) | do? not (get there | get it | make)"
        " | take a? (lose | bump) | tanked | bombed | (get | be) bumped by <foes> | no good | never make it)"
        " | lose for <names>"
    )
    SET = "|| @ set (<names> | them)"
    COUNT = (
        "@ ((<gets> | with | at | end up with)? only? NUMBER point? (to | -)? NUMBER point?"
        " | ((<gets> | with | at | end up with) only? | only) NUMBER point?)"
        " || @ ((<gets> | with | on | for | be at | count (be | of) | with (count | total) of) NUMBER point?"
        " ((off | against | from | out) of? <foes>)? | NUMBER (/ | and | vs | over) NUMBER)"
        " | NUMBER ((to | -) NUMBER)? point? (for | to | by) <names>"
    )
    FIGURE = "@ COUNT point? || final? score (be | of | come to)? COUNT point?"
    EVEN = (
        "|| @ ((tie | be? even) it? (up | at | with)? (60 | sixty) (- 60 | 60 | all | each | apiece)?)"
        " | 60 (all | each | apiece)"
    )
    AGAINST = (
        "@ (against NUMBER point? | with? NUMBER point? against them? | (gave up | allowed) NUMBER point?)"
        " || @ ((hold | kept) <foes> to NUMBER point? | leave <foes> with NUMBER point?)"
    )
    DEFENDERS_COUNT = (
        "|| NUMBER point? (for | to | be (for | what)?) (defenders | other (side | sides"
        " | team | teams"
        " | guys)) 's? (score | have | get)?"
    )
    OUTCOME = "@ OUTCOME"
    SCHNEIDER = (
        "@ ((with | a | it be)? no schneider | without schneider | (a | by)? schneider | schneidered)"
        " || @ (<it-was> no? schneider | no schneider for <them>)"
    )
    FELL_SHORT = (
        "@ (<gets> no schneider | (get | be) schneidered | do? (not | never) <gets> schneider"
        " | missed schneider)"
        " || @ ((do? (not | never) | failed to) (<gets> | reach) (out of | to)? schneider"
        " | be not out of schneider"
        " | (be | stuck | stayed | get stuck) (in | under) schneider | (fall | come up) short of schneider"
        " | (get | be) schneidered by <foes> | do? not get out)"
    )
    HELD_SHORT = (
        "@ (schneidered <them> | (kept | hold) <them> (from | under) schneider)"
        " || @ ((schneidered | schneider | no schneidered) <foes> | (kept | hold) <foes> (from | under"
        " | in) schneider)"
    )
    MADE_SCHNEIDER = "@ <gets> schneider || @ (get | make it | be) out of schneider"
    NO_TRICK = (
        "@ ((with | it be)? a? (no-tricker | no tricker) | no one-trick | , no trick)"
        " || @ <it-was> (no-tricker | no tricker | no - tricker)"
    )
    TRICKLESS = (
        "@ ((<gets> | with | lose) (no | zero) trick | do? (not | never) (<gets> | win) <a-trick>"
        " | without (take? <a-trick>) | (get | be) (no-tricked | no tricked) | lose <all-tricks>"
        " | go? trickless)"
        " || @ ((get | be) (shut out | sweep) | (<gets> | with)? (zero | 0) trick | <gets> (nothing"
        " | no-tricked)"
        " | (get | be) (no-tricked | no tricked) by <foes> | not (one | single) trick"
        " | without (get | win) <a-trick>)"
    )
    SWEPT = (
        "@ ((<gets> | win | with)? <all-tricks> | (no-tricked | no tricked) <them> | sweep (<them> | it)?)"
        " || @ (run (the table | it | <all-tricks>) | (with | get)? clean? sweep (the (table | board)"
        " | <all-tricks>)?"
        " | (no-tricked | no tricked | sweep) <foes> | shut <foes> out | shut out <foes>"
        " | (<gets> | win) <all-tricks> (off | against | from) <foes> | <gets> (no-tricker | no tricker))"
        " | (no-tricker | no tricker | clean? sweep | <all-tricks>) (for | by | to) <names>"
    )
    UNCLEAR = "@ (win no tricks | with schneider | (win | lose) double) || no trick for <names>"


class AllPass(Enum):
    GAME = "(it be | (they)? play)? (the | a)? GAME || (go to | in | on | have | they have) GAME | GAME hand"
    SINGLED = (
        "the? GAME (be? win by | go? to | for | winners? be? | be? a? tie (between | by)?)? <names>"
        " || NAME 's GAME | GAME (be NAME 's | split (between | by)? <names>)"
    )
    NAMED_IN = "@ GAME"
    WON = (
        "@ (win | take | get | have) (the | a)? GAME"
        " || @ ((have | be | take | get | with | go)? (low | lowest | least | fewest | less | fewer"
        " | lower) (point | man | score)?"
        " | (stole | steals | squeak out?) GAME | be GAME win)"
    )
    LOST = "@ lose (the | a)? GAME"
    TIED = "@ tie ((in | for | on)? (the | a)? GAME)? || @ tie (it | them | with? <names> | for (it | low))"
    SECOND = (
        "@ ((be | come in? | get | take)? second (place | lowest)? | be? next lowest)"
        " | second (place | lowest)? (be | go to)? NAME | (a? tie for | nobody be? | no) second"
    )


class Stakes(Enum):
    CRACK = (
        "@ crack (<hand> | them)? | (be | get | with)? a? crack (by | from)? NAME"
        " || @ ((who | it) crack | crack (on | against)? <names> | (have | with) crack"
        " | be the one who crack)"
        " | (add | with | after | on | plus) NAME 's? crack"
        " | (<it-was> | add | on | after) crack (by | from | for) NAME"
        " | NAME 's crack | crack be (by | from)? NAME"
    )
    RECRACK = (
        "@ (recrack | re crack | crack (it | them)? back) (<hand> | them)?"
        " | (be | get | with)? a? recrack (by | from)? NAME"
        " || @ (recrack NAME | crack (right | NAME) back | (who | it) recrack) | add? NAME 's recrack"
    )
    CASTRATE = "@ castrate (<hand> | them)? | (be | get | with)? a? castrate (by | from)? NAME"
    BLITZ = (
        "@ blitz <hand>? | (be | get | with)? a? blitz (by | from)? NAME"
        " || @ ((have | call | declared | show) blitz | (who | it) blitz"
        " | (have | show | with) (both | the two)? (black | red) queens and? blitz"
        " | blitz (with | on)? (both | the two)? (black | red)? queens) | (add"
        " | with)? NAME 's blitz | with NAME blitz"
    )
    TIMES = "times NUMBER | NUMBER times || (<it-was> | worth | at | count) (times NUMBER | NUMBER times)"
    DOUBLER = "|| (on | with | in | <it-was> on? | it count | play | for | as)? <doubled> | double it"
    NO_CRACK = (
        "|| (nobody | no one) crack | (<it-was> | there be)? not crack | @ (do? not | never) crack"
        " | (remove | take (off | out | away) | get rid of) (the | NAME 's)? crack"
        " | take (the | NAME 's) crack (off | out)"
    )
    NO_RECRACK = (
        "|| (nobody | no one) recrack | (<it-was> | there be)? not recrack | @ (do? not | never) recrack"
        " | (remove | take (off | out | away)) (the | NAME 's)? recrack"
        " | take (the | NAME 's) recrack (off | out)"
    )
    NO_BLITZ = (
        "|| (nobody | no one) blitz | (<it-was> | there be)? not blitz | @ (do? not | never) blitz"
        " | (remove | take (off | out | away)) (the | NAME 's)? blitz"
        " | take (the | NAME 's) blitz (off | out)"
    )
    NO_DOUBLER = "|| (<it-was> | it)? not on? <doubled> | (remove | take (off | out)) double"


class Cards(Enum):
    PLAYED = "@ (play | lead | throw) <cards>"
    NAMED = "@ <cards>"
    CLAIM = (
        "@ ((claim | lay (it | them)? down) (the (rest | hand))? (with? <cards>)?"
        " | (have | take | get) the rest (with <cards>)?)"
    )
    CONCEDE = "@ (concede (the (rest | hand))? | (give | gives | gave) up (the (rest | hand))?)"
    SHOWS = "@ show <cards>"
    HOLDS = "@ hold <cards> || @ be dealt <cards>"
    BURY = (
        "@ bury <cards> || @ (discard | (put | puts) (down | away) | throw away) <cards>"
        " | the bury be <cards>"
    )
    BLIND = (
        "@ (pick it? up | (take | pick up?) the blind) <cards>"
        " || @ (get | find | found | pick up) <cards> (in | from) the blind | the blind (be | have) <cards>"
    )


class Trouble(Enum):
    MISPLAY = (
        "@ (renege | do? not follow suit | failed to follow suit) | a? renege (by | on | from)? NAME"
        " || @ (get caught renege | do? not follow | failed to follow)"
    )
    MISDEAL = (
        "@ misdeal | (it be)? a? misdeal (by NAME)? | throw <hand>? in <hand>?"
        " || <it-was> misdeal | misdeal (on | from) NAME | @ (messed | screwed) up the deal"
    )
    REDEAL = "a? redeal | deal it? (again | over) | new deal"
    STAND = "let it (stand | go) | it stands"


class Change(Enum):
    DEAL = (
        "@ (will? deal (<hand> | next | now | first)? | be? the? dealer)"
        " | (it be)? NAME 's (deal | turn to deal) | the? dealer be? NAME | dealt by NAME"
        " || @ ((be going to | will be | can | get to)? deal <a-hand>? | (have | get | take) (the"
        " | it) next? deal"
        " | be? next (dealer | to deal) | (who | it) dealt) | (next | new) (dealer | deal) (be | go to)? NAME"
        " | (deal (go | pass) | (pass | pay) the deal) to NAME | let NAME deal"
    )
    OUT = (
        "@ (will? sit (<hand>? out <hand>?)? | be? out <hand>?) | (sit out | skip) <names>"
        " | (sit | deal) <names> out"
        " || @ ((will | want to | be going to | need to)? (sit <a-hand>? out <a-hand>? | skip <a-hand>"
        " | sit <a-hand> | take <a-hand> off | take a break) | be? out (of | for)? <a-hand> | (sit | deal"
        " | leave | count) them out"
        " <a-hand>? | (skip | deal around) them <a-hand>? | be? not (play | in) <a-hand>)"
        " | (sit | deal | leave | count) <names> out (of? <a-hand>)? | (skip | deal around) <names> <a-hand>?"
    )
    LEAVE = (
        "@ ((have to)? leave (the (table | hand) | now | us)? | (have to)? go home | have to go | drop out"
        " | be (gone | done) | get up | take off) | (remove | bye | goodbye) NAME | take NAME off"
        " || @ (be? ((have | need | get) to | have-to)? (leave | head (out | home | off) | go (home"
        " | to bed) | take off"
        " | call it (night | quits) | pack (it in | up) | packed (it in | up) | hit the road"
        " | cut out | drop out"
        " | bow out | bowed out | turn in) <for-good>? | ((have | need | get) to | have-to) (go | run"
        " | get going)"
        " | be? (out | done | gone | through) <for-good> | be? (done | through) play? | be? gone"
        " | be? outta here"
        " | (remove | take) them (out | off) | remove them)"
        " | (remove | goodnight | good night | so long) NAME ((from | off) (the (game | table | sheet)))?"
        " | take NAME (off | out of) the (game | table | sheet | list) | they lose NAME | that be it for NAME"
    )
    JOIN = (
        "NEW <helper> (join <at-table> | be (here | in | back) | back | come (in | back)? | sit (down"
        " | in)) <place>?"
        " | NEW <place> | (add | new player | join) NEW (to (the | it) (table | hand))? <place>?"
        " | deal NEW in <place>?"
        " || (new (player | guy | gal | person) be?)? NEW (be | have | will)? (show (up | in) | get here"
        " | make it | join <at-table> | come (by | over | in)"
        " | want (in | to (play | join)) | be (play | in) (with us)? | sit (down | in) (with us | to play)?"
        " | be deal in"
        " | (pull | get) up seat | in | here | take seat) <place>?"
        " | (they (have | get))? new (player | guy | gal | person) (be | named)? NEW <place>?"
        " | (put | count | let | bring | add | deal) NEW in (the game)? <place>?"
        " | (deal in | seat) NEW <place>?"
    )
    REPLACE = (
        "|| NEW be? (take (over | over for)? NAME 's? seat | take over for NAME | replace NAME"
        " | (sit | come | fill | fills | filling | subs | subbing)? in for NAME | sit in NAME 's seat)"
    )
    TAKES_THE_SEAT = "|| NEW be? (take (over | his seat) | replace them | sit in his seat)"
    SWITCH = "|| @ (swap seat | swap seat with NAME) | swap <names> 's? seat"
    RENAME = (
        "@ be (now | really) NEW | rename NAME (to | as) NEW"
        " || @ (go by | want to be call) NEW | change NAME ('s name) to NEW"
        " | NAME 's name be (spelled | really)? NEW"
    )
    PAID = (
        "@ (pay NAME <amount>? | pay <amount> to NAME)"
        " || @ (pay NAME (back | his) <amount> | pay them <amount> | (settle"
        " | pay) up? with NAME for? <amount> | pay back NAME <amount>"
        " | pay NAME <amount> (back | cash | in cash | they owe | they owed)"
        " | pay over? <amount> over? to NAME)"
        " | <amount> from NAME to NAME"
    )
    WAS_PAID = "@ (get | received) <amount> from NAME || @ (be | get) pay <amount> (by | from) NAME"
    PAID_UP = (
        "|| @ (be? (pay up | settle (up | out) | settled | paid) (in full)? | pay what they (owe | owed))"
    )
    PAID_ALL = (
        "everyone (have | be)? (paid up? | settled up?) (in cash)? | settled in cash"
        " || (they be?)? all (settle | paid) up?"
    )
    FINED = (
        "@ ((be | get)? fined NUMBER point? | (pay | owe) a fine of NUMBER point?"
        " | (pay | put | puts) NUMBER point? (in | into | to) the pot)"
    )
    SPLIT_POT = "(let's | lets | they)? (split | share | divide) up? the? pot | the? pot be? split"
    DOUBLE = (
        "double the? next NUMBER? hand? | the? next NUMBER? hand? (be | count)? double | double NUMBER hand"
        " || (let's | they be? | they will)? (play | do | go | make it)? (double stake? (for"
        " | on)? (next NUMBER? | NUMBER) hand?"
        " | NUMBER (hand of?)? double hand? (coming up? | next)? | double (coming up? | up next))"
        " | (make | play)? next NUMBER? hand? (be | will be | count | go)? (<doubled> | times 2)"
    )
    DOUBLE_ROUND = (
        "|| (let's | they be? | time for)? (play | do)? (last | one)? (round (of | be)? double | double round"
        " | double (for | all)? (last | one | next)? (round | around)) (NUMBER hand)? | next round be? double"
    )
    STAKE = (
        "change? the? new? stake (be | now | to | at | = | go | up | down)* <amount> <a-point>?"
        " | (they | let's | lets)? now? play (for | at) <amount> <a-point>?"
        " | (it be | make it)? <amount> <a-point>"
        " || (let's | they be? | they will)? (change | make | play | do)+ (it | the? stake)? (up"
        " | down | back)*"
        " (to | for | at)? (<amount> <a-point> | <coins>)"
        " | (stake | point) (be | change | up | down | to | worth | now)*"
        " <coins> <a-point>? | <coins> (stake | <a-point> | from now on | from here on?)"
        " | from now on (it be)? <coins> | (up | down | back) to <amount> <a-point>"
        " | (let's | they be?)? change+ the? stake (up | down | back)* to <amount> <a-point>?"
    )


class Cue(Enum):
    """What tells which hand is meant, and that something was wrong with it."""

    THEN = "and? then || after it | afterwards"
    AHEAD = (
        "|| now | (starting | for | from | on)? next hand? | from (now | here) on? out? | going forward"
        " | starting now | for the rest of the night | the rest of the (night | way)"
    )
    AFTER_THIS = "|| after (this | that) hand?"
    WRONG = (
        "|| sorry+ be? | i? mean (to (say | put | type))? | my (bad | mistake | fault)"
        " | (hold | hang) (on | up)"
        " | make (that | it) | (it | they)? should (be | have been | say | read | of been)"
        " | (should've | shouldve) been"
        " | (it be | it 's) (wrong | not right) | (i | they)? (count | enter | add | say | said | have"
        " | get) (it | up)? wrong"
        " | (i | they) (miscounted | recounted | mistyped | goofed | (messed | screwed) it? up)"
        " | wrong (score | guy | person | name | player)"
        " | (it be)? supposed to (be | say)"
        " | (change | fix | correct) (it | score) to? | change to | call it | score should (be | have been)"
        " | (i | they)? (forget | do? not count) (to (count | add))? (bury | blind | trick | ace | king"
        " | ten | queen | jack | card | point) | (on | after)? recount (say | says | be | show | come to)?"
        " | turns out | check that | score be (wrong | off) | (go back to | fix | change | correct)"
        " | (they | i)? count again | redo it | fat finger"
        " | (i | they)? (find | found | missed) (another | one more)? (ace | ten | king | queen | jack"
        " | card | trick)"
    )
    ALSO = (
        "|| oh and | (i | they)? (almost)? forget (to (say | mention | add | put in? | enter)"
        " | that | about)?"
        " | as well | by the way | (on | in | for)? that hand? | (on | in | for) (it | there) | add that"
    )
    IT_WAS = "|| (it | it hand | that one) (was | were) | it be"
    LAST_HAND = "|| (on | in | for | from)? (that | the)? last hand be?"
    HAND_NUMBER = "|| back? (on | in | for | from)? (hand (number | no)? NUMBER | NTH hand) be?"
    HANDS_AGO = "|| NUMBER hand (ago | back) be?"
    HAND_BEFORE = (
        "|| (on | in | for)? (hand before (that | last | it) one? | (second | next) to last hand) be?"
    )
    NOT = (
        "|| (<it-was> | it)? (not | instead of | rather than | in place of) (with? <names> 's?"
        " | NUMBER point?) | @ be? not (partner | picker | it)"
    )
    INSTEAD = "|| (change | replace | swap) NAME (to | with | for) NAME"
    NOT_ALONE = "|| @ (be? not (go | play)? alone | do? not go alone | have partner)"
    WRONG_PICKER = "|| wrong picker | picker (be wrong | should (be | have been))"
    WRONG_PARTNER = "|| wrong partner | partner (be wrong | should (be | have been))"
    SWAP = (
        "|| (<it-was> | (i | they)? (have | get) (it | them))? (other way (around | round)?"
        " | backwards | backward"
        " | reversed | flipped | swapped | switched | mixed up | vice versa)"
        " | swap (them | it | those | (them | those | these)? (two | 2 | names) | picker and partner"
        " | <names>)? around?"
    )
    UNDO = (
        "oops undo? | (undo | scratch | strike | cancel) (it | the? last (one | hand | entry)?)"
        " | take (it back | back it?) | go back | my (bad | mistake)"
        " || never mind | nevermind | nvm | (remove | take (back | out | off) | get rid of | throw out"
        " | cross (out | off))"
        " (it | that)? (last? (hand | entry | line) | last)?"
        " | take (it | that)? last? (hand | entry)? (back | out | off)"
        " | (it | that) hand? (do not count | never happened) | do not count (it | that) last? hand?"
    )
    TWICE = (
        "|| (i | they | it | that hand? | last hand)? (be | get)? enter? (it | that)? last? hand? (in"
        " | down)? (twice | two times)"
        " | (it | that hand? | last hand)? be? twice (entry | hand)? | double (entry | entered | enter it)"
    )
    MISSED = "|| (i | they)? (forget | skip) (to enter)? (a | one) ~ hand (before (it | that | last) one?)?"
    NAMES = "|| <names>"
    COINS = "|| <coins>"
    ASIDE = (
        "|| this hand | what hand | (nice | good | great | close | tough | easy | rough) (hand | game)"
        " | by (mile | hair | lot | whisker | one point? | a point | nose) | they be play | nothing special"
        " | (regular | plain | normal) (win | lose)? | (put | write | mark) (down | in)"
        " | (on the | right on the) (nose | dot | button) | no (problem | sweat)"
        " | (<doubled> | pay double) on the bump | (deal | count | put | add | let"
        " | seat) them (in (the game)?)?"
        " | (call | with) (an | the) ace | of course | as usual | for once | at last | in the end"
        " | after all | big time"
        " | for (smoke | beer) | (bathroom | smoke) break"
        " | @ be? ((go to? | have to)? (get | grab | grabbing | need) (beer | drink | food | coffee"
        " | smoke | break)"
        " | go? (in | to | at | on) (bathroom | restroom | bar | can | john | phone))"
    )


class Request(Enum):
    """A whole line."""

    REDO = "put it back | redo it"
    SETTLE = (
        "(let's | lets | time to)? (settle | pay | square) up | (let's | lets) settle"
        " || (they be | that be) (done | it) (for (the | it)? night)? ((let's | lets | time to)? settle up?)?"
        " | (let's | time to) (settle (up | out) | call it night)"
    )
    DISPUTE = "dispute (a | the | it)? play | (be | was) it legal"
    WHICH_TAKES = (
        "(dispute (a | the | it)? trick | (who | what | which card) (take | win) (it | the)? trick?) <cards>?"
    )
    MAY_CALL = (
        "(dispute (a | the)? call | what (can | may) (someone | NAME | they"
        " | the picker) call with?) <cards>?"
    )
    QUIT = "exit | bye | goodbye | good night"
    DEALER = (
        "who be? (the? (next? dealer | deal) | turn (be it)? to deal) (be it)? (next | now | <hand>)?"
        " | dealer | who be? (sit out? | out) (next | now | <hand>)? | what hand be it"
    )
    TURN = "who be? (lead | play | turn | next | up | on lead) (be it)? (next | now | first)?"
    CALL = "who (pick | be the? (picker | partner)) | what (be | do (they | NAME)) the? call"
    TOTALS = (
        "(what be? | show me?)? (the | his)? (current | running)? total (now | so far)? | points"
        " | who be? (winning | losing | ahead | behind | leading | in the lead) | (where | how) do they stand"
        " | how (be | do) (they | NAME | everyone) (doing | stand) | what (be NAME 's total | do NAME have)"
        " || (NAME 's | current | check) total | total (check | update | for NAME)"
    )
    OWED = "who (owe | pay) (what | who | whom)? | (what | how much) do (NAME | they | everyone) owe"
    STAKE = "(what be? the?)? stake | what be (a point worth | they play for) | how much (be)? <a-point>"
    POT = "(what | how much) be? in? the pot"
    TRUMP = "(what be?)? trump"
    RULES = "(what be? | show me?)? the? house? rules"
    SHEET = "(show me?)? the? (total? sheet | scoresheet | scorecard)"
    LAST_ROUND = "|| (it be | they be on)? (last | final | one more) round | (once | one more time) around"


Kind: TypeAlias = Side | Result | AllPass | Stakes | Cards | Trouble | Change | Cue
KINDS: list[Kind] = [*Side, *Result, *AllPass, *Stakes, *Cards, *Trouble, *Change, *Cue]
