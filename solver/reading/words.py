"""The reader's vocabulary: the marks of a grid, and the words between and around holes."""

import re
from enum import Enum, auto
from functools import lru_cache


class Tie(Enum):
    """What the text between two holes says of the second."""

    NONE = auto()
    BACK = auto()
    OVER = auto()
    TO = auto()


def _words(*choices: str) -> str:
    return rf"(?<![a-z])(?:{'|'.join(choices)})(?![a-z])"


# The first that matches counts.
_LINKS = (
    (Tie.BACK, re.compile("<|" + _words("from"))),
    (Tie.TO, re.compile(_words("(?:in|on)?to(?! jump| take| capture)"))),
    (Tie.OVER, re.compile(_words("over", "jumps", "takes", "captures"))),
    (Tie.TO, re.compile(r"[->↑↓↖↗↘↙]|^[x*]$|" + _words("to"))),
)

# Which way each goes, as steps to the right and down, and its words, letters and arrows.
DIRECTIONS = {
    (0, -1): "up(?:wards?)?|north|u|n|↑|\\^",
    (0, 1): "down(?:wards?)?|south|d|s|↓|v",
    (-1, 0): "left(?:wards?)?|west|l|w|<-?",
    (1, 0): "right(?:wards?)?|east|r|e|-?>",
    (-1, -1): "up[ _-]?left|north[ _-]?west|ul|nw|↖",
    (1, -1): "up[ _-]?right|north[ _-]?east|ur|ne|↗",
    (-1, 1): "down[ _-]?left|south[ _-]?west|dl|sw|↙",
    (1, 1): "down[ _-]?right|south[ _-]?east|dr|se|↘",
}
DIRECTION = rf"(?<![a-z])(?<![a-z]')(?:{'|'.join(reversed(DIRECTIONS.values()))})(?![a-z\d])"

JUMP_WORD = re.compile(
    r"from|over|(?:in|on)?to|then|and|(?:jump|move)s?|step|peg|marble|hole|at|in|row|col|[xy]"
    r"|up|down|left|right|north|south|east|west"
)
PLAY = re.compile(
    r"\b(?:play|jump|mov|peg|marble|hole|start|beg[aiu]n|open(?:s|ed|ing)? with|opening|first|then"
    r"|tr[yi]|wins?\b|sol[uv]|answer|best)"
)
"""How the words begin that make a sentence one about a game."""
MARBLE_WORDS = r"pegs?|marbles?|occupied|filled"
EMPTY_WORDS = r"empty|vacant|missing|open|without|except"

PEG_MARKS = frozenset([*"x1*#@+p✕✖✗❌●•■◉⬤⚫⬛🔴🔵🟢🟡🟠🟣🟤", "true"])
RING_MARKS = frozenset("o0○◯◦□⚪⬜⭕")
"""Empty holes beside a peg's mark, but as often pegs beside a blank's."""
BLANK_MARKS = frozenset([*"._-·eh", "false"])

JUMP = r"(?<![^\W_])[a-w]?\d\d?\)? ?(?:[-=]?>|-|to|over|x) ?\(?[a-w]?\d"
"""The look of a jump, for text that is not read as one."""

# Figures that are no holes. Each is passed over wherever it stands in a line.
_REMARKS = {
    "comment": r"(?<!\S)(?:#|//(?! ?[a-w]\d ?[->]))(?! ?\d).*",
    "address": r"(?:\b(?:https?|ftp|file)://|\bwww\.)\S+",
    "path or file": r"(?<!\S)(?=\S{0,200}?(?:\w\.(?:com|org|net|edu|html?|txt|csv|pdf|png|jpg)\b"
    r"|[a-z]\.[a-z]{2,3}/|\w@\w|/[a-z]{3,20}/))\S+",
    "columns' letters": r"^\W*a\W+b\W+c\W+d\W+e[\Wf-i]*$",
    "range": r"\b(?:pages?|pp|chapters?|ages?|players|score|version|isbn)\W{1,2}\d+(?:-\d+)+",
    "header": r"^\W*[xyr][01]\W+[xyc][01]\W.*",
    "date": r"\b(?:\d{4}[-./]\d\d?[-./]\d\d?|\d\d?[-./]\d\d?[-./]\d{4})"
    r"(?:[ ,t]+\d\d?:\d\d(?::\d\d)?)?",
    "our own heading": r"\b\d\d? jumps? in \d\d? moves?\b",
    "count, then its word": r"\b\d\d? (?:pegs?|marbles?|jumps|moves|left|remaining)\b"
    r"(?! (?:to|over|from|into|onto|at)\b| [a-w]?\d)(?: left| remaining)?",
    "word, then its count": r"\b(?:pegs|marbles|remaining)(?:[ _]left)? ?[:=] ?\d\d?\b",
}
REMARK = re.compile("|".join(_REMARKS.values()))


def link_in(gap: str) -> Tie:
    return next((link for link, pattern in _LINKS if pattern.search(gap.strip())), Tie.NONE)


@lru_cache(maxsize=256)
def direction_of(label: str) -> tuple[int, int] | None:
    return next((way for way, words in DIRECTIONS.items() if re.fullmatch(words, label)), None)
