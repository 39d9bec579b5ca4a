"""A recorded game on the same screen as a live one, with the controls of a video player."""

from functools import partial

from engine.core.moves import Update
from engine.core.table import Table
from engine.words.language import format_number
from engine.words.translation import _
from frontends.screens.any_game.game import TIMELINE, GameScreen, Timeline
from frontends.screens.any_game.navigator import GameNavigator
from frontends.screens.presenting.presentation import Chapter
from frontends.screens.toolkit.playhead import Pace
from frontends.screens.toolkit.screen import Button

SPEEDS = (0.25, 0.5, 1.0, 2.0, 4.0, 8.0)
_LEAST_HOLD = 0.6


class ReplayScreen(GameScreen):
    def __init__(self, navigator: GameNavigator, table: Table, seq: int = 0) -> None:
        super().__init__(navigator, table)
        self.playhead.running = False
        self.playhead.frames += table.updates()
        self._chapters: list[tuple[Chapter, int]] = []
        self._frames_charted = 1
        self._digits = ""
        self.seek(sum(frame.seq <= seq for frame in self.playhead.frames) - 1)

    @property
    def chapters(self) -> list[tuple[Chapter, int]]:
        """Each part of the game, with the frame at which it begins."""
        frames = self.playhead.frames
        for index in range(self._frames_charted, len(frames)):  # a bot's game is still growing
            previous = self._chapters[-1][0] if self._chapters else None
            chapter = self._presenter.chapter(frames[index].view, previous)
            if chapter.name and not (previous and previous.name == chapter.name):
                self._chapters.append((chapter, index))
        self._frames_charted = len(frames)
        return self._chapters

    @property
    def timeline(self) -> Timeline:
        last, chapters = max(1, len(self.playhead.frames) - 1), self.chapters
        starts = tuple((one, start / last) for one, start in chapters[:: 1 + len(chapters) // 40])
        return Timeline(self.playhead.index / last, starts, self.position)

    @property
    def position(self) -> str:
        playhead = self.playhead
        if playhead.at_end and self._table.turn is not None:
            return _("The game was left here")
        state = _("Playing {speed}×") if playhead.running else _("Paused {speed}×")
        speed = format_number(playhead.speed)
        return f"{state.format(speed=speed)} · {playhead.index}/{len(playhead.frames) - 1}"

    def pace(self, update: Update) -> Pace:
        pace = super().pace(update)
        if pace.animation and not pace.hold:  # it is shown together with the next event
            return pace
        return pace._replace(hold=max(pace.hold, _LEAST_HOLD - pace.lead))

    def shortcuts(self) -> list[Button]:
        playhead = self.playhead
        what_if = partial(self.navigator.what_if, self._table, playhead.current.seq)
        return [
            Button(
                "autoplay", _("Pause") if playhead.running else _("Play"), self._toggle, "space"
            ),
            Button("previous", "", lambda: self.seek(playhead.index - 1), "left"),
            Button("next", _("Step"), lambda: self.seek(playhead.index + 1), "right"),
            Button("earlier", "", lambda: self._turn_chapter(-1), "up"),
            Button("later", _("Round"), lambda: self._turn_chapter(1), "down"),
            Button("slower", "", lambda: self._change_speed(-1), "-"),
            Button("faster", _("Speed"), lambda: self._change_speed(1), "+"),
            *self.advice_buttons(),
            *self.review_buttons(),
            Button("what if", _("What if"), what_if, "w"),
            *super().shortcuts(),
            Button("help", _("Help"), self.open_help, "?"),
        ]

    def press(self, key: str) -> None:
        self.notice = ""
        digits, self._digits = self._digits, ""
        if key.isdecimal():
            if not self._jump_to_number(digits + key):
                self._jump_to_number(key)
        elif key in ("home", "end"):
            self.seek(0 if key == "home" else len(self.playhead.frames))
        elif key == "escape":
            super().press(key)
        elif button_id := self.hotkey({"=": "+", "enter": "space"}.get(key, key)):
            self.click(button_id)
        else:
            super().press(key)

    def seek(self, index: int) -> None:
        self.playhead.running = False
        self.playhead.jump(index)
        self.log_scroll = 0

    def click_at(self, x: int, y: int) -> None:
        if not self.drag(self.button_at(x, y), x):
            super().click_at(x, y)

    def drag(self, button_id: str | None, x: int) -> bool:
        if button_id == TIMELINE and (track := self.boxes.get(TIMELINE)):
            self.seek(round((x - track.x) / (track.width - 1) * (len(self.playhead.frames) - 1)))
        return button_id == TIMELINE

    def tick(self, seconds: float) -> bool:
        changed = super().tick(seconds)
        if self.playhead.at_end:
            self.playhead.running = False
        return changed

    def _toggle(self) -> None:
        if self.playhead.at_end:
            self.seek(0)
        self.playhead.running = not self.playhead.running
        self.playhead.jump(self.playhead.index)

    def _change_speed(self, step: int) -> None:
        place = SPEEDS.index(self.playhead.speed) + step
        self.playhead.speed = SPEEDS[min(max(place, 0), len(SPEEDS) - 1)]

    def _turn_chapter(self, step: int) -> None:
        here, starts = self.playhead.index, [start for _chapter, start in self.chapters]
        if step > 0:
            self.seek(next((start for start in starts if start > here), len(self.playhead.frames)))
        else:
            self.seek(next((start for start in reversed(starts) if start < here), 0))

    def _jump_to_number(self, digits: str) -> bool:
        """Digits in a row make one number, so 1 and then 2 reaches round 12 if there is one."""
        for chapter, start in self.chapters:
            if chapter.number == int(digits):
                self.seek(start)
                self._digits, self.notice = digits, ""
                return True
        self.notice = _("This record has no round {number}.", number=digits)
        return False
