"""The line-by-line console of a show on phones."""

from collections.abc import Callable

from engine.core.moves import Update
from engine.words.translation import _
from frontends.plain.host_console import PlainConsole
from frontends.reports.printing import print_line, print_sections
from frontends.scene.hosting.scoreboard import proof_sections
from frontends.scene.phones.host import CrowdsHost
from frontends.scene.phones.lobby import join_address


class CrowdsPlainConsole(PlainConsole):
    """No result waits for the host here, so a script needs only `start`, `close` and `ring`."""

    _host: CrowdsHost

    def __init__(self, host: CrowdsHost, step_window: Callable[[], None]) -> None:
        def step() -> None:
            step_window()
            self._print_news()

        super().__init__(host, step)
        host.server.waits_for_host = False
        self._joins_told, self._all_answered_at = host.show.state.crowd.joins, 0
        self._result_told = 0

    def obey(self, line: str) -> None:
        super().obey(line)
        if not self._host.is_answer_on_show:
            self._result_told = 0  # an undo may have taken it back

    def _print_words(self) -> None:
        print_line(_("Join at {address}", address=join_address(self._host.crowd)))
        print_line(
            _(
                "You can also type undo, skip, mean, peek, scores, finale, window or quit. "
                '"people" lists who is here, "door" shuts or opens the door, and "join" shows the '
                'QR code. "remove NAME", "rename NAME = NEW NAME" and "seat NAME", which hands a '
                'seat to a new phone, are for one person. If nobody can join, type "address".'
            )
        )

    def _print_news(self) -> None:
        state, crowd = self._show.state, self._host.crowd
        for number in range(self._joins_told + 1, state.crowd.joins + 1):
            if person := state.crowd.people.get(number):
                print_line(_("{name} has joined.", name=person.name))
        self._joins_told = state.crowd.joins
        if crowd.answered == crowd.asked > 0 and self._all_answered_at != self._show.asked_at:
            self._all_answered_at = self._show.asked_at
            print_line(_("Everybody has answered."))

    def _ask_players(self) -> None:
        crowd, dialog = self._host.crowd, self._host.question_dialog()
        if not crowd.is_started:
            print_line(_('Type "start" when everybody has joined.'))
        elif crowd.is_waiting:
            print_line(_("Press Enter to go on."))
        elif dialog:
            _print_dialog(dialog.title, dialog.figure, *dialog.lines)
            print_line(_('Type "close" to close the answers.'))
        elif crowd.is_pick_open:
            super()._ask_players()
            if crowd.picker is not None:
                print_line(
                    _(
                        'It is the pick of {name}. To pick for them, type a case or "dealer".',
                        name=crowd.picker,
                    )
                )

    def _print_answer_on_show(self) -> None:
        if self._result_told == len(ballots := self._show.state.crowd.ballots):
            return
        self._result_told = len(ballots)
        if dialog := self._host.answer_dialog():
            _print_dialog(dialog.title, dialog.figure)
        if others := self._host.other_answers():
            print_line(
                _('Other answers: {answers}. "accept ANSWER" counts one as right.', answers=others)
            )

    def _print_scores(self) -> None:
        room = self._show.room_view
        proof = () if room.shows_fingerprint else proof_sections(room)
        print_sections((*self._host.scoreboard(), *proof))

    def _what_next(self) -> str:
        return _('Type "scores" to show the room, "next" for another game, or "finale".')

    def _is_told(self, update: Update) -> bool:
        return self._host.phones.is_for_the_room(update)


def _print_dialog(title: str, *lines: str) -> None:
    print_line(title)
    for line in filter(None, lines):
        print_line(f"  {line}")
