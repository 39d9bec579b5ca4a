"""The host's commands where one plays at a time: marking spoken answers, and the twists."""

from engine.show import commands as do
from engine.show.events import Step
from engine.words.translation import N_, _
from frontends.show.commands.row import HostCommand, TextWanted
from frontends.show.host import Host
from frontends.show.presenters import BankersMove


def stage_commands(host: Host, seen: int | None) -> list[HostCommand]:
    def of_the_game(move: BankersMove) -> HostCommand:
        return HostCommand(
            move.word,
            move.key,
            move.label,
            move.about,
            lambda _text: host.play_as_banker(move.command, seen),
            is_offered=move.command is not None and not host.room.is_between_games,
            is_choice=True,
            is_also_a_players_word=True,
            keeps_its_key=move.keeps_its_key,
        )

    is_asked = host.room.question is not None and not host.is_bankers_turn
    waits = host.pacer.waits_for_host
    how_to_give = _('Type its name, such as "a day off". To give it a value, add "= 50".')
    return [
        HostCommand(
            N_("right"),
            "y",
            _("Right"),
            _("Mark the answer right."),
            host.playing(do.MarkAnswer(True, waits), seen),
            is_offered=is_asked,
            is_choice=True,
            tone="yes",
        ),
        HostCommand(
            N_("wrong"),
            "x",
            _("Wrong"),
            _("Mark the answer wrong."),
            host.playing(do.MarkAnswer(False, waits), seen),
            is_offered=is_asked,
            is_choice=True,
            tone="no",
        ),
        HostCommand(
            N_("show"),
            "a",
            _("Show the answer"),
            _("Show the room the right answer, and mark it afterwards."),
            host.playing(do.ShowAnswer(), seen),
            is_offered=is_asked and host.room.step is Step.ASKING,
            keeps_its_key=False,
        ),
        HostCommand(
            N_("gift"),
            "g",
            _("Add a gift"),
            _("Add a gift to your offer."),
            host.set_gift,
            is_offered=host.draft is not None,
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
            is_offered=host.early_offer is not None,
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
