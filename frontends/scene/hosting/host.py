"""The host's seat: the offer that is being prepared, and what only the host may see."""

from collections.abc import Callable
from typing import Any

from engine.core.game import Command, Seat
from engine.errors import BadFile, IllegalMove
from engine.hosting.live_show import LiveShow
from engine.words.text import listed
from engine.words.translation import _
from frontends.scene.hosting.host_command import HostCommand
from frontends.scene.hosting.host_presenter import host_presenter_for
from frontends.scene.hosting.poster import verdict_on
from frontends.scene.hosting.result_lists import save_result_lists, winner_rows
from frontends.scene.hosting.scoreboard import scoreboard_sections, winners
from frontends.scene.presenting.presentation import Dialog
from frontends.scene.screens.navigator import GameNavigator
from frontends.scene.screens.task_per_view import TaskPerView
from frontends.scene.toolkit.pages import Section


class Host:
    """An offer is kept here, and nowhere else, until the phone is rung."""

    def __init__(self, show: LiveShow, navigator: GameNavigator) -> None:
        self.show = show
        self.open_window: Callable[[], None] = lambda: None
        self.is_window_open: Callable[[], bool] = lambda: True
        self.presenter = host_presenter_for(show.table.game)
        self._valuation = TaskPerView(navigator, self.presenter.valuation)
        self._draft: Command | None = None
        self._drafted_at = 0

    @property
    def view(self) -> Any:
        """Of the game."""
        return self.presenter.hosts_view(self.show.room_view.game)

    @property
    def is_bankers_turn(self) -> bool:
        """It is also his turn once the host has begun an offer within a round."""
        return self.show.state.turn is Seat.BANKER or self._own_draft is not None

    @property
    def is_calling_early(self) -> bool:
        return self.is_bankers_turn and self.show.state.turn is not Seat.BANKER

    @property
    def can_call_early(self) -> bool:
        return not self.is_bankers_turn and self.presenter.suggestion(self.view) is not None

    @property
    def has_answer_to_mark(self) -> bool:
        is_asked = self.show.room_view.question is not None
        return is_asked and not self.is_bankers_turn and not self.is_answer_on_show

    @property
    def is_answer_on_show(self) -> bool:
        return self.show.room_view.shows_answer

    @property
    def is_hosts_turn(self) -> bool:
        """Whether the console offers the host's own answers, and none of the player's."""
        return self.is_bankers_turn or self.has_answer_to_mark or self.is_answer_on_show

    @property
    def draft(self) -> Command | None:
        if not self.is_bankers_turn:
            return None
        return self._own_draft or self.presenter.suggestion(self.view)

    @property
    def is_valuing(self) -> bool:
        running = self._valuation.running
        return running is not None and not (running.result or running.error)

    def adapt_commands(self, usual: list[HostCommand], seen: int | None) -> list[HostCommand]:
        """For a kind of show that has other commands."""
        return usual

    def scoreboard(self) -> tuple[Section, ...]:
        return scoreboard_sections(self.show.room_view, self.presenter)

    def who_won_what(self) -> tuple[Section, ...]:
        won = winners(self.show.room_view, self.presenter)
        return (won,) if won.rows else ()

    def save_lists(self) -> list[str | BadFile]:
        """Returns a sentence about each."""
        return save_result_lists(self.show, winners=winner_rows(self.show))

    def offer_dialog(self) -> Dialog:
        running = self._valuation.running
        valuation = running.result or running.error if running else None
        return self.presenter.dialog(self.view, self.draft, valuation)

    def question_dialog(self) -> Dialog | None:
        """With the answer, so it is for the console alone."""
        view = self.show.host_view
        question = view.room.question
        if question is None or self.is_bankers_turn:
            return None
        lines = [question.text]
        if question.choices:
            lines.append(" · ".join(question.choices))
        title = _("Question for {team}", team=view.room.team)
        return Dialog(title, answer_line(view.answers), tuple(lines))

    def answer_dialog(self) -> Dialog | None:
        if (marked := self.show.room_view.marked) is None:
            return None
        lines = marked.question.text, _("The room sees the answer until you go on.")
        return Dialog(verdict_on(marked), answer_line(marked.answers), lines)

    def follow(self) -> bool:
        """Keep up with the show, and say whether there is something new to draw."""
        return self._valuation.follow(self.view if self.is_bankers_turn else None)

    def stop(self) -> None:
        self._valuation.follow(None)

    def call_early(self) -> None:
        self._keep(_existing(self.presenter.suggestion(self.view)))

    def drop_draft(self) -> None:
        self._draft = None

    def set_offer(self, text: str) -> None:
        self._keep(self.presenter.with_amount(self.view, _existing(self.draft), text))

    def offer_prize(self, place: int) -> None:
        self._keep(self.presenter.with_prize(self.view, _existing(self.draft), place))

    def set_gift(self, text: str) -> None:
        self._keep(self.presenter.with_gift(self.view, _existing(self.draft), text))

    def move_as_banker(self, command: Command | None, after: int | None) -> None:
        self.show.play(Seat.BANKER, _existing(command), after=after)

    @property
    def _own_draft(self) -> Command | None:
        """It lapses once the show has moved on."""
        return self._draft if self._drafted_at == self.show.asked_at else None

    def _keep(self, draft: Command) -> None:
        self._draft, self._drafted_at = draft, self.show.asked_at


def answer_line(answers: tuple[str, ...]) -> str:
    return _("Answer: {answer}", answer=listed(answers, "or"))


def _existing(command: Command | None) -> Command:
    if command is None:
        raise IllegalMove(_("It is not time for an offer."))
    return command
