"""Saved games, finished games and settings. docs/saved-data.md describes the file."""

from game.model.store.finish import Finish
from game.model.store.store import Store

__all__ = ["Finish", "Store"]
