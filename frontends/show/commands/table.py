"""The one table of the host's commands, which every kind of console reads.

`seen` is the prompt that the host's screen last showed. A command that answers an earlier prompt
than the present one is refused.
"""

from functools import partial

from engine.core.header import LONGEST_NAME, translated_name
from engine.errors import IllegalMove
from engine.hosting.box_sheet import write_box_sheet
from engine.show import commands as do
from engine.show.dealer import has_answered_offer
from engine.show.events import Showing, Step
from engine.show.results import results_of
from engine.words.text import in_groups
from engine.words.translation import N_, _
from frontends.screens.toolkit.menu import Menu, numbered
from frontends.screens.toolkit.pages import Section
from frontends.screens.toolkit.screen import Navigator
from frontends.show.commands.ending import ending_commands, saved_lists
from frontends.show.commands.people import people_commands
from frontends.show.commands.row import HostCommand, Reply, TextWanted
from frontends.show.commands.stage import stage_commands
from frontends.show.console_dialogs import answer_line
from frontends.show.host import Host
from frontends.show.room_screens.scoreboard import scoreboard_sections, who_won_what


def host_commands(host: Host, seen: int | None = None) -> list[HostCommand]:
    """Every command.

    Those that do not suit this show keep their words, so a refusal can say why.
    """
    suited, unsuited = stage_commands(host, seen), people_commands(host, seen)
    if host.room.everybody_plays:
        suited, unsuited = unsuited, suited
    return [
        *_pause(host),
        *_ring(host, seen),
        *suited,
        *_about_questions(host, seen),
        *ending_commands(host),
        *_between_games(host),
        *_at_any_time(host, seen),
        *(command._replace(key="", is_offered=False) for command in unsuited),
    ]


def reserved_keys(host: Host) -> set[str]:
    """The host's keys.

    No move of the player's may have one, or a double tap would make that move.
    """
    return {one.key for one in host_commands(host) if one.keeps_its_key}


def scoreboard(host: Host) -> tuple[Section, ...]:
    return scoreboard_sections(host.room, results_of(host.show), host.presenter)


def winners(host: Host) -> tuple[Section, ...]:
    won = who_won_what(host.room, results_of(host.show), host.presenter)
    return (won,) if won.rows else ()


def scores_on_show(host: Host) -> Reply:
    sections = (*scoreboard(host), *winners(host))
    if host.room.step is not Step.ENDED:
        return Reply(title=_("The room sees this too"), sections=sections, is_on_screen=True)
    return Reply(title=_("Finale"), sections=(saved_lists(host), *sections), is_on_screen=True)


def _pause(host: Host) -> list[HostCommand]:
    def toggle(_text: str) -> Reply:
        host.play(do.SetPause(not host.room.is_paused))
        is_paused = host.room.is_paused
        if not is_paused and host.room.showing is Showing.HOW_TO_JOIN:
            host.play(do.ToggleShowing(Showing.HOW_TO_JOIN))
        sentence = (
            _('Paused. Type "pause" again to go on.') if is_paused else _("The show goes on.")
        )
        return Reply(sentence, is_on_screen=True)

    room = host.room
    return [
        HostCommand(
            N_("pause"),
            "space" if room.runs_itself else "",
            _("Go on") if room.is_paused else _("Pause"),
            _("Stop the clocks, or start them again."),
            toggle,
            is_offered=room.runs_itself and room.step is not Step.LOBBY and not room.is_over,
        )
    ]


def _ring(host: Host, seen: int | None) -> list[HostCommand]:
    def ring(text: str) -> None:
        if text:
            host.set_offer(text)
        host.play_as_banker(host.draft, seen)

    about = _("Ring the phone. The room sees your offer only then.")
    has_draft = host.draft is not None
    return [
        HostCommand(N_("ring"), "r", _("Ring the phone"), about, ring, has_draft, is_choice=True)
    ]


def _about_questions(host: Host, seen: int | None) -> list[HostCommand]:
    def tell_answer(_text: str) -> Reply:
        if (question := host.show.question) is None:
            raise IllegalMove(_("No question is waiting for a mark."))
        host.ask_for_answer()
        return Reply(answer_line(host.show.plan.questions[question]), is_on_screen=True)

    room = host.room
    is_asked = room.question is not None and not host.is_bankers_turn
    return [
        HostCommand(
            N_("skip"),
            "s",
            _("Skip"),
            _("Skip the question. Whoever was asked gets the next one."),
            host.playing(do.SkipQuestion(), seen),
            is_offered=is_asked,
            is_choice=True,
            keeps_its_key=False,
        ),
        HostCommand(
            N_("answer"),
            "v",
            _("See the answer"),
            _("See the right answer on this console. If the screen is mirrored, so does the room."),
            tell_answer,
            is_offered=room.step is Step.ASKING and is_asked and not host.sees_answer,
            needs_console=True,
            keeps_its_key=False,
        ),
        HostCommand(
            N_("continue"),
            "enter" if room.runs_itself else "space",
            _("Continue"),
            _("Go on, once the room has seen the right answer."),
            host.playing(do.GoOn(), seen),
            is_offered=room.tally is not None and not (room.step is Step.ANSWER and room.question),
            is_choice=True,
        ),
    ]


def _between_games(host: Host) -> list[HostCommand]:
    room, plan = host.room, host.show.plan

    def scores(_text: str) -> Reply:
        if not host.room.is_between_games:
            return Reply(sections=scoreboard(host))
        host.play(do.ShowScores())
        return scores_on_show(host)

    def finale(_text: str) -> Reply:
        host.play(do.EndShow())
        return scores_on_show(host)

    def next_game(name: str) -> Reply | None:
        last = host.show.game
        change = "" if last.is_dropped else host.presenter.change_of_board(host.room.game)
        host.runner.next_game(name)
        host.update()
        return Reply(change) if change else None

    is_podium_on_show = room.step is Step.ENDED and room.showing is Showing.SCORES
    label, name_wanted = _("Next game"), None
    if not (plan.teams or plan.everybody_plays):
        name = translated_name(host.show.next_name)
        how = _("Type a name, or just press Enter for {name}.", name=name)
        label = _("Next contestant")
        name_wanted = TextWanted(_("Who plays next?"), how, LONGEST_NAME)
    return [
        HostCommand(
            N_("scores"),
            "s",
            _("Scoreboard"),
            _("After a game, show the room the scoreboard."),
            scores,
            is_offered=room.step is Step.STANDINGS,
            keeps_its_key=False,
            is_choice=True,
        ),
        HostCommand(
            N_("finale"),
            "f",
            _("Finale"),
            _("End the show at any moment, show the room the winners, and save the lists."),
            finale,
            is_offered=room.step is not Step.LOBBY and not is_podium_on_show,
            is_choice=room.is_between_games,
            menu=None if room.is_between_games else partial(_ask_before_ending, host),
        ),
        HostCommand(
            N_("next"),
            "n",
            label,
            _("After a game, start the next one."),
            next_game,
            is_offered=room.is_between_games and not host.show.prizes_taken,
            keeps_its_key=False,
            is_choice=True,
            text=name_wanted,
        ),
    ]


def _ask_before_ending(host: Host, navigator: Navigator) -> Menu:
    def end() -> None:
        navigator.back()
        host.play(do.EndShow())

    about = _("No offer has been answered, so this game will count for nobody. Its marks stay.")
    if has_answered_offer(host.show):
        about = _(
            "The dealer plays this game out. Whoever has dealt keeps their deal, and whoever is "
            "still in wins the case that was set aside. This cannot be taken back."
        )
    if host.room.step is Step.ASKING:
        about += " " + _("The question that is open will not be marked.")
    items = numbered([(_("Go on playing"), "", navigator.back), (_("End the show now"), "", end)])
    return Menu(navigator, _("Finale"), lambda: items, about=about)


def _at_any_time(host: Host, seen: int | None) -> list[HostCommand]:
    room = host.room

    def undo(_text: str) -> Reply:
        was_over = host.room.step is Step.ENDED
        if host.is_calling_early:  # beginning that offer was the last thing that the host did
            host.drop_draft()
        else:
            host.play(do.Undo(), seen)
        return Reply(_("The last move is taken back.") if was_over else "", is_on_screen=True)

    def toggle_mean(_text: str) -> Reply:
        host.play(do.ToggleShowing(Showing.MEAN))
        if host.room.showing is not Showing.MEAN:
            return Reply(is_on_screen=True)
        return Reply("; ".join(host.presenter.worked_mean(host.view)), is_on_screen=True)

    def toggle_fingerprint(_text: str) -> Reply:
        host.play(do.ToggleFingerprint())
        digits = in_groups(host.room.header.fingerprint or "")
        sentence = _("Fingerprint of the layout: {digits}", digits=digits)
        return Reply(sentence if host.room.shows_fingerprint else "", is_on_screen=True)

    def peek(_text: str) -> Reply:
        secrets = host.presenter.secrets(host.show.game.state)
        return Reply(title=_("For the host alone"), sections=(secrets,))

    def write_sheet(_text: str) -> Reply:
        game = host.show.game
        boxes = host.presenter.secrets(game.state).rows
        path = write_box_sheet(host.runner.game_logs.path_of(game), game.header, boxes)
        return Reply(_("Open this in a browser and print it: {path}", path=path))

    is_playing = room.step is not Step.LOBBY and not room.is_between_games
    is_before_first_pick = not (
        host.show.hosting.picks_made(room.game) or room.question or room.tally
    )
    return [
        HostCommand(
            N_("undo"),
            "u",
            _("Undo"),
            _("Take back the last move or mark, or the start of a game."),
            undo,
            is_offered=is_playing or host.snapshot.history.why_no_undo() is None,
        ),
        HostCommand(
            N_("mean"),
            "=",
            _("Mean"),
            _("Show the room the mean, worked out."),
            toggle_mean,
            is_offered=is_playing and room.question is None and room.step is not Step.ANSWER,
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
            is_offered=room.is_between_games or is_before_first_pick,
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
