"""The terminal's screens without a terminal, on a clock that the test turns."""

from engine.core.header import new_header
from engine.store.logs import live_games
from engine.store.rules.setups import find_setup
from frontends.app.application import open_game
from frontends.app.main_menu import at_main_menu
from frontends.terminal.painter import paint


class TerminalDriver:
    def __init__(self, game=None, seed=1, size=(80, 24)):
        self.size = size
        self.navigator = at_main_menu()
        if game:
            setup = find_setup(game)
            sitting = live_games.begin(setup.game, new_header(setup, seed))
            self.table = sitting.table
            open_game(self.navigator, sitting)

    @property
    def screen(self):
        return self.navigator.screen

    @property
    def text(self):
        return paint(self.navigator, *self.size).text()

    def press(self, *keys):
        for key in keys:
            paint(self.navigator, *self.size)
            self.navigator.press(key)

    def click(self, button):
        box = paint(self.navigator, *self.size).boxes[button]
        self.navigator.click(box.x + box.width // 2, box.y + box.height // 2)

    def wait(self, seconds=30):
        for _ in range(round(seconds / 0.05)):
            self.navigator.tick(0.05)

    def answer(self, *answers):
        for text in map(str, answers):
            self.press(*([*text, "enter"] if text.isdigit() else text[0]))
            self.wait()
