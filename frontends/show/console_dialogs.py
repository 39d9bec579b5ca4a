"""What a console tells the host at each step, whether it is a full screen or plain lines."""

import textwrap
import time

from engine.quiz.asking import owner_of
from engine.quiz.formulas import readable
from engine.quiz.question import Question
from engine.show.events import Step
from engine.show.marks import other_answers
from engine.show.views import Tally
from engine.words.text import joined, listed
from engine.words.translation import _
from frontends.screens.any_game.navigator import GameNavigator
from frontends.screens.any_game.task_per_view import TaskPerView
from frontends.screens.presenting.presentation import Dialog
from frontends.screens.toolkit.slide import answer_slide
from frontends.show.host import Host
from frontends.show.room_screens.lobby import (
    SECONDS_BEFORE_ADVICE,
    head_count,
    join_address,
    things_to_try,
)
from frontends.show.room_screens.slides import asking_slide, progress_line, result_slide

_MOST_NAMES = 5


class ConsoleDialogs:
    def __init__(self, host: Host, navigator: GameNavigator) -> None:
        self._host, self._valuation = host, TaskPerView(navigator, host.presenter.valuation)
        self._opened_at, self._advice_on_show = time.monotonic(), list[str]()

    @property
    def advice(self) -> list[str]:
        """What to try, once nobody has joined for a minute."""
        room = self._host.room
        is_due = time.monotonic() - self._opened_at > SECONDS_BEFORE_ADVICE
        return things_to_try(room) if is_due and room.everybody_plays and not room.names else []

    @property
    def is_valuing(self) -> bool:
        running = self._valuation.running
        return running is not None and not (running.result or running.error)

    def update(self) -> bool:
        """Values the game for the banker, and says whether there is something new to show."""
        host = self._host
        is_wanted = host.is_bankers_turn and (host.room.is_paused or not host.room.runs_itself)
        before, self._advice_on_show = self._advice_on_show, self.advice
        return (
            self._valuation.update(host.view if is_wanted else None)
            or before != self._advice_on_show
        )

    def stop(self) -> None:
        self._valuation.update(None)

    def offer(self) -> Dialog:
        host, running = self._host, self._valuation.running
        valuation = running.result or running.error if running else None
        return host.presenter.dialog(host.view, host.draft, valuation)

    def of_the_step(self) -> Dialog | None:
        """The dialog for the present step, or None if the game's own screen is enough."""
        host, room = self._host, self._host.room
        if room.step is Step.LOBBY:
            latest = ", ".join(name for name, _team in room.names[-_MOST_NAMES:])
            hint = _("Press A to see what to try.") if self._advice_on_show else ""
            lines = (joined(head_count(room), latest, hint),)
            return Dialog(_("People join at"), join_address(room), lines)
        if room.step is Step.ANSWER and room.tally:
            return self.result(room.tally)
        if room.step is Step.ASKING:
            return self._question()
        if room.are_answers_open:
            dialog = host.phones.decision(room.game, shows_mean=True)
            return Dialog(dialog.title, dialog.figure, (*dialog.lines, self._progress()))
        if slide := host.debrief_slide:
            return Dialog(_("The room sees this too"), slide.heading, (slide.finding,))
        if room.prizes_left:
            left = ", ".join(name for _number, name in room.prizes_left)
            choosing = _("{name} is choosing a prize.", name=room.whose_turn)
            return Dialog(_("Finale"), choosing, (_("Still to be won: {prizes}", prizes=left),))
        if host.show.game.is_dropped:
            line = _("No offer was answered, so this game counts for nobody.")
            return Dialog(_("Finale"), _("The show is over."), (line,))
        return None

    def result(self, tally: Tally) -> Dialog:
        slide = result_slide(self._host.room, tally, self._host.phones)
        if tally.question is None:
            return Dialog(slide.heading, slide.text, (_("The room sees this too."),))
        line = _("The room sees this too.")
        if others := self.other_answers():
            line = _(
                "Other answers: {answers}", answers=textwrap.shorten(others, 60, placeholder="…")
            )
        return Dialog(slide.heading, answer_line(tally.question), (readable(slide.text), line))

    def other_answers(self) -> str:
        """The typed answers that were not right, each with how many gave it."""
        return ", ".join(f"{one.text} ({len(one.marks)})" for one in other_answers(self._host.show))

    def _question(self) -> Dialog:
        host, room = self._host, self._host.room
        assert room.question is not None and host.show.question is not None
        slide = asking_slide(room, room.question)
        answer = (
            answer_line(host.show.plan.questions[host.show.question]) if host.sees_answer else ""
        )
        lines = readable(slide.text), self._progress() or " · ".join(map(readable, slide.items))
        title = slide.heading if room.whose_turn or room.question_count else _("Question")
        return Dialog(title, answer or _("The answer is hidden."), tuple(filter(None, lines)))

    def _progress(self) -> str:
        show, room = self._host.show, self._host.room
        awaited = [show.people[one].name for one in sorted(room.asked) if one not in show.answers]
        waiting = _("Waiting for {names}", names=listed(awaited))
        is_nearly_done = 0 < len(awaited) <= _MOST_NAMES
        return joined(progress_line(self._host), waiting if is_nearly_done else "", between=" · ")


def answer_line(question: Question) -> str:
    right = answer_slide("", question).right_items
    return _("Answer: {answer}", answer=listed(map(readable, right), owner_of(question).joining))
