"""A seeded monkey at the controls of the real game."""

import random

import pygame

from game.scenes.base.board_scene import BoardScene
from game.scenes.base.round_scene import RoundScene
from game.scenes.learn.lesson import LessonScene
from game.scenes.play.watch import Watch
from game.scenes.rush.rush import Rush
from tests.play.lines import PERFECT

KEY_NAMES = ["UP", "DOWN", "LEFT", "RIGHT", "TAB", "RETURN", "SPACE", "F11", "ESCAPE", *"hzyc"]
KEYS = [getattr(pygame, f"K_{name}") for name in KEY_NAMES]
MODIFIERS = [0, 0, 0, pygame.KMOD_LCTRL, pygame.KMOD_LSHIFT, pygame.KMOD_LALT]
SIZES = [(800, 600), (801, 1203), (1000, 1000), (1366, 768)]
TEXTS = [
    "",
    PERFECT,
    PERFECT[:20],
    "d2-d4, f3-d3, e1-e3",
    "d2-d4 d2-d4",
    "o\n.o\no.o\nooo.\noo..o",
    "xxx/xxx/xxxxxxx/xxx.xxx/xxxxxxx/xxx/xxx",
    "./../.../..../..x..",
    "triangular:ooo/oooo/ooooo/-oooo/--ooo",
    "\N{GRINNING FACE}<b>" * 300,
]
# Quit ends the run, and the rest would start processes or write files by the thousand.
RARE = {"quit": 0, "explore": 0.1, "count-games": 0.1, "save-csv": 0.1, "save-sheet": 0.1}


class Monkey:
    def __init__(self, player, seed):
        self.player, self.rng = player, random.Random(seed)
        self.events = self.checks = 0
        self.screens = set()
        send = player.send

        def count(kind, **details):
            self.events += 1
            send(kind, **details)

        player.send = count
        self._habits = {
            self.click_control: 22,
            self.jump: 40,
            self.click_anywhere: 6,
            self.drag_anywhere: 6,
            self.key: 14,
            self.touch: 3,
            self.gamepad: 4,
            self.stick: 1,
            self.type: 0.5,
            self.leave: 2,
            self.paste: 0.7,
            self.resize: 0.4,
            self.look_away: 1,
            self.wait: 5,
            self.check: 2,
        }

    def run(self, events):
        end = self.events + events
        while self.events < end:
            self.screens.add(type(self.player.scene).__name__)
            self.rng.choices(list(self._habits), list(self._habits.values()))[0]()
            if len(self.player.app.shell.scenes) > 6:
                self.leave()

    def pixel(self):
        width, height = self.player.app.window.surface.size
        pixel = self.rng.randrange(-20, width + 20), self.rng.randrange(-20, height + 20)
        quit_ = self.player.controls().get("quit")
        on_quit = quit_ and quit_.box.inset(-4, -4).pixels(
            self.player.app.shell.frame.scale
        ).collidepoint(pixel)
        return (0, 0) if on_quit else pixel

    def click_control(self):
        controls = [each for each in self.player.controls().values() if each.takes_clicks]
        weights = [RARE.get(each.key, 1) for each in controls]
        pixel = self.player.place_of(self.rng.choices(controls, weights)[0].key)
        self.rng.choice([self.player.click_at, self.player.click_at, self.tap])(pixel)

    def jump(self):
        """A legal jump of the marbles on view, on any screen that has a board."""
        player, scene = self.player, self.player.scene
        if not isinstance(scene, BoardScene):
            return
        legal = scene.board.legal_jumps(scene.table.settled_pegs()[0])
        if isinstance(scene, RoundScene):
            legal = list(map(scene.goal.seen, scene.board.legal_jumps(scene.round.position)))
        if not legal:
            return
        jump = player.marks.hint or self.rng.choice(legal)
        start, end = player.pixel(jump.start), player.pixel(jump.end)
        if self.rng.random() < 0.4:
            player.press(start)
            player.release(end)
        else:
            touch = self.rng.choice([player.click_at, self.tap])
            touch(start)
            touch(end)

    def tap(self, pixel):
        width, height = self.player.app.window.surface.size
        for kind in (pygame.FINGERDOWN, pygame.FINGERUP):
            self.player.send(kind, x=pixel[0] / width, y=pixel[1] / height, finger_id=0)

    def click_anywhere(self):
        self.player.click_at(self.pixel())

    def drag_anywhere(self):
        self.player.press(self.pixel())
        self.rng.choice([self.key, self.wait, self.look_away])()
        self.player.release(self.pixel())

    def key(self):
        key = self.rng.choice(KEYS)
        if self.player.scene.focus.key != "quit" or key not in (pygame.K_RETURN, pygame.K_SPACE):
            self.player.key(key, mod=self.rng.choice(MODIFIERS))

    def touch(self):
        width, height = self.player.app.window.surface.size
        for kind in (pygame.FINGERDOWN, pygame.FINGERMOTION, pygame.FINGERUP):
            x, y = self.pixel()
            self.player.send(kind, x=x / width, y=y / height, finger_id=self.rng.randrange(2))
        for finger in range(2):
            self.player.send(pygame.FINGERUP, x=0, y=0, finger_id=finger)

    def gamepad(self):
        button = self.rng.randrange(15)
        if self.player.scene.focus.key != "quit" or button != pygame.CONTROLLER_BUTTON_A:
            for kind in (pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP):
                self.player.send(kind, button=button)

    def stick(self):
        axis = self.rng.randrange(6)
        for value in (self.rng.randint(-32768, 32767), 0):
            self.player.send(pygame.CONTROLLERAXISMOTION, axis=axis, value=value)
            self.wait()

    def type(self):
        self.player.send(pygame.TEXTINPUT, text=self.rng.choice(TEXTS)[:30])

    def leave(self):
        self.player.key(pygame.K_ESCAPE)

    def paste(self):
        pygame.scrap.put_text(self.rng.choice(TEXTS))
        self.player.key(pygame.K_v, mod=pygame.KMOD_LCTRL)

    def resize(self):
        self.player.resize(self.rng.choice(SIZES))

    def look_away(self):
        self.player.send(pygame.WINDOWFOCUSLOST)
        self.player.send(pygame.WINDOWFOCUSGAINED)

    def wait(self):
        if isinstance(self.player.scene, Rush) and self.rng.random() < 0.2:
            self.player.frames(210, 0.9)  # to the end of the run
        self.player.frames(self.rng.randrange(4), self.rng.choice([0.001, 0.016, 0.3, 50]))

    def check(self):
        """Once still, the picture agrees with the model and no marble is missing."""
        player = self.player
        player.send(pygame.WINDOWFOCUSLOST)
        player.send(pygame.WINDOWFOCUSGAINED)
        scene = player.scene
        if not isinstance(scene, RoundScene | Watch):
            return
        # A lesson may be showing a wrong jump, which it takes back by itself.
        player.frames(30 if isinstance(scene, LessonScene) else 1, 0.5)
        for _ in range(2000):
            if scene is not player.scene or getattr(scene, "_playing", False):
                return
            if not scene.table.moving:
                break
            player.frames(1, 0.25)
        assert not scene.table.moving
        on_board, in_groove = scene.table.settled_pegs()
        round_, holes = scene.round, scene.board.size
        backwards = isinstance(scene, RoundScene) and scene.goal.backwards
        assert on_board == (scene.board.full ^ round_.position if backwards else round_.position)
        opening = round_.problem.position.bit_count()
        in_all = {holes - 1, holes} if backwards else {holes if opening == holes - 1 else opening}
        assert on_board.bit_count() + in_groove in in_all
        self.checks += 1
