"""The terminal's screens without a terminal, on a clock that the test turns."""

from engine.core.table import Table
from engine.store.logs import live_games
from engine.store.rules.setups import find_setup
from frontends.menus.main_menu import at_main_menu
from frontends.terminal.painter import paint
from tests.support.clock import let_time_pass


def keys_for(answer):
    """A number is typed and entered, and a word is given by its first letter."""
    if answer.isdigit():
        return [*answer, "enter"]
    return ["space" if answer == " " else answer[0]]


class TerminalDriver:
    def __init__(self, game=None, seed=1, size=(80, 24), banker=None):
        self.size = size
        self.navigator = at_main_menu()
        if game:
            setup = find_setup(game, banker)
            live = live_games.start_saving(Table.new(setup, seed))
            self.table = live.table
            self.navigator.open_game(live)

    @property
    def screen(self):
        return self.navigator.screen

    @property
    def text(self):
        return self.look().text()

    def look(self):
        canvas = paint(self.navigator, *self.size)
        self.screen.mark_as_seen()
        return canvas

    def press(self, *keys):
        """Each on a fresh frame, except while a number is typed in answer to a question."""
        is_typing = False
        for key in keys:
            if not is_typing:
                self.look()
            screen, was_asking = self.screen, getattr(self.screen, "asking", False)
            self.navigator.press(key)
            is_typing = was_asking and key.isdigit() and self.screen is screen and screen.typed

    def click(self, button):
        box = self.look().boxes[button]
        self.navigator.click(box.x + box.width // 2, box.y + box.height // 2)

    def choose(self, *labels):
        """The row of each menu in turn, by its label."""
        for label in labels:
            self.screen.focus = next(one.id for one in self.screen.buttons() if one.label == label)
            self.press("enter")

    def wait(self, seconds=None):
        """For that long, frame by frame, or else until the next question."""
        if seconds is None:
            let_time_pass(self.navigator.tick, 30)
            return
        for _ in range(round(seconds / 0.05)):
            self.navigator.tick(0.05)

    def answer(self, *answers):
        for text in map(str, answers):
            self.press(*keys_for(text))
            self.wait()
