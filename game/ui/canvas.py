"""Keeps the window's picture up to date, drawing only what changed."""

import pygame

from game.table.view import TableView
from game.ui.controls import BoardKeys, Control
from game.ui.painter import Painter
from game.ui.siblings import evened
from game.ui.widgets import Widget

_OVERHANG = 8
"""How far outside its box a widget may draw, in units: a focus ring, or a tall letter."""


class Canvas:
    def __init__(self) -> None:
        self._drawn: dict[Widget, pygame.Rect] = {}
        self._ground: object = None
        self._table: TableView | None = None

    def forget(self) -> None:
        """The window's pixels can no longer be trusted."""
        self._ground = None

    def draw(
        self,
        painter: Painter,
        cloth: pygame.Surface,
        table: TableView | None,
        widgets: list[Widget],
    ) -> bool:
        """Returns whether anything was drawn."""
        if self._table and self._table is not table:
            self._table.put_away()
        self._table = table
        surface, painter = painter.surface, evened(painter, widgets)
        ground = (cloth, table, surface.size, painter.scale, painter.limits)
        everything, gone = ground != self._ground, self._drawn
        stale: list[pygame.Rect] = []
        reach: list[tuple[Widget, pygame.Rect]] = []
        for widget in dict.fromkeys(each for each in widgets if not isinstance(each, BoardKeys)):
            if everything or (rect := gone.pop(widget, None)) is None:
                stale.append(rect := widget.box.inset(-_OVERHANG, -_OVERHANG).pixels(painter.scale))
            reach.append((widget, rect))
        stale += gone.values()
        self._drawn, self._ground = dict(reach), ground

        moved = table.draw(surface, cloth, False) if table and not everything else []
        stale += [rect for _, rect in reach if rect.collidelist(moved) >= 0]
        for area in [surface.get_rect()] if everything else _merged(stale):
            surface.set_clip(area)
            surface.blit(cloth, area, area)
            if table and everything:
                table.draw(surface, cloth, True)
            elif table:
                table.repaint(surface, area)
            for widget, rect in reach:
                if area.colliderect(rect):
                    widget.paint(painter)
                    if isinstance(widget, Control) and widget.focused:
                        widget.paint_focus(painter)
        surface.set_clip(None)
        return everything or bool(moved or stale)


def _merged(areas: list[pygame.Rect]) -> list[pygame.Rect]:
    merged: list[pygame.Rect] = []
    for area in areas:
        while (index := area.collidelist(merged)) >= 0:
            area = area.union(merged.pop(index))
        merged.append(area)
    return merged
