"""Where every peg is at each moment, as it follows the game. Knows nothing of pixels."""

import math
from collections.abc import Sequence

from game.render.glass import looks_on
from game.render.shape import PEG_RADIUS, shape_of
from game.ui.table.groove import Groove
from game.ui.table.peg import Cue, Flight, Peg
from solver.board import Board, Hole, Jump, Position, holes_in

_STEP = 1 / 50
_JUMP_SECONDS = 0.3
_WAYS_OUT = 9
_HOVER_LIFT, _PICKED_LIFT, _DRAGGED_LIFT = 0.1, 0.55, 0.85


def homes_after(board: Board, opening: Position, jumps: Sequence[Jump]) -> dict[Hole, Hole | None]:
    """Where each peg is, by the hole that it began in. Those in the groove come first, in order."""
    missing = board.full ^ opening
    captured = list(holes_in(missing)) if missing.bit_count() == 1 else []
    standing = {hole: hole for hole in holes_in(opening)}
    for jump in jumps:
        captured.append(standing.pop(jump.over))
        standing[jump.end] = standing.pop(jump.start)
    return dict.fromkeys(captured) | {origin: hole for hole, origin in standing.items()}


def homes_backwards(
    board: Board, opening: Position, jumps: Sequence[Jump]
) -> dict[Hole, Hole | None]:
    """The same for the complement of a game. The groove starts with a peg for each jump to come."""
    waiting = list(holes_in(opening))[1:]
    standing = {hole: hole for hole in holes_in(board.full ^ opening)}
    for jump in jumps:
        standing[jump.over] = waiting.pop()
        standing[jump.start] = standing.pop(jump.end)
    return dict.fromkeys(waiting) | {origin: hole for hole, origin in standing.items()}


class Motion:
    def __init__(self, board: Board) -> None:
        self._board = board
        self._shape = shape_of(board)
        self._cues: list[Cue] = []
        self.pegs: dict[Hole, Peg] = {}
        self.groove = Groove(self._shape)
        self.hover: Hole | None = None
        self.picked: Hole | None = None
        self.dragged_to: complex | None = None

    @property
    def moving(self) -> bool:
        return (
            bool(self._cues)
            or self.groove.moving
            or any(
                peg.flight
                or peg.shaking
                or (peg.home is not None and (peg.place, peg.lift) != self._rest(peg.home))
                for peg in self.pegs.values()
            )
        )

    def peg_in(self, hole: Hole) -> Peg | None:
        return next((peg for peg in self.pegs.values() if peg.home == hole), None)

    def follow(self, opening: Position, jumps: Sequence[Jump], backwards: bool = False) -> bool:
        """Send every peg on its way to where it now belongs. Says whether anything changed."""
        homes = (homes_backwards if backwards else homes_after)(self._board, opening, jumps)
        same_pegs = homes.keys() == self.pegs.keys()
        for origin in self.pegs.keys() - homes.keys():
            self.groove.take(self.pegs.pop(origin))
        for origin in homes.keys() - self.pegs.keys():
            look = looks_on(self._board)[origin]
            place = self._shape.holes[origin]
            self.pegs[origin] = Peg(look.glass, look.heading, look.roll, origin, place)

        movers = [(self.pegs[n], home) for n, home in homes.items() if self.pegs[n].home != home]
        crowd = len(movers) > 2
        for peg, home in movers:
            if peg.home is None:
                self.groove.take(peg)
            peg.home = home
        # Last to first, so that the jumper's flight is known before its captive must wait for it.
        wait = 0.0
        for index, (peg, home) in reversed(list(enumerate(movers))):
            # Only a peg at rest may wait: any other would hang in the air.
            resting = peg.flight is None and peg.lift <= _HOVER_LIFT
            flight = self._way_out(peg) if home is None else self._way_to(peg, home)
            if crowd:
                wait, flight.loudness = 0.35 * index / len(movers), 0.35
            flight.age = -wait if resting else 0.0
            wait = flight.seconds * 0.6 if movers[0][1] is None else 0.0
            peg.flight = flight
        return bool(movers) or not same_pegs

    def finish(self, audibly: bool) -> None:
        """Put everything where it is going, at once."""
        flown = [peg for peg in self.pegs.values() if peg.flight]
        for peg in self.pegs.values():
            if peg.home is not None:
                peg.place, peg.lift = self._rest(peg.home)
            elif peg.flight:
                peg.lift = 0.0
                self.groove.drop(peg, self.groove.top * (-1) ** len(self.groove))
            peg.flight, peg.shaking = None, 0.0
        self.groove.settle()
        if flown and audibly:
            self._cues.append(Cue("land", 1.0))

    def advance(self, seconds: float) -> None:
        steps = math.ceil(seconds / _STEP)
        for _ in range(steps):
            if not self.moving:
                return
            for peg in self.pegs.values():
                self._step(peg, seconds / steps)
            self._cues += self.groove.step(seconds / steps)

    def take_cues(self) -> list[Cue]:
        """The loudest of each kind since the last call."""
        loudest = {cue.name: cue for cue in sorted(self._cues)}
        self._cues.clear()
        return list(loudest.values())

    def _rest(self, hole: Hole) -> tuple[complex, float]:
        """The place and lift that this hole's peg is drawn to."""
        if hole != self.picked:
            return self._shape.holes[hole], _HOVER_LIFT if hole == self.hover else 0.0
        if self.dragged_to is None:
            return self._shape.holes[hole], _PICKED_LIFT
        return self.dragged_to, _DRAGGED_LIFT

    def _way_to(self, peg: Peg, hole: Hole) -> Flight:
        end = self._shape.holes[hole]
        distance = abs(end - peg.place)
        seconds = max(_JUMP_SECONDS * math.sqrt(distance / 2), 0.13)
        height = max(min(distance / 2, 1), peg.lift * 0.7)
        return Flight(peg.place, peg.lift, end, seconds, height)

    def _way_out(self, peg: Peg) -> Flight:
        """The best straight way to the free part of the groove: short, and clear of other pegs."""
        # Above all, keep out of the way of the peg that is still jumping.
        others = [
            (self._shape.holes[other.home], 6 if other.flight else 0.5)
            for other in self.pegs.values()
            if other.home is not None
        ]
        pile = (len(self.pegs) - len(others)) * self._shape.spacing / 2
        highest = self.groove.top
        lowest = min(pile + 2, highest)

        def weigh(entry: float) -> tuple[float, float, float]:
            way = self.groove.place_at(entry) - peg.place
            distance = max(abs(way), 0.01)
            turn = way.conjugate() / distance
            blocked, cost = 0.0, distance + 0.2 * abs(entry)
            for other, penalty in others:
                seen = (other - peg.place) * turn
                if 0.1 < seen.real < distance and abs(seen.imag) < 1.8 * PEG_RADIUS:
                    blocked, cost = max(blocked, seen.real + 0.9), cost + penalty
            return cost + blocked, entry, blocked

        _, entry, blocked = min(
            weigh(side * (lowest + (highest - lowest) * index / (_WAYS_OUT - 1)))
            for side in (-1, 1)
            for index in range(_WAYS_OUT)
        )
        end = self.groove.place_at(entry)
        distance = max(abs(end - peg.place), 0.01)
        hop = min(max(blocked, 0.6) / distance, 1)
        height = 0.85 if blocked else 0.12
        return Flight(peg.place, peg.lift, end, 0.16 + distance * 0.095, height, hop, entry)

    def _step(self, peg: Peg, seconds: float) -> None:
        peg.shaking = max(peg.shaking - seconds, 0)
        dragged = self.dragged_to is not None and peg.home is not None and peg.home == self.picked
        if dragged:
            peg.flight = None
        if peg.flight:
            self._fly(peg, peg.flight, seconds)
        elif peg.home is not None:
            place, lift = self._rest(peg.home)
            if dragged:
                peg.roll_to(place)
            if (place, lift) != (peg.place, peg.lift):
                peg.ease_to(place, lift, seconds)

    def _fly(self, peg: Peg, flight: Flight, seconds: float) -> None:
        if flight.entry is not None:
            flight.end = self.groove.place_at(flight.entry)
            if flight.age <= 0 < flight.age + seconds:
                self._cues.append(Cue("roll", flight.loudness * min(flight.seconds / 0.7, 1)))
        flight.age += seconds
        place, peg.lift = flight.sample()
        peg.roll_to(place)
        if not flight.is_over:
            return
        peg.flight, peg.place, peg.lift = None, flight.end, 0.0
        if flight.entry is None:
            self._cues.append(Cue("land", flight.loudness))
        else:
            self.groove.drop(peg, flight.entry)
            self._cues.append(Cue("drop", flight.loudness * (0.5 + 0.5 * flight.height)))
