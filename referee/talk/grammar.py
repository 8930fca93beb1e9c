"""The grammar of table talk.

A line is a request, or clauses. A clause is something said of people, who may be carried over from the
clause before, or something that stands alone. Each is known by a label, which `meaning.py` acts on.

In a pattern, a lower-case word is a class of the vocabulary or else itself, `<name>` is a phrase, and an
upper-case word gives a value. `( | ) ? * +` are as in regular expressions, and `,` is a comma in the line.
"""

PHRASES = {
    "link": "and | then | and then | but | so | while",
    "helper": "(have | do | just | only | also | both | now | then)*",
    "names": "NAME (and? NAME)*",
    "card": "the? RANK of? SUIT | the? SUIT RANK | the? CARDS",
    "cards": "<card> ((and | then)? <card>)*",
    "hand": "it one? | (the | it) hand",
    "them": "them | the defenders",
    "gets": "take | get | have | make | count",
    "all-tricks": "(every | each) trick | all (of? the)? (six | 6)? trick | them all | it all | everything",
    "a-trick": "(a | any | one | a single) trick",
    "amount": "MONEY | (MONEY | NUMBER | a)? UNIT | NUMBER",
    "a-point": "(a | per | /) point",
    "at-table": "(us | in | (the | it) (table | hand))?",
    "place": "(and sit | sit)? (AFTER NAME | (on | to | at)? the? (AFTER | BEFORE) of NAME | BEFORE NAME"
    " | (on | to | at) NAME 's (AFTER | BEFORE) | in? between NAME and? NAME)",
}

SUBJECTS = {
    "names": "<names>",
    "they": "they | the? (picker | pickers | picking (side | team)) | the? picker and (the | his)? partner",
    "defenders": "the? defenders | the other (side | team)",
    "everyone": "everyone | they all | all (of us | five | players) | everyone else | the rest",
    "nobody": "nobody | no one",
}

SAID_OF_THEM = {
    "pick": "pick (it? up | it)? | (take | pick up?) the blind | be? the? picker",
    "alone": "(go | play)? it? alone | by himself | on his own | (with? no | without a) partner",
    "partnered": "(with | partnered with? | have | and) NAME as (the | his)? partner"
    " | (with | partnered with?) NAME",
    "is-partner": "(be | as)? (the | his | NAME 's)? partner",
    "call": "call for? (<card> | SUIT) (with? (a | the)? CARDS)? | SUIT CARDS?",
    "pass": "pass",
    "won": "win <hand>? | make it",
    "lost": "lose <hand>? | (get | be | go)? bumped | go down | do? not (win <hand>? | make it)",
    "count": "(<gets> | with | at | end up with)? only? NUMBER point? (to | -)? NUMBER point?"
    " | ((<gets> | with | at | end up with) only? | only) NUMBER point?",
    "figure": "NUMBER point?",
    "against": "against NUMBER point? | with? NUMBER point? against them?"
    " | (gave up | allowed) NUMBER point?",
    "outcome": "OUTCOME",
    "schneider": "(with | a | it be)? no schneider | without schneider | (a | by)? schneider | schneidered",
    "fell-short": "<gets> no schneider | (get | be) schneidered | do? (not | never) <gets> schneider"
    " | missed schneider",
    "held-short": "schneidered <them> | (kept | hold) <them> (from | under) schneider",
    "made-schneider": "<gets> schneider",
    "no-trick": "(with | it be)? a? (no-tricker | no tricker) | no one-trick | , no trick",
    "trickless": "(<gets> | with | lose) (no | zero) trick | do? (not | never) (<gets> | win) <a-trick>"
    " | without (take? <a-trick>) | (get | be) (no-tricked | no tricked) | lose <all-tricks> | go? trickless",
    "swept": "(<gets> | win | with)? <all-tricks> | (no-tricked | no tricked) <them> | sweep (<them> | it)?",
    "unclear": "win no tricks | with schneider | (win | lose) double",
    "named-in": "GAME",
    "won-game": "(win | take | get | have) (the | a)? GAME",
    "lost-game": "lose (the | a)? GAME",
    "tied": "tie ((in | for | on)? (the | a)? GAME)?",
    "crack": "crack (<hand> | them)?",
    "recrack": "(recrack | re crack | crack (it | them)? back) (<hand> | them)?",
    "castrate": "castrate (<hand> | them)?",
    "blitz": "blitz <hand>?",
    "cards": "(play | lead | throw)? <cards>",
    "claim": "(claim | lay (it | them)? down) (the (rest | hand))? (with? <cards>)?"
    " | (have | take | get) the rest (with <cards>)?",
    "concede": "concede (the (rest | hand))? | (give | gives | gave) up (the (rest | hand))?",
    "shows": "show <cards>",
    "holds": "hold <cards>",
    "bury": "bury <cards>",
    "misplay": "renege | do? not follow suit | failed to follow suit",
    "misdealt": "misdeal",
    "deal": "will? deal (<hand> | next | now | first)? | be? the? dealer",
    "out": "will? sit (<hand>? out <hand>?)? | be? out <hand>?",
    "leave": "(have to)? leave (the (table | hand) | now | us)? | (have to)? go home | have to go | drop out"
    " | be (gone | done) | get up | take off",
    "paid": "pay NAME <amount>? | pay <amount> to NAME",
    "was-paid": "(get | received) <amount> from NAME",
    "fined": "(be | get)? fined NUMBER point? | (pay | owe) a fine of NUMBER point?"
    " | (pay | put | puts) NUMBER point? (in | into | to) the pot",
    "second": "(be | come in? | get | take)? second (place | lowest)? | be? next lowest",
    "rename": "be (now | really) NEW",
}

BY_ITSELF = {
    "pick": "the? picker be? NAME | pick by NAME",
    "partnered": "(the | his)? partner be? NAME",
    "all-pass": "pass (everyone | out | around) | no (pick | picker | pickers | takers)",
    "game": "(it be | (they)? play)? (the | a)? GAME",
    "singled": "the? GAME (be? win by | go? to | for | winners? be? | be? a? tie (between | by)?)? <names>",
    "crack": "(be | get | with)? a? crack (by | from)? NAME",
    "recrack": "(be | get | with)? a? recrack (by | from)? NAME",
    "castrate": "(be | get | with)? a? castrate (by | from)? NAME",
    "blitz": "(be | get | with)? a? blitz (by | from)? NAME",
    "times": "times NUMBER | NUMBER times",
    "misplay": "a? renege (by | on | from)? NAME",
    "misdealt": "(it be)? a? misdeal (by NAME)? | throw <hand>? in <hand>?",
    "redeal": "a? redeal | deal it? (again | over) | new deal",
    "stand": "let it (stand | go) | it stands",
    "deal": "(it be)? NAME 's (deal | turn to deal) | the? dealer be? NAME | dealt by NAME",
    "out": "(sit out | skip) <names> | (sit | deal) <names> out",
    "leave": "(remove | bye | goodbye) NAME | take NAME off",
    "join": "NEW <helper> (join <at-table> | be (here | in | back) | back | come (in | back)?"
    " | sit (down | in)) <place>? | NEW <place>"
    " | (add | new player | join) NEW (to (the | it) (table | hand))? <place>?"
    " | deal NEW in <place>?",
    "renamed": "rename NAME (to | as) NEW",
    "split-pot": "(let's | lets | they)? (split | share | divide) up? the? pot | the? pot be? split",
    "paid-all": "everyone (have | be)? (paid up? | settled up?) (in cash)? | settled in cash",
    "second": "second (place | lowest)? (be | go to)? NAME | (a? tie for | nobody be? | no) second",
    "double": "double the? next NUMBER? hand? | the? next NUMBER? hand? (be | count)? double"
    " | double NUMBER hand",
    "stake": "change? the? new? stake (be | now | to | at | = | go | up | down)* <amount> <a-point>?"
    " | (they | let's | lets)? now? play (for | at) <amount> <a-point>?"
    " | (it be | make it)? <amount> <a-point>",
}

# A whole line, and the command or sight that it asks for.
REQUESTS = {
    "undo": "oops undo? | (undo | scratch | strike | cancel) (it | the? last (one | hand | entry)?)"
    " | take (it back | back it?) | go back | my (bad | mistake)",
    "redo": "put it back | redo it",
    "settle": "(let's | lets | time to)? (settle | pay | square) up | (let's | lets) settle",
    "dispute": "dispute (a | the | it)? play | (be | was) it legal",
    "which-takes": "(dispute (a | the | it)? trick"
    " | (who | what | which card) (take | win) (it | the)? trick?) <cards>?",
    "may-call": "(dispute (a | the)? call | what (can | may) (someone | NAME | they | the picker) call with?)"
    " <cards>?",
    "quit": "exit | bye | goodbye | good night",
    "dealer": "who be? (the? (next? dealer | deal) | turn (be it)? to deal) (be it)? (next | now | <hand>)?"
    " | dealer | who be? (sit out? | out) (next | now | <hand>)? | what hand be it",
    "turn": "who be? (lead | play | turn | next | up | on lead) (be it)? (next | now | first)?",
    "call": "who (pick | be the? (picker | partner)) | what (be | do (they | NAME)) the? call",
    "totals": "(what be? | show me?)? (the | his)? (current | running)? total (now | so far)? | points"
    " | who be? (winning | losing | ahead | behind | leading | in the lead) | (where | how) do they stand"
    " | how (be | do) (they | NAME | everyone) (doing | stand) | what (be NAME 's total | do NAME have)",
    "owed": "who (owe | pay) (what | who | whom)? | (what | how much) do (NAME | they | everyone) owe",
    "stake": "(what be? the?)? stake | what be (a point worth | they play for) | how much (be)? <a-point>",
    "pot": "(what | how much) be? in? the pot",
    "trump": "(what be?)? trump",
    "rules": "(what be? | show me?)? the? house? rules",
    "sheet": "(show me?)? the? (total? sheet | scoresheet | scorecard)",
}
