"""The window's own loop, fed with posted events, on a clock that the test turns."""

from contextlib import contextmanager

from engine.core.table import Table
from engine.store.logs import live_games
from engine.store.rules.setups import find_setup
from frontends.menus.main_menu import at_main_menu
from frontends.window.app import Window, pygame
from frontends.window.toolkit.pen import Pen
from tests.support.clock import let_time_pass

_KEYS = {"enter": pygame.K_RETURN, "escape": pygame.K_ESCAPE, "space": pygame.K_SPACE}


def note_texts(monkeypatch):
    """Gives a list that gains every text that a window draws from now on."""

    def noting(pen, text, *rest, **options):
        texts.append(text)
        return draw(pen, text, *rest, **options)

    texts, draw = [], Pen.text
    monkeypatch.setattr(Pen, "text", noting)
    return texts


class WindowDriver:
    def __init__(self, game=None, seed=1, size=(800, 600), navigator=None):
        self.navigator = navigator or at_main_menu(animates=True)
        if game:
            setup = find_setup(game)
            live = live_games.start_saving(Table.new(setup, seed))
            self.table = live.table
            self.navigator.open_game(live)
        self.window = Window(self.navigator, size=size)
        pygame.event.clear()

    @property
    def screen(self):
        return self.navigator.screen

    def post(self, kind, **fields):
        pygame.event.post(pygame.event.Event(kind, fields))
        self.window.step(0)

    def press(self, *keys):
        for key in keys:
            code = ord(key) if len(key) == 1 else _KEYS.get(key) or pygame.key.key_code(key)
            text = key if len(key) == 1 else {"space": " "}.get(key, "")
            self.post(pygame.KEYDOWN, key=code, unicode=text, mod=0)
            if text:  # as SDL does
                self.post(pygame.TEXTINPUT, text=text)

    def centre_of(self, button):
        box = self.screen.boxes[button]
        return box.x + box.width // 2, box.y + box.height // 2

    def click(self, button):
        place = self.centre_of(button) if isinstance(button, str) else button
        pygame.event.post(pygame.event.Event(pygame.MOUSEBUTTONDOWN, pos=place, button=1))
        self.post(pygame.MOUSEBUTTONUP, pos=place, button=1)

    def wait(self, seconds=None, step=0.25):
        """For that long, or else until the next question, drawing the frames on the way."""
        if seconds is None:
            with self.without_pixels():
                let_time_pass(self.window.step, 30)
            self.post(pygame.WINDOWEXPOSED)
            return
        for _ in range(round(seconds / step)):
            self.window.step(step)

    def skip(self):
        """To the next question, without drawing the frames on the way."""
        let_time_pass(self.navigator.tick, 50)
        self.post(pygame.WINDOWEXPOSED)

    def answer(self, *answers, by_mouse=True):
        for text in map(str, answers):
            with self.without_pixels():
                if by_mouse:
                    self.click(text)
                else:
                    self.press(*([*text, "enter"] if text.isdigit() else text[0]))
            self.skip()

    @contextmanager
    def without_pixels(self):
        """Frames that nobody looks at are laid out and painted as ever, but fill no pixels."""
        surface = self.window.pen.surface
        surface.set_clip((0, 0, 0, 0))
        try:
            yield
        finally:
            surface.set_clip(None)

    def pixels(self):
        return pygame.image.tobytes(self.window.pen.surface, "RGB")

    def photograph(self, path):
        pygame.image.save(self.window.pen.surface, path)
