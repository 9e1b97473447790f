"""The tokeniser: tidied text becomes lines of holes' labels, less titles and move numbers."""

import re
from itertools import pairwise
from typing import NamedTuple, TypeAlias

# More than the longest game needs, so a reading fails before it comes to the cut.
_MOST_TOKENS = 500

_LABEL = re.compile(r"((?<![a-z])[a-w]\d+|\d+)")
_LABEL_OR_LETTER = re.compile(r"((?<![a-z])[a-w]\d+|\d+|(?<![^\W_])(?<!\w')[a-w](?![^\W_]))")
_WORD = re.compile(r"[^\W\d_]+")
_LINK = re.compile(r"[->]|^[x*]$|(?<![a-z])(?:to|over|into|onto|jumps)(?![a-z])")
_BACKWARDS = re.compile(r"<|(?<![a-z])from(?![a-z])")
_JUMP_WORDS = re.compile(
    r"from|over|(?:in|on)?to|then|and|(?:jump|move)s?|step|peg|marble|hole|at|in|row|col|[xy]"
    r"|up|down|left|right|north|south|east|west"
)
_REMARKS = re.compile(
    r"""
    (?<!\S)(?:\#|//)(?!\ ?\d).*                                       # a comment
    | (?m:^)\W*[xyr][01]\W+[xyc][01]\W.*                              # a header: x1,y1,x2,y2
    | \b(?:\d{4}[-./]\d\d?[-./]\d\d? | \d\d?[-./]\d\d?[-./]\d{4})     # a date
      (?:[ ,t]+\d\d?:\d\d(?::\d\d)?)?                                 # and its time
    | \b\d\d?\ jumps?\ in\ \d\d?\ moves?\b                            # our own heading
    | \b\d\d?\ (?:pegs?|marbles?|jumps|moves|left|remaining)\b        # a count before its word
      (?!\ (?:to|over|from|into|onto|at)\b | \ [a-w]?\d)(?:\ left|\ remaining)?
    | \b(?:pegs|marbles|remaining)(?:[ _]left)?\ ?[:=]\ ?\d\d?\b      # or after it
    """,
    re.VERBOSE,
)
_GLUED_LINK = re.compile(r"(?<=\d)(?:x|to)(?=[a-w]?\d)")
_WRAPPED_MOVE = re.compile(r"(?<=\d) ?(?:->?|>)\n(?=[a-w]?\d+(?![\d.):]))")
_HEADING = re.compile(r"^\W*[a-z]{2}[^:>-]*:(?!\d)")
_NUMBER_MARK = re.compile(r"(?:[.):]|\.\))(?:\s|[(\[]|$)")
# What is left of a jump whose holes were mistyped as letters: dd-ff, or d2-d4-dd.
_GARBLED = re.compile(r"\b[a-z]{1,2}(?:->?|>)[a-z]{1,2}\b|^(?:->?|>)[a-z?]*$")


class Token(NamedTuple):
    gap: str
    """What stands between the label before and this one."""
    label: str

    @property
    def is_linked(self) -> bool:
        """Whether a dash, an arrow or a word such as "to" leads here."""
        return not self.is_cut_off and _LINK.search(self.gap.strip()) is not None

    @property
    def is_cut_off(self) -> bool:
        """Whether the gap rules out a jump that leads here."""
        return _BACKWARDS.search(self.gap) is not None


Line: TypeAlias = list[Token]


class _Sentence(NamedTuple):
    tokens: Line
    strange_words: frozenset[str]
    """Those that are not the usual ones for a jump."""

    @property
    def has_link(self) -> bool:
        return any(token.is_linked for token in self.tokens[1:])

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
    def is_aside(self) -> bool:
        """A lone label among words or before a stop, as in "Ends on d4" or "Move 3"."""
        if len(self.tokens) != 1:
            return not self.tokens
        gap, label = self.tokens[0]
        return bool(self.strange_words) or (label.isdigit() and bool(_WORD.search(gap)))


def layouts(text: str) -> list[list[Line]]:
    """The ways to take the text as lines of jumps, the likeliest first. Empty if it has none.

    Only the rules can tell whether "Game 1-4" is a title or a jump, and whether a first column
    that counts up holds move numbers or holes.
    """
    sentences = _sentences(text)
    plain = next((n for n, each in enumerate(sentences) if each.is_plainly_jumps), len(sentences))
    likely = next((n for n in range(plain) if _may_be_jumps(sentences, n)), plain)
    found = []
    for first in dict.fromkeys((likely, plain)):
        lines = _without_move_numbers([each.tokens for each in sentences[first:]])
        if _first_column_counts(lines):
            found.append([_without_counts(line[1:]) for line in lines])
        found.append(list(map(_without_counts, lines)))
    return [_cut_short(lines) for lines in found if lines]


def has_plain_jumps(text: str) -> bool:
    return any(sentence.is_plainly_jumps for sentence in _sentences(text))


def labels_in(text: str) -> list[str]:
    return [token.label for token in _sentence(text).tokens]


def _sentences(text: str) -> list[_Sentence]:
    text = _WRAPPED_MOVE.sub("-", _GLUED_LINK.sub("-", _REMARKS.sub(" ", text)))
    sentences: list[_Sentence] = []
    for line in text.splitlines():
        sentence = _sentence(line)
        # A number alone is a count or a heading if it comes first or ends in a stop.
        is_heading = re.fullmatch(r"\W*\d+[.):]" if sentences else r"\W*\d+\W*", line.strip())
        if not sentence.is_aside and not is_heading:
            sentences.append(sentence)
    if any(each.is_plainly_jumps and each.has_link for each in sentences):
        return [each for each in sentences if not each.is_prose]
    return sentences


def _sentence(line: str) -> _Sentence:
    parts, with_letters = _LABEL.split(line), _LABEL_OR_LETTER.split(line)
    # Single letters are holes only where they outnumber the other labels.
    pattern = _LABEL_OR_LETTER if len(with_letters) // 2 > len(parts) // 2 * 2 else _LABEL
    words = _WORD.findall(" ".join(pattern.split(line)[::2]))
    strange = frozenset(word for word in words if not _JUMP_WORDS.fullmatch(word))
    parts = pattern.split(_HEADING.sub("", line) if strange else line)
    tokens = list(map(Token, parts[::2], parts[1::2]))
    for gap in parts[::2]:
        garbled = _GARBLED.search(gap)
        if garbled and (garbled[0][0].isalpha() or (len(tokens) > 1 and gap is parts[-1])):
            # Kept as labels, so that it is reported and not passed over.
            return _Sentence([*tokens, Token(" ", garbled[0]), Token("-", garbled[0])], strange)
    return _Sentence(tokens, strange)


def _may_be_jumps(sentences: list[_Sentence], index: int) -> bool:
    sentence = sentences[index]
    gap, label = sentence.tokens[0]
    words_recur = any(
        sentence.strange_words == other.strange_words for other in sentences[index + 1 : index + 2]
    )
    return sentence.has_link or words_recur or not (_WORD.search(gap) or label.isalpha())


def _without_move_numbers(lines: list[Line]) -> list[Line]:
    """Drops `1.`, `2)` and `3:`, and puts moves that are set in columns into their order."""
    moves = [move for line in lines for move in _numbered_moves(line)]
    numbers = {number for number, _ in moves if number is not None}
    if len(lines) < len(moves) and numbers == set(range(1, len(moves) + 1)):
        moves.sort(key=lambda move: move[0] or 0)
    return [line for _, line in moves]


def _numbered_moves(line: Line) -> list[tuple[int | None, Line]]:
    def is_number(index: int) -> bool:
        label = line[index].label
        if not (label.isdecimal() and len(label) < 4 and index + 2 < len(line)):
            return False
        after = line[index + 1]
        return bool(_NUMBER_MARK.match(after.gap)) and (
            len(after.gap) > 1 or not after.label.isdigit()
        )

    if not is_number(0):
        return [(None, line)]
    mark = line[1].gap[0]
    closes_pairs = mark == ")" and any("(" in token.gap for token in line[1:])
    starts = [0]
    for index in range(3, 0 if closes_pairs else len(line)):
        is_free = index > starts[-1] + 2 and not line[index].is_linked
        if is_free and is_number(index) and line[index + 1].gap[0] == mark:
            starts.append(index)
    return [
        (int(line[start].label), line[start + 1 : end])
        for start, end in pairwise([*starts, len(line)])
    ]


def _without_counts(line: Line) -> Line:
    """Among holes that have letters, a number by itself counts something: `d2-d4 (31)`."""
    is_number = [False, *(token.label.isdigit() for token in line), False]
    is_linked = [False, *(token.is_linked for token in line[1:]), False]
    if is_number.count(False) < 4:
        return line
    return [
        token
        for index, token in enumerate(line)
        if is_number[index : index + 3] != [False, True, False] or any(is_linked[index : index + 2])
    ]


def _first_column_counts(lines: list[Line]) -> bool:
    column = [line[0].label.lstrip("0") or "0" for line in lines if len(line) > 2]
    counts = ([str(first + n) for n in range(len(lines))] for first in (0, 1))
    return len(lines) > 1 and column in counts


def _cut_short(lines: list[Line]) -> list[Line]:
    kept, room = [], _MOST_TOKENS
    for line in lines:
        if room > 0:
            kept.append(line[:room])
        room -= len(line)
    return kept
