import time

import pygame
import pytest

from game.render.studio import Studio
from game.ui.table.view import TableView

WINDOW = (400, 360)
PLACE = pygame.Rect(40, 20, 320, 320)


def wait_for(studio):
    while studio.busy:
        time.sleep(0.002)


class Table:
    """A view, drawn as the window draws it: only what has changed."""

    def __init__(self, studio, board):
        self.view = TableView(studio, board)
        self.view.place(PLACE)
        studio.cloth(WINDOW)
        wait_for(studio)
        self.cloth = studio.cloth(WINDOW)
        self.screen = self.cloth.copy()

    def draw(self, everything=False):
        return self.view.draw(self.screen, self.cloth, everything)

    def pixels(self):
        self.draw()
        return pygame.image.tobytes(self.screen, "RGB")

    def settle(self):
        """Run until still, and give the names of the cues heard."""
        heard = []
        for _ in range(400):
            if not self.view.moving:
                return heard
            heard += [cue.name for cue in self.view.update(1 / 60)]
        raise AssertionError("The table never came to rest.")


@pytest.fixture(scope="module")
def studio():
    pygame.font.init()
    studio = Studio()
    yield studio
    studio.close()


@pytest.fixture
def table_for(studio):
    return lambda board: Table(studio, board)


@pytest.fixture
def finish_shading(studio):
    return lambda: wait_for(studio)


@pytest.fixture
def random_game():
    def play(board, opening, chance):
        jumps, position = [], opening
        while legal := board.legal_jumps(position):
            jumps.append(chance.choice(legal))
            position ^= jumps[-1].mask
        return jumps

    return play
