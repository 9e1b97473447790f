"""Redraws only the parts of the table that differ from the frame before."""

from itertools import groupby
from typing import NamedTuple

import pygame

_TILES = 24


class Stamp(NamedTuple):
    """An image on the screen. Images are never changed, so equal stamps look the same."""

    image: pygame.Surface
    left: int
    top: int
    alpha: int = 255

    @property
    def rect(self) -> pygame.Rect:
        return pygame.Rect(self.left, self.top, *self.image.size)


class Canvas:
    def __init__(self, bounds: pygame.Rect, backdrop: pygame.Surface, wood: Stamp | None) -> None:
        self._bounds = bounds
        self._tile = max(bounds.width // _TILES, 16)
        self._shown: set[Stamp] | None = None
        # Copying the wood on its cloth is much faster than blending it again. The width is odd
        # because SDL copies aligned rows past the processor's cache, which takes twice as long.
        self._ground = pygame.Surface((bounds.width | 1, bounds.height), 0, backdrop)
        self._ground.blit(backdrop, (0, 0), bounds)
        if wood:
            self._ground.blit(wood.image, wood.rect.move(-bounds.left, -bounds.top))

    def draw(
        self, surface: pygame.Surface, stamps: list[Stamp], everything: bool
    ) -> list[pygame.Rect]:
        """Show these stamps, the lowest first, and say which areas were redrawn."""
        before, self._shown = self._shown, set(stamps)
        if everything or before is None:
            areas = [self._bounds.copy()]
        else:
            areas = self._areas_under(before ^ self._shown)
        rects = [pygame.Rect((left, top), image.size) for image, left, top, _ in stamps]
        clip = surface.get_clip()
        for area in areas:
            surface.set_clip(area.clip(clip))
            surface.blit(self._ground, self._bounds)
            for index in area.collidelistall(rects):
                image, left, top, alpha = stamps[index]
                image.set_alpha(alpha)
                surface.blit(image, (left, top))
        surface.set_clip(clip)
        return areas

    def _areas_under(self, stamps: set[Stamp]) -> list[pygame.Rect]:
        """Runs of whole tiles, which never overlap, so no pixel is drawn twice."""
        bounds, tile = self._bounds, self._tile
        rows = [0] * (bounds.height // tile + 1)
        for image, left, top, _ in stamps:
            left, top, width, height = bounds.clip((left, top), image.size)
            if width and height:
                left, top = left - bounds.left, top - bounds.top
                columns = (2 << (left + width - 1) // tile) - (1 << left // tile)
                for row in range(top // tile, (top + height - 1) // tile + 1):
                    rows[row] |= columns
        areas = []
        top = bounds.top
        for columns, alike in groupby(rows):
            height = tile * len(list(alike))
            while columns:
                lowest = columns & -columns
                run = columns & ~(columns + lowest)
                left = bounds.left + tile * (lowest.bit_length() - 1)
                areas.append(pygame.Rect(left, top, tile * run.bit_count(), height).clip(bounds))
                columns ^= run
            top += height
        return areas
