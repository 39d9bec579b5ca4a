"""What the plain console prints: the news of the show, and what it asks the host."""

import threading
from collections.abc import Callable

from engine.core.header import translated_name
from engine.core.table import Table
from engine.show.events import Step
from engine.words.text import joined, listed
from engine.words.translation import _
from frontends.printing.text import print_line, print_message, print_sections
from frontends.screens.any_game.navigator import GameNavigator
from frontends.screens.presenting.game_folders import presenter_for
from frontends.screens.presenting.presentation import Dialog, Moment
from frontends.screens.toolkit.pages import Section
from frontends.show.commands.ending import slide_as_text
from frontends.show.commands.row import Reply
from frontends.show.commands.table import host_commands, scoreboard, winners
from frontends.show.console_dialogs import ConsoleDialogs
from frontends.show.host import Host
from frontends.show.report.saving import has_debrief
from frontends.show.room_screens.lobby import join_address


class HostOutput:
    """It remembers what it has told, so that nothing is printed twice."""

    def __init__(
        self, host: Host, navigator: GameNavigator, step_window: Callable[[], bool]
    ) -> None:
        self._host, self._step_window = host, step_window
        self._dialogs = ConsoleDialogs(host, navigator)
        self._table: Table | None = None
        self._told_seq, self._joins_told, self._notices_told = 0, len(host.show.people), 0
        self._told: dict[str, object] = {"fault": None}

    def stop(self) -> None:
        self._dialogs.stop()

    def print_refusal(self, refusal: Exception) -> None:
        self._told["fault"] = self._host.fault
        print_line(str(refusal))

    def print_help(self) -> None:
        self.print_words()
        rows = tuple((_(one.word), one.about) for one in host_commands(self._host) if one.about)
        print_sections([Section(_("Host a show"), rows)])

    def is_news(self, subject: str, latest: object) -> bool:
        """Whether this differs from what was last told about the subject."""
        before, self._told[subject] = self._told.get(subject, ()), latest
        return before != latest

    def print_words(self) -> None:
        room = self._host.room
        if room.everybody_plays:
            print_line(_("Join at {address}", address=join_address(room)))
        print_line(
            _(
                "You can also type undo, mean, peek, sheet, scores, window or quit. "
                '"skip" skips a question, "answer" tells you its answer, "finale" ends the show at '
                'any moment, and "fingerprint" shows the room that the layout is fixed.'
            )
        )
        if room.everybody_plays:
            more = _(
                '"withdraw" makes the last question count for nobody. "people" lists who is here, '
                '"door" shuts or opens the door, and "join" shows the QR code. "remove NAME", '
                '"rename NAME = NEW NAME" and "seat NAME", which hands a seat to a new phone, are '
                'for one person. If nobody can join, type "address".'
            )
            more += " " + _(
                '"add NAME" seats somebody who has no phone, and "for NAME = ANSWER" enters their '
                "answer."
            )
            if room.runs_itself:
                more += " " + _('After "start" the show runs itself. "pause" stops its clocks.')
        else:
            more = _(
                '"show" shows the room the answer before you mark it. Within a round, "call" '
                'begins an offer, and "cancel" drops it.'
            )
        print_line(more)

    def print_news(self) -> None:
        host, room = self._host, self._host.room
        if self.is_news("fault", host.fault) and host.fault:
            print_message(host.fault)
        if not room.everybody_plays:
            return
        for notice in host.server.notices[self._notices_told :] if host.server else ():
            print_line(notice)
            self._notices_told += 1
        if (advice := self._dialogs.advice) and self.is_news("advice", True):
            print_line(joined(_("Nobody can join?"), *advice))
        for person in list(host.show.people.values())[self._joins_told :]:
            print_line(_("{name} has joined.", name=person.name))
        self._joins_told = len(host.show.people)
        if room.answered == len(room.asked) > 0 and self.is_news("answered", host.prompt_id):
            print_line(_("Everybody has answered."))

    def ask(self) -> int:
        """Prints what is asked now, and returns the id of that prompt."""
        host = self._host
        host.update()
        self._dialogs.update()
        while self._dialogs.is_valuing:
            self._step_window()
            threading.Event().wait(1 / 100)
        self.print_news()
        self._print_result()
        self._narrate()
        if host.debrief_page is not None:
            self._print_debrief()
        elif host.room.prizes_left:
            self._print_chooser()
        elif host.room.is_between_games:
            self._print_scores()
        elif host.is_bankers_turn:
            if host.room.is_paused or not host.room.runs_itself:
                self._ask_banker()
        else:
            self._ask_players()
        return host.prompt_id

    def _print_result(self) -> None:
        host, tally = self._host, self._host.room.tally
        if self.is_news("result", tally and (host.prompt_id, tally)) and tally:
            dialog = self._dialogs.result(tally)
            _print_dialog(Dialog(dialog.title, dialog.figure))
            if tally.question and (others := self._dialogs.other_answers()):
                how = _('Other answers: {answers}. "accept ANSWER" counts one as right.')
                print_line(how.format(answers=others))
            if not host.room.everybody_plays and tally.asked:
                print_line(_("The room sees the answer. Press Enter to go on."))

    def _narrate(self) -> None:
        host, table = self._host, self._host.table
        if table is not self._table:
            is_earlier = self._table is not None and table.turn is None  # `next` was taken back
            self._table, self._told_seq = table, table.seq if is_earlier else 0
            print_line(joined(_(table.header.rules.name), table.header.player_name, between=": "))
        for update in table.updates(after=self._told_seq):
            if not host.room.everybody_plays or host.phones.is_for_the_room(update):
                print_line(update.sentence)
        self._told_seq = table.seq

    def _print_scores(self) -> None:
        host = self._host
        print_sections(scoreboard(host))
        if host.show.prizes_taken:
            print_sections(winners(host))
        if self.is_news("lists", host.saved_lists):
            for outcome in host.saved_lists:
                print_line(str(outcome))
        if host.room.is_over and has_debrief(host.show):
            print_line(
                _('Type "debrief" to show the room how it decided, or "report" to open the report.')
            )
        if host.show.prizes_taken:
            print_line(_("The show is over."))
        elif host.room.step is Step.ENDED:
            print_line(_('The show is over. Type "quit", or "next" for another game.'))
        elif host.room.everybody_plays or host.show.plan.teams:
            print_line(_('Type "scores" to show the room, "next" for another game, or "finale".'))
        else:
            how = _('Type "scores" to show the room, "next" for {name}, or "next NAME".')
            print_line(how.format(name=translated_name(host.show.next_name)))

    def _print_debrief(self) -> None:
        host = self._host
        while host.debrief_work.draft.progress < 1:
            self._step_window()
            threading.Event().wait(1 / 100)
        if slide := host.debrief_slide:
            print_sections([slide_as_text(slide)])
        print_line(_('Type "debrief" for the next slide.'))

    def _print_chooser(self) -> None:
        if dialog := self._dialogs.of_the_step():
            print_line(joined(dialog.figure, *dialog.lines))
        print_line(_('To give them the best prize that is left, type "dealer".'))

    def _ask_banker(self) -> None:
        dialog = self._dialogs.offer()
        print_line(" ".join((f"{dialog.title}: {dialog.figure}.", *dialog.lines)))
        answers = [
            f'"{_(command.word)}"'
            for command in host_commands(self._host)
            if command.is_offered
            and command.is_choice
            and not command.needs_console
            and command.word not in ("continue", "accept" if self._host.draft else "")
        ]
        if self._host.draft:
            answers.append(_("another amount"))
        if self._host.draft and not self._host.room.everybody_plays:
            answers += [_('"gift NAME"'), _('"gift NAME = VALUE"')]
        print_line(_("Type {answers}.", answers=listed(answers, "or")))

    def _ask_players(self) -> None:
        host, room = self._host, self._host.room
        dialog = self._dialogs.of_the_step()
        if room.step is Step.LOBBY:
            print_line(_('Type "start" when everybody has joined.'))
        elif dialog and room.are_answers_open:
            _print_dialog(dialog)
            if not room.runs_itself:
                print_line(_('Type "close" to close the answers.'))
        elif dialog and room.question:
            if room.step is Step.ASKING:
                print_line(" ".join((f"{dialog.title}:", *dialog.lines, dialog.figure)))
            print_line(_('Type "right" or "wrong".'))
        elif room.step is Step.ANSWER:
            if not room.runs_itself:
                print_line(_("Press Enter to go on."))
        else:
            if room.takes_turns:
                print_line(_("Turn: {team}", team=room.whose_turn))
            shown = presenter_for(host.table).present(Moment(host.view, is_players_turn=True))
            print_line(" ".join([*shown.status, shown.question]))
            if room.everybody_plays and room.whose_turn:
                how = _('It is the pick of {name}. To pick for them, type a case or "dealer".')
                print_line(how.format(name=room.whose_turn))


def _print_dialog(dialog: Dialog) -> None:
    print_line(dialog.title)
    for line in filter(None, (dialog.figure, *dialog.lines)):
        print_line(f"  {line}")


def print_reply(reply: Reply | None) -> None:
    """Prints a command's reply, unless it is the scoreboard, which is printed anyway."""
    if reply and reply.sentence:
        print_line(reply.sentence)
    elif reply and not reply.is_on_screen:
        print_sections(reply.sections)
