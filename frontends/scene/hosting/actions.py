"""What only the host can do and see, whichever console they sit at."""

from typing import Any

from engine.core.game import Command, Seat
from engine.errors import IllegalMove
from engine.hosting.questions import LETTERS
from engine.hosting.quiz import Quiz
from engine.hosting.show import LiveShow
from engine.words.translation import _
from frontends.scene.hosting.host_presenter import BankersMove, host_presenter_for
from frontends.scene.presenting.presentation import Dialog
from frontends.scene.screens.navigator import GameNavigator
from frontends.scene.screens.task_per_view import TaskPerView
from frontends.scene.toolkit.pages import Section


class HostActions:
    """An offer is kept here, and nowhere else, until the phone is rung."""

    def __init__(self, show: LiveShow, navigator: GameNavigator) -> None:
        self.show = show
        self._presenter = host_presenter_for(show.table.game)
        self._valuation = TaskPerView(navigator, self._presenter.valuation)
        self._drafts: dict[tuple[str, int], Command] = {}
        """At most one, under the moment that it is for."""
        self.quiz.let_dealer_pick()  # in case the show was cut off just after a wrong answer

    @property
    def quiz(self) -> Quiz:
        return Quiz(self.show.table, self.show.file, self._presenter)

    @property
    def view(self) -> Any:
        return self._presenter.hosts_view(self.show.table.view)

    @property
    def is_bankers_turn(self) -> bool:
        """It is also his turn once the host has begun an offer within a round."""
        return self.show.table.turn is Seat.BANKER or self._now in self._drafts

    @property
    def can_call_early(self) -> bool:
        return not self.is_bankers_turn and self._presenter.suggestion(self.view) is not None

    @property
    def draft(self) -> Command | None:
        if not self.is_bankers_turn:
            return None
        return self._drafts.get(self._now) or self._presenter.suggestion(self.view)

    @property
    def is_valuing(self) -> bool:
        running = self._valuation.running
        return running is not None and not (running.result or running.error)

    def moves(self) -> list[BankersMove]:
        ring = [BankersMove("ring", _("Ring the phone"), "r", self.draft)] if self.draft else []
        return [*ring, *self._presenter.other_moves(self.view)]

    def dialog(self) -> Dialog:
        running = self._valuation.running
        valuation = running.result or running.error if running else None
        return self._presenter.dialog(self.view, self.draft, valuation)

    def follow(self) -> bool:
        """Keep up with the table, and say whether there is something new to show."""
        return self._valuation.follow(self.view if self.is_bankers_turn else None)

    def stop(self) -> None:
        self._valuation.follow(None)

    def call_early(self) -> None:
        self._drafts = {self._now: self._existing(self._presenter.suggestion(self.view))}

    def drop_draft(self) -> None:
        self._drafts = {}

    def set_offer(self, text: str) -> None:
        draft = self._presenter.with_amount(self.view, self._existing(self.draft), text)
        self._drafts = {self._now: draft}

    def set_gift(self, text: str) -> None:
        draft = self._presenter.with_gift(self.view, self._existing(self.draft), text)
        self._drafts = {self._now: draft}

    def make(self, move_id: str, after: int | None = None) -> None:
        command = next((move.command for move in self.moves() if move.id == move_id), None)
        self.show.table.play(self._existing(command), Seat.BANKER, after=after)

    def question_dialog(self) -> Dialog | None:
        """With the answer, so it is for the console alone."""
        if self.is_bankers_turn or (question := self.quiz.question) is None:
            return None
        choices = [
            f"{letter}) {choice}" for letter, choice in zip(LETTERS, question.choices, strict=False)
        ]
        right = next(
            (one for one in choices if one[3:].casefold() == question.answer.casefold()), None
        )
        lines = question.text, *["  ".join(choices)] * bool(choices)
        title = _("Question for {team}", team=self.quiz.team)
        return Dialog(title, _("Answer: {answer}", answer=right or question.answer), lines)

    def toggle_worked_mean(self) -> None:
        show = self.show
        if not self._presenter.worked_mean(self.view):
            raise IllegalMove(_("There is no mean to show, as the prizes have no values on show."))
        show.worked_mean_seq = None if show.worked_mean_seq == show.table.seq else show.table.seq

    def next_game(self, name: str = "") -> str:
        """Returns a sentence on any prize that has left the board."""
        table = self.show.table
        rules, change = (None, "") if table.turn else self._presenter.next_rules(table.view)
        self.show.next_contestant(name, rules)
        self.show.worked_mean_seq = None
        return change

    def secrets(self) -> Section:
        return self._presenter.secrets(self.show.table.state)

    def write_sheet(self) -> str:
        """Returns a sentence that says where it is."""
        path = self.show.write_box_sheet(self.secrets().rows)
        return _("Open this in a browser and print it: {path}", path=path)

    @property
    def _now(self) -> tuple[str, int]:
        return self.show.table.header.id, self.show.table.seq

    @staticmethod
    def _existing(command: Command | None) -> Command:
        if command is None:
            raise IllegalMove(_("It is not time for an offer."))
        return command
