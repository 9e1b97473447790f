"""The tokeniser: a line of tidied text becomes the labels of holes, and what joins them."""

import re
from functools import lru_cache
from typing import NamedTuple, TypeAlias

from solver.reading.words import (
    DIRECTION,
    JUMP,
    JUMP_WORD,
    PLAY,
    REMARK,
    Tie,
    direction_of,
    link_in,
)

# Far more than a game has. Lines after them are not read, and so are reported.
_MOST_SENTENCES = 400

_HOLE = r"(?<![a-z])[a-w]\d+|\d+"
_LABEL = re.compile(rf"({_HOLE})")
_LABEL_OR_LETTER = re.compile(rf"({_HOLE}|(?<![^\W_])(?<!\w')[a-w](?![^\W_]))")
_LABEL_OR_DIRECTION = re.compile(rf"({_HOLE}|{DIRECTION})")
_HEX_LINK = r" ?(?:[-=]?>|-|(?:jumps )?(?:over|to)) ?"
_HEX_JUMP = re.compile(
    rf"\b[a-f]{_HEX_LINK}\d\b|\b\d{_HEX_LINK}[a-f]\b(?!'| (?!to|over|then|and)[a-z]{{2}})"
    r"|^\W*(?:\d\d?[.):] )?[\da-f](?:[ ,;\t()\[\]]+[\da-f])+\W*$"
)
_WORD = re.compile(r"[^\W\d_]+")
_RANGE = re.compile(r"[^\W\d_]{2},? \d\d? ?- ?\d\d?,? [^\W\d_]{2}")
_GLUED_LINK = re.compile(r"(?<=\d)(?:x|to)(?=[a-w]?\d)")
_WRAPPED_MOVE = re.compile(r"(?<=\d) ?(?:->?|>)\n(?=[a-w]?\d+(?![\d.):]))")
_HEADING = re.compile(r"^\W*[a-z]{2}[^:>-]*:(?!\d)")
# What is left of a jump whose holes were mistyped as letters: dd-ff, or d2-d4-dd.
_GARBLED = re.compile(r"\b[a-z]{1,2}(?:->?|>)[a-z]{1,2}\b|^(?:->?|>)[a-z?]*$")
# Taken as a hole and a direction where directions are looked for, and otherwise as a count.
_GOES_LEFT = re.compile(r"(?<=\d)(?<!\(\d)(?<!\(\d\d) (?=left\b|(?:jumps|moves) )")


class Token(NamedTuple):
    gap: str
    """What stands between the label before and this one."""
    label: str
    link: Tie
    direction: tuple[int, int] | None
    """Set if the label is no hole but a way to go."""
    source: str
    """The line that it stands in."""
    is_among_words: bool

    @property
    def is_linked(self) -> bool:
        """Whether a dash, an arrow or a word such as "to" leads here."""
        return self.link is Tie.TO or self.link is Tie.OVER


Line: TypeAlias = list[Token]


class Phrase(NamedTuple):
    tokens: Line
    strange_words: frozenset[str]
    """Those that are not the usual ones for a jump."""

    @property
    def has_link(self) -> bool:
        return any(token.is_linked for token in self.tokens[1:])

    @property
    def has_words_first(self) -> bool:
        return bool(_WORD.search(self.tokens[0].gap)) or self.tokens[0].label.isalpha()

    @property
    def is_plainly_jumps(self) -> bool:
        return not self.strange_words and not self.is_aside

    @property
    def is_prose(self) -> bool:
        """Words with figures that nothing joins, as in "Page 1 of 2"."""
        first, *rest = self.tokens
        is_joined = self.has_link or any(not token.gap.strip(" ,\t") for token in rest)
        return bool(self.strange_words and first.gap) and not is_joined

    @property
    def is_range(self) -> bool:
        """Two numbers amid words that say nothing of a game, as in "Open 1-4 daily"."""
        source = self.tokens[0].source
        return len(self.tokens) == 2 and bool(_RANGE.search(source)) and not PLAY.search(source)

    @property
    def is_aside(self) -> bool:
        """A lone label among words or before a stop, as in "Ends on d4" or "Move 3"."""
        if len(self.tokens) != 1:
            return not self.tokens
        token = self.tokens[0]
        return bool(self.strange_words) or (token.label.isdigit() and self.has_words_first)


@lru_cache(maxsize=4)  # Each board that is tried asks again.
def phrases_in(text: str, *, with_directions: bool = False) -> list[Phrase]:
    """The lines that may hold jumps."""
    phrases: list[Phrase] = []
    # A return stands for the break in a move that runs on, since tidied text has none.
    for line in _WRAPPED_MOVE.sub(lambda end: end[0][:-1] + "\r", text).split("\n"):
        if len(phrases) > _MOST_SENTENCES:
            break
        phrase = (with_directions and _with_directions(line)) or _phrase(line)
        if phrase.is_aside:
            continue
        # A number alone is a count or a heading if it comes first or ends in a stop.
        alone = r"\W*\d+[.):]" if phrases else r"\W*\d+\W*"
        if len(phrase.tokens) > 1 or not re.fullmatch(alone, REMARK.sub(" ", line).strip()):
            phrases.append(phrase)
    if len(phrases) == 1 and phrases[0].is_range:
        return []
    if any(each.is_plainly_jumps and each.has_link for each in phrases):
        return [each for each in phrases if not each.is_prose]
    return phrases


def has_plain_jumps(text: str) -> bool:
    return any(phrase.is_plainly_jumps for phrase in phrases_in(text))


def labels_in(text: str) -> list[str]:
    return [token.label for token in _phrase(text).tokens]


def hides_a_jump(line: str) -> bool:
    """Whether a comment or a heading in this line has what looks like a jump."""
    remarks = [remark for remark in REMARK.findall(line) if remark[0] in "#/"]
    return any(re.search(JUMP, part) for part in remarks + _HEADING.findall(line))


def _phrase(source: str) -> Phrase:
    line = _GLUED_LINK.sub("-", REMARK.sub(" ", source.replace("\r", "")))
    # Single letters are holes only where they outnumber the other labels, or jump with digits.
    outnumber = len(_LABEL_OR_LETTER.findall(line)) > 2 * len(_LABEL.findall(line))
    return _split(_LABEL_OR_LETTER if outnumber or _HEX_JUMP.search(line) else _LABEL, line, source)


def _with_directions(source: str) -> Phrase | None:
    """The line as holes that each have a direction, if it is so written."""
    if not re.search(DIRECTION, source):
        return None
    line = REMARK.sub(" ", _GOES_LEFT.sub("  ", source))
    tokens, strange_words = _split(_LABEL_OR_DIRECTION, line, source)
    if len(tokens) > 1 and tokens[0].direction and not tokens[-1].direction:
        tokens = [*tokens[1:], tokens[0]] if tokens[0].label.isalpha() else []
    if len(tokens) > 1 and tokens[-1].direction and not tokens[0].direction:
        return Phrase(tokens, strange_words)
    return None


def _split(labels: re.Pattern[str], line: str, source: str) -> Phrase:
    words = _WORD.findall(" ".join(labels.split(line)[::2]))
    strange = frozenset(word for word in set(words) if not JUMP_WORD.fullmatch(word))
    parts = labels.split(_HEADING.sub("", line) if strange else line)
    pairs = list(zip(parts[::2], parts[1::2], strict=False))
    for gap in parts[::2]:
        garbled = _GARBLED.search(gap)
        if garbled and (garbled[0][0].isalpha() or (len(pairs) > 1 and gap is parts[-1])):
            # Kept as labels, so that it is reported and not passed over.
            pairs += [(" ", garbled[0]), ("-", garbled[0])]
            break

    def token(gap: str, label: str) -> Token:
        way = direction_of(label) if labels is _LABEL_OR_DIRECTION else None
        return Token(gap, label, Tie.TO if way else link_in(gap), way, source, bool(strange))

    made = {pair: token(*pair) for pair in set(pairs)}
    return Phrase([made[pair] for pair in pairs], strange)
