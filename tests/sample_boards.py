"""For tests that are too slow to try every board in the gallery."""

from solver.catalogue import BEST_KNOWN, BOARDS

SAMPLE = BEST_KNOWN | {name: BOARDS[name] for name in ("star13", "bagel28", "jewel13")}
