"""A recorded game on the same screen as a live one, with the controls of a player."""

from engine.core.moves import Update
from engine.core.table import Table
from engine.store.logs import live_games
from frontends.scene.screens.game import GameScreen
from frontends.scene.toolkit.playhead import Pace
from frontends.scene.toolkit.screen import Button, Navigator

TIMELINE = "timeline"
SPEEDS = (0.25, 0.5, 1.0, 2.0, 4.0, 8.0)
_LEAST_HOLD = 0.6


class ReplayScreen(GameScreen):
    def __init__(self, navigator: Navigator, table: Table) -> None:
        super().__init__(navigator, table.game, table.header.public)
        self.playhead.running = False
        self.playhead.frames += table.updates()
        self.finished = table.turn is None
        self._table = table
        self._chapters: list[tuple[str, int]] = []
        self._frames_charted = 0

    @property
    def chapters(self) -> list[tuple[str, int]]:
        """Each part of the game, with the frame at which it begins."""
        frames = self.playhead.frames
        for index in range(self._frames_charted, len(frames)):  # a bot's game is still growing
            name = self.game.chapter(frames[index].view)
            if not self._chapters or self._chapters[-1][0] != name:
                self._chapters.append((name, index))
        self._frames_charted = len(frames)
        return self._chapters

    @property
    def position(self) -> str:
        playhead = self.playhead
        if playhead.at_end and not self.finished:
            return "The game was left here"
        state = "Playing" if playhead.running else "Paused"
        return f"{state} {playhead.speed:g}× · {playhead.index}/{len(playhead.frames) - 1}"

    def pace(self, update: Update) -> Pace:
        pace = super().pace(update)
        return pace._replace(hold=max(pace.hold, _LEAST_HOLD - pace.lead))

    def shortcuts(self) -> list[Button]:
        return [
            Button("autoplay", "Pause" if self.playhead.running else "Play", self._toggle, "space"),
            Button("previous", "", lambda: self.seek(self.playhead.index - 1), "left"),
            Button("next", "Step", lambda: self.seek(self.playhead.index + 1), "right"),
            Button("earlier", "", lambda: self._turn_chapter(-1), "up"),
            Button("later", "Round", lambda: self._turn_chapter(1), "down"),
            Button("slower", "", lambda: self._change_speed(-1), "-"),
            Button("faster", "Speed", lambda: self._change_speed(1), "+"),
            *self.study_buttons(),
            *self.review_buttons(self.playhead.frames[-1].view),
            Button("what if", "What if", self._what_if, "w"),
            *super().shortcuts(),
            Button("help", "Help", self.open_help, "?"),
        ]

    def press(self, key: str) -> None:
        self.notice = ""
        typed, self.typed = self.typed, ""
        if key.isdecimal():
            self._jump_to_number(typed + key) or self._jump_to_number(key)
        elif key in ("home", "end"):
            self.seek(0 if key == "home" else len(self.playhead.frames))
        elif button_id := self.hotkey({"=": "+", "enter": "space"}.get(key, key)):
            self.click(button_id)
        else:
            super().press(key)

    def seek(self, index: int) -> None:
        self.playhead.running = False
        self.playhead.jump(index)
        self.log_scroll = 0

    def click_at(self, x: int, y: int) -> None:
        if self.button_at(x, y) == TIMELINE:
            self.drag_to(x)
        else:
            super().click_at(x, y)

    def drag_to(self, x: int) -> None:
        if track := self.boxes.get(TIMELINE):
            self.seek(round((x - track.x) / (track.width - 1) * (len(self.playhead.frames) - 1)))

    def tick(self, seconds: float) -> bool:
        changed = super().tick(seconds)
        self.playhead.running &= not self.playhead.at_end
        return changed

    def _what_if(self) -> None:
        from engine.core.fork import fork
        from frontends.app.application import open_game  # which itself opens replays

        table, notice = fork(self._table, self.playhead.current.seq)
        open_game(self.navigator, live_games.keep(table, notice=notice))

    def _toggle(self) -> None:
        if self.playhead.at_end:
            self.seek(0)
        self.playhead.running = not self.playhead.running
        self.playhead.jump(self.playhead.index)

    def _change_speed(self, step: int) -> None:
        place = SPEEDS.index(self.playhead.speed) + step
        self.playhead.speed = SPEEDS[min(max(place, 0), len(SPEEDS) - 1)]

    def _turn_chapter(self, step: int) -> None:
        here, starts = self.playhead.index, [start for _, start in self.chapters]
        if step > 0:
            self.seek(next((start for start in starts if start > here), len(self.playhead.frames)))
        else:
            self.seek(next((start for start in reversed(starts) if start < here), 0))

    def _jump_to_number(self, number: str) -> bool:
        """Digits in a row make one number, so 1 and then 2 reaches round 12 if there is one."""
        for name, start in self.chapters:
            if name.rpartition(" ")[2] == number:
                self.seek(start)
                self.typed, self.notice = number, ""
                return True
        self.notice = f"This record has no round {number}."
        return False
