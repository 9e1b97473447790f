"""The pages of How to play."""

import sys
from typing import NamedTuple

from game.text.translation import later


class Diagram(NamedTuple):
    board: str
    position: str
    ring: str | None = None
    jumps: str = ""
    """A legal line, drawn as arrows."""


class Topic(NamedTuple):
    heading: str
    text: str
    diagram: Diagram | None = None
    lesson: str | None = None
    """The id of the lesson that teaches it."""


_ENGLISH = "xxx/xxx/xxxxxxx/xxx.xxx/xxxxxxx/xxx/xxx"
_EUROPEAN = "xxx/xxxxx/xxx.xxx/xxxxxxx/xxxxxxx/xxxxx/xxx"
_TRIANGLE = "x/xx/xxx/xxxx/xx.xx"

PAGES: dict[str, tuple[Topic, ...]] = {
    later("Rules"): (
        Topic(
            later("Jump"),
            later(
                "A marble jumps over its neighbour into the empty hole behind. The neighbour "
                "leaves the board. There is no other way to move."
            ),
            Diagram("triangle", "./../.../..../xx...", jumps="11-13"),
        ),
        Topic(
            later("Chain"),
            later(
                "The same marble may jump on if it can, and you may stop whenever you like. A "
                "whole chain counts as one move."
            ),
            Diagram("triangle", "./../.../..x./xx...", jumps="11-13 13-6"),
        ),
        Topic(
            later("Finish"),
            later(
                "The game ends when no jump is left. Leave as few marbles as you can: best of all "
                "one, in the gold ring."
            ),
            Diagram("triangle", "./../.../..../..x..", "13"),
        ),
    ),
    later("Scoring"): (
        Topic(
            later("Perfect!"),
            later(
                "One marble, in the gold ring. Next, aim for par: the fewest moves it can be done "
                "in."
            ),
            Diagram("english", ".../.../......./...x.../......./.../...", "d4"),
        ),
        Topic(
            later("Solved"),
            later("One marble, anywhere else."),
            Diagram("english", ".x./.../......./......./......./.../...", "d4"),
        ),
        Topic(
            later("So close"),
            later("Two marbles."),
            Diagram("english", ".../.../..x..../......./....x../.../...", "d4"),
        ),
        Topic(
            later("Nearly there"),
            later("Three or four marbles. With five or more, it is Try again."),
            Diagram("english", "x../.../....x../x....../......./.x./...", "d4"),
        ),
    ),
    later("Boards"): (
        Topic(
            later("Triangle"),
            later(
                "Fifteen holes, and jumps in six directions. Start with the middle of the bottom "
                "row empty, and finish there."
            ),
            Diagram("triangle", _TRIANGLE, "13"),
        ),
        Topic(
            later("English"),
            later(
                "Thirty-three holes, and jumps along rows and columns. Start with the centre "
                "empty, and finish there."
            ),
            Diagram("english", _ENGLISH, "d4"),
        ),
        Topic(
            later("European"),
            later(
                "Thirty-seven holes. No game here can end where it began, so start just above the "
                "centre and finish just below it."
            ),
            Diagram("european", _EUROPEAN, "d5"),
        ),
    ),
    later("Tips"): (
        Topic(
            later("Outside first"),
            later("Few jumps reach the edges and corners, so clear them while there is company."),
            Diagram("english", "xx./xx./xxxxxxx/xxxxxxx/xxxxxxx/xxx/xxx", jumps="c1-e1"),
            "edges",
        ),
        Topic(
            later("Strand nobody"),
            later("A marble far from the rest costs more to fetch than you can spare."),
            Diagram("english", "x../.../......./...xx../..xxxx./xx./..."),
            "stranding",
        ),
        Topic(
            later("Three at a time"),
            later("A helper jumps out and back, and a row of three is gone. Think in such blocks."),
            Diagram("english", ".../.../..xx.../...x.../...x.../.../...", jumps="c3-e3 d5-d3"),
            "three",
        ),
        Topic(
            later("Mind the triangle"),
            later("Think twice before jumping into a corner, or out of an inner hole."),
            Diagram("triangle", "./xx/xxx/x.xx/xx.xx", jumps="4-1"),
            "triangle-corners",
        ),
        Topic(
            later("Work backwards"),
            later("Near the end, ask which jump could land in the ring, and what would set it up."),
            Diagram("english", ".../.../......./.xx..../......./.../...", "d4", "b4-d4"),
            "backwards",
        ),
        Topic(
            later("Have a plan"),
            later("Six blocks and one jump win the English board. Undo is unlimited, so try them."),
            Diagram("english", _ENGLISH, "d4", "d2-d4"),
            "blocks",
        ),
    ),
    later("Questions"): (
        Topic(
            later("May I jump diagonally?"),
            later("On the triangle, yes. On square boards, only if the game says so."),
        ),
        Topic(
            later("Does the last hole matter?"),
            later("One marble anywhere solves the game. In the gold ring, it is perfect."),
        ),
        Topic(
            later("Can every start be solved?"),
            later(
                "On the triangle and the English board, yes. On the European, only 16; from the "
                "rest, two marbles is the best."
            ),
        ),
        Topic(
            later("“One marble is no longer possible”?"),
            later(
                "The solver has proved that every way on leaves two or more. Play on, or go back."
            ),
        ),
        Topic(
            later("Why is a hint slow, or missing?"),
            later(
                "A large board has billions of positions, and the solver never guesses. If it "
                "reaches its limit, it says so."
            ),
        ),
        Topic(
            later("Can I continue later?"),
            later(
                "Yes. Every jump is saved, one game for each board. Choose Continue on the menu."
            ),
        ),
        Topic(
            later("Where is the sound?"),
            later("It starts off. Click the loudspeaker at the top right."),
        ),
        Topic(
            later("Can I use the keyboard?"),
            later(
                "Arrows and Enter play, and Tab reaches the buttons. H hints, Cmd+Z undoes, "
                "Cmd+Y redoes, Esc goes back and Ctrl+Cmd+F fills the screen."
            )
            if sys.platform == "darwin"
            else later(
                "Arrows and Enter play, and Tab reaches the buttons. H hints, Ctrl+Z undoes, "
                "Ctrl+Y redoes, Esc goes back and F11 fills the screen."
            ),
        ),
    ),
    later("History"): (
        Topic(
            later("France, 1697"),
            later(
                "The game is first recorded in the Mercure galant of August 1697, and in an "
                "engraving of that time by Claude-Auguste Berey."
            ),
            Diagram("european", _EUROPEAN),
        ),
        Topic(
            later("Eighteen moves"),
            later(
                "England took to the cross. Ernest Bergholt solved it in 18 moves in 1912, and in "
                "1964 John Beasley proved that no solution is shorter."
            ),
            Diagram("english", _ENGLISH),
        ),
        Topic(
            later("While you wait"),
            later(
                "The triangle, with golf tees for marbles, has long kept diners busy at restaurant "
                "tables."
            ),
            Diagram("triangle", "./xx/xxx/xxxx/xxxxx"),
        ),
    ),
}
