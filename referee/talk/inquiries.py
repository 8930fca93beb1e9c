"""Questions to the referee. They record nothing, so they are known by their chief words alone."""

import re
from collections.abc import Sequence
from itertools import pairwise

from referee.game.numbers import in_figures
from referee.game.words import folded
from referee.record.tokens import Line
from referee.table import commands as c
from referee.talk.scene import Scene
from referee.talk.vocabulary import CLASSES, VALUES
from referee.talk.words import words_of

# In a line with several, the first of these counts.
_TERMS: dict[c.Term, str] = {
    "no-trick": r"no[- ]?trick\w*|schwart?z|(every|all the|all) tricks?|sweep|シュワルツ|全トリック",
    "schneidster": "schneidster",
    "schneider": r"s(ch|h)?n(ei|ie|i|y)der\w*|シュナイダ",
    "bump": r"bump\w*",
    "leaster": "le[aie]ster|リ-スタ",
    "moster": "moster",
    "mittler": "mittler",
    "schwanzer": "schwanzer",
    "crack": r"(re-?)?crack\w*|knock\w*|castrat\w*",
    "blitz": r"blitz\w*",
    "alone": "alone|solo|loner|アロ-ン",
    "doubler": r"doubl\w+|ダブラ",
    "misplay": r"reneg\w*|misplay\w*|revok\w*|penalty",
    "misdeal": "misdeal",
    "under": "under|unknown",
    "claim": "claim|lay-?down",
    "blind": r"blind|bur(y|ied)|ブラインド|捨て札",
    "partner": r"partner|call\w*|パ-トナ",
    "picker": r"pick\w*|ピッカ|ビッド",
    "defender": r"defen\w+|防御側",
    "fail": "fail|平札",
    "trump": r"trump\w*|切り?札",
    "pot": "pot|kitty|ante",
    "pass": r"pass\w*|パス",
    "trick": "tricks?|follow suit|トリック|リ-ド|フォロ|ディスカ-ド",
    "dealer": "dealer|ディ-ラ",
    "points": "to win|an? (ace|ten|king|queen|jack)|(aces|tens|kings|queens|jacks)|cards? worth|点数",
    "pay": "a (win|loss)|payouts?|scoring|得失点",
}
_ASKS = (
    r"who|whos|whose|wh?at|whats|how|hows|why|where|wheres|which|show|tell|explain|define|list|read"
    r"|remind|give me|when (do|does|did|is|are|was|can)|when(?=.*\?$)"
)
_YES_OR_NO = r"is|are|am|does|did|can|has|(do|have) (i|we|you|they)|(do|have|any|anyone|anybody)(?=.*\?$)"
_PREAMBLE = re.compile(
    r"^((hey|so|ok|okay|wait|um|and|now|please|can you(?= (tell|show|explain))|quick)\W+)+"
)
_SIGHTS: dict[c.Sight, str] = {
    "pot": r"in the (pot|kitty)",
    "rules": r"rules|are we playing\W*$",
    "stake": r"stakes?|playing for|(a|per) point|point worth",
    "owed": r"owes?|owed|money|pays? (who|what|whom)|who pays\W*$|damage|settle|cash",
    "dealer": r"deals?|dealer|dealing|sit\w*|out|(many|what|which) hands?|hands? (number|are we)",
    "totals": r"scores?|totals?|stand\w*|up|down|ahead|behind|winning|losing|lead\w*|doing|at"
    r"|points|tally|place"
    r"|hole|much|last|first|best|worst",
    "turn": r"turn|next",
    "sheet": r"(score)?sheet|scorecard|hands|history|so far",
}
_OF_MEANING = (
    r"means?|pays?|worth|costs?|works?|explain|define|need|allowed|what('?s| is| are)( an?)? \S+\W*$"
)


def term_in(text: str) -> c.Term | None:
    return next((term for term, pattern in _TERMS.items() if _has(folded(text), pattern)), None)


def inquiry_in(line: Line, scene: Scene) -> c.Command | None:
    words = [word.key for word in words_of(line, scene.people.now.names)]
    text = _PREAMBLE.sub("", folded(line.text))
    names = [name for name in scene.people.now.names if _has(text, f"{re.escape(folded(name))}s?")]
    if text.startswith("review"):
        return c.Recall(_hand_in(words, scene) or scene.hands_ended, in_hindsight=True)
    is_open = bool(re.match(rf"({_ASKS})\b(?! if)", text) or re.search("とは|何|って", text))
    is_a_word = text.endswith("?") and len(words) <= 3 and not names and not any(map(str.isdigit, text))
    if not (is_open or is_a_word or re.match(rf"({_YES_OR_NO})\b", text)):
        return None
    return _of_a_hand(text, words, names, scene) or _of_the_table(text, names, is_open, scene)


def _of_a_hand(text: str, words: Sequence[str], names: Sequence[str], scene: Scene) -> c.Recall | None:
    number = _hand_in(words, scene)
    if _has(text, "why|how come|how did") and (names or number or not term_in(text)):
        return c.Recall(number or _scored_so(names, words, scene), next(iter(names), None))
    return c.Recall(number) if number else None


def _of_the_table(text: str, names: Sequence[str], is_open: bool, scene: Scene) -> c.Command | None:
    """From the most telling words to the least."""
    term, ended = term_in(text), scene.hands_ended
    sight = next((sight for sight, pattern in _SIGHTS.items() if _has(text, pattern)), None)
    if _has(text, "how (do|can) (i|we|you) (fix|undo|enter|type|correct|add|use|change)|what can i"):
        return c.Help("fix" if _has(text, "fix|undo|correct") else "")
    if term and is_open and _has(text, "who|whos") and not _has(text, f"{_OF_MEANING}|can|deal\\w*"):
        return c.Recall(ended) if ended and scene.hand.play.picker is None else c.Look("call")
    if term and not names and _has(text, _OF_MEANING) and sight != "pot":
        return c.Explain(term)
    is_of_a_rule = term and term != "dealer" and sight in ("totals", "dealer", "turn")
    if sight and not is_of_a_rule:
        return c.Look(sight, names[0] if len(names) == 1 else None)
    if term and not names:
        return c.Explain(term)
    if is_open and ended and _has(text, "happened|won|lost"):
        return c.Recall(ended)
    return c.Look("totals") if is_open and names and not term else None


def _has(text: str, pattern: str) -> bool:
    return bool(re.search(rf"(?<![a-z])({pattern})(?![a-z])", text))


def _hand_in(words: Sequence[str], scene: Scene) -> int | None:
    for word, following in pairwise(in_figures(words)):
        is_of_a_hand = "hand" in CLASSES.get(following, ()) or following == "1"
        if word in ("hand", "review") and following.isdecimal():
            return int(following[:9])
        if word in VALUES["NTH"] and is_of_a_hand:
            return VALUES["NTH"][word].numbers[0]
        if word in ("last", "previous", "that") and is_of_a_hand:
            return scene.hands_ended or 1
    return None


def _scored_so(names: Sequence[str], words: Sequence[str], scene: Scene) -> int:
    """The latest hand in which that player got the score that is asked about; or else the latest."""
    ended = scene.hands_ended
    figures = {abs(int(word)) for word in in_figures(words) if re.fullmatch(r"[+-]?[0-9]{1,7}", word)}
    if not names:
        return ended
    person, hands = scene.people.now.person(names[0]), range(ended, max(ended - 50, 0), -1)
    return next((n for n in hands if abs(scene.draft.reckoning(n).score_of(person)) in figures), ended)
