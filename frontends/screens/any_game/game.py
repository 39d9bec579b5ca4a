"""What a live game and a replay have in common: one screen, fed with public events."""

from collections.abc import Container, Iterator
from functools import partial
from itertools import islice
from math import inf
from typing import Any, NamedTuple

from engine.core.game import Event
from engine.core.moves import Update
from engine.core.table import Table
from engine.words.text import joined
from engine.words.translation import _
from frontends.screens.any_game.help import help_page
from frontends.screens.any_game.navigator import GameNavigator
from frontends.screens.any_game.task_per_view import TaskPerView
from frontends.screens.presenting.game_folders import presenter_for
from frontends.screens.presenting.presentation import Chapter, Dialog, Moment, Presentation
from frontends.screens.toolkit.pages import Page
from frontends.screens.toolkit.playhead import Pace, Playhead
from frontends.screens.toolkit.report import Report
from frontends.screens.toolkit.screen import Button, Screen, Sound

TIMELINE = "timeline"
"""The name of the timeline's box."""
_SECONDS_BEFORE_PREPARING = 0.3
"""A short wait before the worker starts, so that it does not delay the first question."""


_PRIZE = "prize "


def box_of_prize(place: int) -> str:
    return f"{_PRIZE}{place}"


def place_of_prize(box: str | None) -> int | None:
    return int(box.removeprefix(_PRIZE)) if box and box.startswith(_PRIZE) else None


class Timeline(NamedTuple):
    here: float
    """The present position, from 0 to 1, as are the starts of the chapters."""
    chapters: tuple[tuple[Chapter, float], ...]
    caption: str


class GameScreen(Screen):
    layout = "game"
    playing = False
    shows_mean = True
    navigator: GameNavigator

    def __init__(self, navigator: GameNavigator, table: Table) -> None:
        super().__init__(navigator)
        self._table, self._game, self._header = table, table.game, table.header.public
        self._presenter = presenter_for(table)
        opening = Update(
            1, Event(), table.game.view(table.game.start(table.header.rules)), table.game
        )
        self.playhead = Playhead(opening, self.pace)
        self.log_scroll = 0
        """How many of the log book's latest sentences are scrolled out of sight."""
        self.notice = ""
        self._advisor = TaskPerView(navigator, self._presenter.advice)
        self._wants_advice = False
        self.preparer = TaskPerView(navigator, self._presenter.preparation, is_awaited=False)
        self._epilogue = TaskPerView(navigator, self._presenter.epilogue)
        self._advised: tuple[object, int | None] = None, None
        self._age = 0.0
        self._facts = navigator.start_task(task) if (task := self._presenter.facts()) else None
        self._presented: tuple[Moment, Presentation] | None = None

    @property
    def view(self) -> Any:
        return self.playhead.current.view

    @property
    def is_players_turn(self) -> bool:
        return False

    @property
    def presentation(self) -> Presentation:
        playhead = self.playhead
        upcoming, progress = playhead.suspense or (None, 0.0)
        moment = Moment(
            self.view,
            playhead.current.event,
            playhead.age < inf,
            upcoming.event if upcoming else None,
            progress,
            self.playing,
            self.is_players_turn,
            self.shows_mean,
            self.navigator.has_remarks,
            self._facts.result if self._facts else None,
        )
        if self._presented is None or self._presented[0] != moment:
            self._presented = moment, self._presenter.present(moment, self.taken_keys())
        return self._presented[1]

    @property
    def dialog(self) -> Dialog | None:
        dialog, running = self.presentation.dialog, self._epilogue.running
        if dialog and running and running.result and self.playhead.at_end:
            return dialog._replace(lines=(*dialog.lines, running.result))
        return dialog

    @property
    def remark(self) -> str:
        return self.presentation.remark

    @property
    def sound(self) -> Sound | None:
        sound = self.presentation.sound
        return sound and Sound(sound.name, (id(self), self.playhead.index, sound.occasion))

    @property
    def timeline(self) -> Timeline | None:
        return None

    @property
    def typed(self) -> str:
        """The number that is being typed."""
        return ""

    @property
    def latest_words(self) -> str:
        """The last sentence, or before there is one, what the game is."""
        return self.playhead.current.sentence or self._game.describe(self._header.rules)

    @property
    def title(self) -> str:
        header = self._header
        what_if = _("what if") if header.origin.kind == "fork" else None
        name = (
            _("Daily game {date}", date=header.origin.daily)
            if header.origin.daily
            else _(header.rules.name)
        )
        return joined(name, header.contestant, what_if, between=" · ")

    @property
    def footnote(self) -> str:
        """Small print for the foot of the window."""
        return ""

    @property
    def advice(self) -> Report | None:
        if (running := self._advisor.running) is None:
            return None
        return running.result or Report(running.error or _("Thinking…"), progress=0)

    @property
    def advised_amount(self) -> int | None:
        """The amount that advice named.

        It is kept for this question even once the advice is hidden.
        """
        return self._advised[1] if self._advised[0] is self.view else None

    def choices(self) -> list[Button]:
        """The buttons, even while it is too soon to press them, so that room can be kept."""
        return []

    def dialog_choices(self) -> list[Button]:
        return [button for button in self.choices() if not button.id.isdecimal()]

    def taken_keys(self) -> list[str | None]:
        """The keys that this screen uses itself, and that no move may have."""
        keys = [button.key for button in self.shortcuts()]
        return [*keys, "f"] if self._presenter.has_advice else keys

    def advice_buttons(self) -> list[Button]:
        if not self._presenter.has_advice or not self._table.allows_advice:
            return []
        label = _("Hide advice") if self._wants_advice else _("Advice")
        buttons = [Button("advice", label, self._toggle_advice, "a")]
        if (advice := self.advice) and advice.terms:
            page = Page(self.navigator, _("Advice"), advice.terms)
            buttons.append(Button("terms", _("Figures"), partial(self.navigator.open, page), "f"))
        return buttons

    def review_buttons(self) -> list[Button]:
        if not self._presenter.has_advice or not self._table.allows_advice:
            return []
        return [Button("review", _("Review"), partial(self.navigator.review, self._table), "v")]

    def open_help(self) -> None:
        self.navigator.open(help_page(self.navigator, self._game, self._header.rules))

    def pace(self, update: Update) -> Pace:
        return self._presenter.pace(update)

    def key_bar(self, placed: Container[str]) -> list[Button]:
        """The shortcuts, led by any choice with a key that the frontend has found no place for."""
        unplaced = [button for button in self.buttons() if button.key and button.id not in placed]
        return [*unplaced, *self.shortcuts()]

    @property
    def pickable(self) -> set[str]:
        """The ids of the buttons and the numbered things that a click would now choose."""
        return {button.id for button in self.buttons()}

    @property
    def takes_clicks_on_prizes(self) -> bool:
        return False

    @property
    def offers_numbers(self) -> bool:
        return any(button.id.isdecimal() for button in self.buttons())

    @property
    def log_book_title(self) -> str:
        if self.log_scroll:
            return _("Log book (↓ {count} more)", count=self.log_scroll)
        return _("Log book")

    def log_book(self) -> Iterator[str]:
        """The sentences in sight, latest first."""
        for update in islice(self._logged_updates(), self.log_scroll, None):
            yield update.sentence

    def scroll(self, lines: int) -> None:
        count = sum(1 for _update in self._logged_updates())
        self.log_scroll = max(0, min(self.log_scroll - lines, count - 1))

    def press(self, key: str) -> None:
        if key in ("pageup", "pagedown"):
            self.scroll(-3 if key == "pageup" else 3)
        elif key == "escape" and self.advice:
            self._toggle_advice()
        else:
            super().press(key)

    def tick(self, seconds: float) -> bool:
        moving = self.playhead.running and not self.playhead.at_end
        before = self.playhead.index
        self.playhead.advance(seconds)
        if self.playhead.index != before:
            self.log_scroll = 0
        self._age += seconds
        if self.navigator.prepares_ahead and self._age >= _SECONDS_BEFORE_PREPARING:
            self.preparer.update(self._table.view)
        has_facts = self._facts is not None and self._facts.has_news()
        has_epilogue = self._epilogue.update(self._table.view if self._table.ending else None)
        return self._follow_with_advice() or moving or has_facts or has_epilogue

    def close(self) -> None:
        self.preparer.update(None)
        self._epilogue.update(None)
        self._advisor.update(None)
        if self._facts:
            self._facts.stop()

    def _logged_updates(self) -> Iterator[Update]:
        """The updates in the log book, with the latest first."""
        for index in range(self.playhead.index, 0, -1):
            yield self.playhead.frames[index]

    def _follow_with_advice(self) -> bool:
        has_news = self._advisor.update(self.view if self._wants_advice else None)
        if advice := self.advice:
            self._advised = self.view, advice.amount
        return has_news

    def _toggle_advice(self) -> None:
        self._wants_advice = not self._wants_advice
        self._follow_with_advice()
        if self._wants_advice and self.advice is None:
            self.notice = self._presenter.without_advice(self.view)
