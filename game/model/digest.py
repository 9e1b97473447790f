"""Summaries of the finished games that are worked out again only when those change."""

from collections.abc import Callable, Sequence
from typing import Generic, TypeVar

from game.model.store import Finish, Store

Summary = TypeVar("Summary")


class Digest(Generic[Summary]):
    def __init__(self, store: Store, summarise: Callable[[Sequence[Finish]], Summary]) -> None:
        self._store, self._summarise = store, summarise
        self._latest: tuple[int, Summary] | None = None

    def __call__(self) -> Summary:
        if self._latest is None or self._latest[0] != self._store.revision:
            self._latest = self._store.revision, self._summarise(self._store.finished())
        return self._latest[1]
