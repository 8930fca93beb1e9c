"""`help` at the prompt. The first screen has what an ordinary evening needs, and no rare rule."""

ON_A_PHONE = (
    "Tap who picked, and the rest is asked. Correct mends any slip, and More has people, money, disputes and "
    "rules. In the box, say it as you would aloud: Bo and Di won 72; Cy not Di; what's schneider?"
)

FIXES = """\
cy not di            say what was wrong: actually it was 45, forgot ed cracked,
                     other way around, on hand 2 cy was the partner
fix 2 cy ed 72       hand 2 was really this (with no number: the latest hand)
fix 2 deal ed out bo a dealer, sitter, pick, call or crack was typed wrong
fix trick 1          type a trick again; or add remove, or insert and its cards
fix 8c 9c            that card was really this one; if both fell, they swap
fix remove 8c        also: fix remove crack, fix insert 8c before ks
fix 2 remove         take a hand out; fix 2 insert cy ed 72 puts one before it
fix 2 drop           drop a hand's cards and keep its score
fix line 31          change any line of the record; add remove to take it out"""

_FIRST = """\
Say it as you would at the table, picker first. With Bo, Cy and Di playing:

  bo and di won 72            or just  b d 72
  bo went alone and lost      or just  b - l
  bo and di won, no schneider          b d ws  (the losers fell short: double)
  cy won the leaster          all passed          cy cracked
  bo calls spades             to follow the cards; then  qc 7d ts  or by name

  Gus joins    ed leaves    cy sits out    ed paid bo 1.25    who deals

  Enter        on an empty line, be asked: who picked, with whom, how it went
  cy not di    say what was wrong; or fix, for any hand, trick or card
  oops, redo   take the last entry back, or put it back
  dispute      settle an argument over a play, trick, call or lay-down
  sheet        the score sheet          settle   who pays whom
  phones       a live board, and scoring by taps
  quit         everything is saved already

Ask: what's schneider, why did bo get 4, what was hand 2, review
More: help table, help cards, help fix, help rules, help leaster"""

TOPICS = {
    "table": """\
  cy sits out      in place of the dealer     di deals
  Gus joins        someone sits down          cy leaves
  players b c ...  new seats, clockwise       rename c Cyd
  cy paid bo 1.25  money has changed hands    adjust c -2 b +2
  double 3         the next 3 hands double    times 2     just this hand
  misdeal          throw the hand in          stake 50 cents
  b d against 48   count the defenders' points instead
  b d w            won; l is lost; ws, ls pay double; wn, ln no trick
  b d 72 crack c   with a crack; recrack, castrate and blitz go the same way
  bo fined 4       4 points into a new pot    split the pot
  paid all         everything owed so far has changed hands
  # anything       a note in the record""",
    "cards": """\
  b as, b -        Bo picked and called the ace of spades, or goes alone
  b as under       an under call; when it is played, type under
  qc7dts           cards, clockwise; t is a ten; spaces are optional
  bo claims qc qs  Bo lays down the rest      bo gives up
  shows c ks 9h    Cy turns over all that is left
  b d 72           fell behind? The score ends the hand at any point
  cy reneged       a ruling; so are misdeal and stand

Private, and masked as you type them:
  holds c CARDS    blind CARDS    bury CARDS    under CARD    partner c""",
    "fix": FIXES,
    "rules": """\
  rules                   tonight's rules in plain words
  rules wisconsin         switch to a preset, or to a rules file
  we play doublers        change one rule in words; or: dealer must pick,
                          no cracking, switch to jack of diamonds
  set all_pass doubler    the same by its key; Tab lists keys and values

Under rarer rules:
  choose leaster, choose doubler, choose trick 3
  leaster c second d, leaster c second nobody
  moster c, moster c every-trick, mittler c, mittler nobody, schwanzer c""",
}


def help_on(topic: str) -> str:
    return TOPICS.get(topic, _FIRST)
