"""`help` at the prompt. The first screen has what an ordinary evening needs, and no rare rule."""

FIXES = """\
fix 2 cy ed 72       hand 2 was really this (with no number: the latest hand)
fix 2 deal ed out bo a dealer, sitter, pick, call or crack was typed wrong
fix trick 1          type a trick again; or add remove, or insert and its cards
fix 8c 9c            that card was really this one; if both fell, they swap
fix remove 8c        also: fix remove crack, fix insert 8c before ks
fix 2 remove         take a hand out; fix 2 insert cy ed 72 puts one before it
fix 2 drop           drop a hand's cards and keep its score
fix line 31          change any line of the record; add remove to take it out"""

_FIRST = """\
A name needs only its first letters. With Bo, Cy and Di at the table:

  b d 72       Bo picked, Di was partner, and they took 72 points
  b - 95       Bo went alone and took 95
  b d w        won, uncounted; l is lost; ws, ls schneider; wn, ln no trick
  leaster c    all passed and Cy won the leaster
  pass all     all passed

  b as         to follow the cards: Bo picked and called the ace of spades
  qc 7d ts     then the cards, clockwise; t is a ten; spaces are optional

  undo, redo   take the last entry back, or put it back
  fix          correct any hand, trick or card
  dispute      settle an argument over one play
  sheet        the score sheet          settle   who pays whom
  quit         everything is saved already

More: help table, help cards, help fix, help rules"""

TOPICS = {
    "table": """\
  out c            Cy sits out this hand, in place of the dealer
  deal d           Di deals this hand
  join Gus         someone sits down          leave c     someone gets up
  players b c ...  new seats, clockwise       rename c Cyd
  paid c b 1.25    Cy has paid Bo             adjust c -2 b +2
  double 3         the next 3 hands double    times 2     just this hand
  misdeal          throw the hand in          stake 0.50
  b d against 48   count the defenders' points instead
  b d 72 crack c   with a crack; recrack, castrate and blitz go the same way
  # anything       a note in the record""",
    "cards": """\
  b -              Bo picked and goes alone
  b as under       an under call; when it is played, type under
  claim b          Bo's side takes the rest   concede b   or gives it up
  shows c ks 9h    Cy turns over all that is left
  b d 72           fell behind? The score ends the hand at any point
  misplay c        a ruling; so are misdeal and stand

Private, and masked as you type them:
  holds c CARDS    blind CARDS    bury CARDS    under CARD    partner c""",
    "fix": FIXES,
    "rules": """\
  rules                   tonight's rules in plain words
  rules wisconsin         switch to a preset, or to a rules file
  set all_pass doubler    change one rule; Tab lists the rules and their values

Under rarer rules:
  choose leaster, choose doubler, choose trick 3
  moster c, moster c every-trick, mittler c, mittler nobody, schwanzer c""",
}


def help_on(topic: str) -> str:
    return TOPICS.get(topic, _FIRST)
