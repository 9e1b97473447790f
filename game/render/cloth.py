"""The felt that the board stands on."""

import numpy as np
import pygame

from game.render.materials import CLOTH
from game.render.pixels import Checkpoint, axis, blob, linear, strips, write

_TILE = 512


def plain_cloth(size: tuple[int, int]) -> pygame.Surface:
    surface = pygame.Surface(size, 0, 32)
    surface.fill([round(level * 0.85) for level in CLOTH])
    return surface


def shade_cloth(size: tuple[int, int], checkpoint: Checkpoint) -> pygame.Surface:
    """A pool of lamplight on felt, whose nap also hides the steps of so dark a gradient."""
    width, height = size
    speckle = np.random.default_rng(1912).standard_normal((2, _TILE, _TILE), np.float32)
    fibres = sum(np.roll(speckle[0], n, 1) + np.roll(speckle[1], n, 0) for n in range(3))
    nap = (1 + 0.03 * speckle[0] + 0.022 * fibres).take(np.arange(width) % _TILE, axis=1)
    x, y = axis(width, 1)[None, :] + 0.3, axis(height, 0.75)[:, None] + 0.22
    surface = pygame.Surface(size, 0, 32)
    for rows in strips(width, height, checkpoint):
        lamp = 0.2 + 1.05 * blob(x, y[rows], 0.95)
        felt = nap[np.arange(rows.start, rows.stop) % _TILE]
        write(surface, rows, linear(CLOTH) * (lamp * felt))
    return surface
