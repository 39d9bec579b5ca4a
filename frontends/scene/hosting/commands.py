"""The one table of the host's commands, which every kind of console reads."""

from functools import partial

from engine.core.game import Command, Seat
from engine.core.header import LONGEST_NAME
from engine.hosting.box_sheet import write_box_sheet
from engine.show.commands import (
    MarkAnswer,
    PutAnswerAway,
    ShowFinale,
    ShowScores,
    SkipQuestion,
    ToggleFingerprint,
    ToggleMean,
)
from engine.show.state import Showing
from engine.words.translation import N_, _
from frontends.scene.hosting.host import Host
from frontends.scene.hosting.host_command import HostCommand, Reply, TextWanted
from frontends.scene.hosting.host_presenter import BankersMove
from frontends.scene.hosting.scoreboard import is_finale
from frontends.scene.toolkit.pages import Section


def host_commands(host: Host, seen: int | None = None) -> list[HostCommand]:
    """`seen` is the show's seq when the host's screen was last drawn."""
    usual = [
        *_quiz_commands(host, seen),
        *_bankers_commands(host, seen),
        *_commands_between_games(host),
        *_commands_at_any_time(host, seen),
    ]
    return host.adapt_commands(usual, seen)


def reserved_keys(host: Host) -> set[str]:
    """No move of the player's may have one, or a second tap on it would answer for the player."""
    return {one.key for one in host_commands(host) if one.keeps_its_key}


def scores_on_show(host: Host) -> Reply:
    """For the finale it saves the lists too, and says where they are."""
    sections = (*host.scoreboard(), *host.who_won_what())
    if not is_finale(host.show.room_view):
        return Reply(title=_("The room sees this too"), sections=sections, is_on_screen=True)
    saved = [str(outcome) for outcome in host.save_lists()]
    lists = Section(_("Your lists"), tuple(("", sentence) for sentence in saved))
    return Reply("\n".join(saved), _("Finale"), (lists, *sections), is_on_screen=True)


def _quiz_commands(host: Host, seen: int | None) -> list[HostCommand]:
    def mark(right: bool, _text: str) -> None:
        host.show.play(Seat.HOST, MarkAnswer(right), after=seen)

    return [
        HostCommand(
            N_("right"),
            "y",
            _("Right"),
            _("Mark the answer right."),
            partial(mark, True),
            is_offered=host.has_answer_to_mark,
            is_choice=True,
            tone="yes",
        ),
        HostCommand(
            N_("wrong"),
            "x",
            _("Wrong"),
            _("Mark the answer wrong."),
            partial(mark, False),
            is_offered=host.has_answer_to_mark,
            is_choice=True,
            tone="no",
        ),
        HostCommand(
            N_("skip"),
            "s",
            _("Skip"),
            _("Skip the question. The same team gets the next one."),
            lambda _text: host.show.play(Seat.HOST, SkipQuestion(), after=seen),
            is_offered=host.has_answer_to_mark,
            is_choice=True,
            keeps_its_key=False,
        ),
        HostCommand(
            N_("continue"),
            "space",
            _("Continue"),
            _("Go on, once the room has seen the right answer."),
            lambda _text: host.show.play(Seat.HOST, PutAnswerAway()),
            is_offered=host.is_answer_on_show,
            is_choice=True,
        ),
    ]


def _bankers_commands(host: Host, seen: int | None) -> list[HostCommand]:
    def ring(text: str) -> None:
        if text:
            host.set_offer(text)
        host.move_as_banker(host.draft, seen)

    def make(command: Command | None, _text: str) -> None:
        host.move_as_banker(command, seen)

    def of_the_game(move: BankersMove) -> HostCommand:
        return HostCommand(
            move.word,
            move.key,
            move.label,
            move.about,
            partial(make, move.command),
            is_offered=move.command is not None and not host.is_answer_on_show,
            is_choice=True,
            is_also_a_players_word=True,
            keeps_its_key=move.keeps_its_key,
        )

    has_draft = host.draft is not None and not host.is_answer_on_show
    how_to_give = _('Type its name, such as "a day off". To give it a value, add "= 50".')
    return [
        HostCommand(
            N_("ring"),
            "r",
            _("Ring the phone"),
            _("Ring the phone. The room sees your offer only then."),
            ring,
            is_offered=has_draft,
            is_choice=True,
        ),
        HostCommand(
            N_("gift"),
            "g",
            _("Add a gift"),
            _("Add a gift to your offer."),
            host.set_gift,
            is_offered=has_draft,
            is_choice=True,
            needs_console=True,
            keeps_its_key=False,
            text=TextWanted(_("What comes with the offer?"), how_to_give, 100),
        ),
        *map(of_the_game, host.presenter.other_moves(host.view)),
        HostCommand(
            N_("call"),
            "c",
            _("Call now"),
            _("Begin an offer in the middle of a round."),
            lambda _text: host.call_early(),
            is_offered=host.can_call_early,
            keeps_its_key=False,
            needs_console=True,
        ),
        HostCommand(
            N_("cancel"),
            "escape",
            _("Back"),
            _("Drop an offer that you began in the middle of a round."),
            lambda _text: host.drop_draft(),
            is_offered=host.is_calling_early,
            is_choice=True,
            needs_console=True,
        ),
    ]


def _commands_between_games(host: Host) -> list[HostCommand]:
    show, view = host.show, host.show.host_view

    def scores(_text: str) -> Reply:
        if not show.room_view.is_over:
            return Reply(sections=host.scoreboard())
        show.play(Seat.HOST, ShowScores())
        return scores_on_show(host)

    def finale(_text: str) -> Reply:
        show.play(Seat.HOST, ShowFinale())
        return scores_on_show(host)

    def next_game(name: str) -> Reply | None:
        finished = show.room_view.game
        show.next_game(name)
        change = host.presenter.change_of_board(finished)
        return Reply(change) if change else None

    label, name_wanted = _("Next game"), None
    if not (view.room.has_teams or show.plan.one_screen or show.plan.phones):
        how = _("Type a name, or just press Enter for {name}.", name=view.next_name)
        label = _("Next contestant")
        name_wanted = TextWanted(_("Who plays next?"), how, LONGEST_NAME)
    return [
        HostCommand(
            N_("scores"),
            "s",
            _("Scoreboard"),
            _("After a game, show the room the scoreboard."),
            scores,
            is_offered=view.room.is_over and not view.room.is_after_last_contestant,
            keeps_its_key=False,
            is_choice=True,
        ),
        HostCommand(
            N_("finale"),
            "f",
            _("Finale"),
            _("After the last game, show the room the winners, and save the lists."),
            finale,
            is_offered=view.room.is_over,
            is_choice=True,
        ),
        HostCommand(
            N_("next"),
            "n",
            label,
            _("After a game, start the next one."),
            next_game,
            is_offered=view.room.is_over,
            keeps_its_key=False,
            is_choice=True,
            text=name_wanted,
        ),
    ]


def _commands_at_any_time(host: Host, seen: int | None) -> list[HostCommand]:
    show, is_playing = host.show, not host.show.room_view.is_over

    def undo(_text: str) -> None:
        if host.is_calling_early:  # beginning that offer was the last thing that the host did
            host.drop_draft()
        else:
            show.undo(after=seen)

    def toggle_mean(_text: str) -> Reply:
        show.play(Seat.HOST, ToggleMean())
        if show.room_view.showing is not Showing.MEAN:
            return Reply(is_on_screen=True)
        return Reply("; ".join(host.presenter.worked_mean(host.view)), is_on_screen=True)

    def toggle_fingerprint(_text: str) -> None:
        show.play(Seat.HOST, ToggleFingerprint())

    def peek(_text: str) -> Reply:
        secrets = host.presenter.secrets(show.host_view.secrets)
        return Reply(title=_("For the host alone"), sections=(secrets,))

    def write_sheet(_text: str) -> Reply:
        boxes = host.presenter.secrets(show.host_view.secrets).rows
        path = write_box_sheet(show.log_path, show.table.header, boxes)
        return Reply(_("Open this in a browser and print it: {path}", path=path))

    return [
        HostCommand(
            N_("undo"),
            "u",
            _("Undo"),
            _("Take back the last move or mark."),
            undo,
            is_offered=is_playing,
        ),
        HostCommand(
            N_("mean"),
            "=",
            _("Mean"),
            _("Show the room the mean, worked out."),
            toggle_mean,
            is_offered=is_playing,
        ),
        HostCommand(
            N_("peek"), "l", _("Look inside"), _("Look inside the cases."), peek, needs_console=True
        ),
        HostCommand(
            N_("sheet"),
            "b",
            _("Box sheet"),
            _("Print a sheet for filling real boxes."),
            write_sheet,
            needs_console=True,
        ),
        HostCommand(
            N_("fingerprint"),
            "#",
            _("Fingerprint"),
            _("Before the first pick, show the room the proof that the layout is fixed."),
            toggle_fingerprint,
            is_offered=not is_playing or show.state.hosting.picks_made(show.room_view.game) == 0,
        ),
        HostCommand(
            N_("window"),
            "w",
            _("Window"),
            _("Open the room's window again."),
            lambda _text: host.open_window(),
            is_offered=not host.is_window_open(),
            needs_console=True,
        ),
    ]
