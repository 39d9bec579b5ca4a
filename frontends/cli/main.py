"""The command group, and the one place where errors become messages and exit statuses."""

import warnings
from importlib import import_module
from keyword import iskeyword
from typing import Any

import click

from engine.errors import BadRequest, DealhouseError
from engine.words.language import in_english
from engine.words.translation import _
from frontends.cli import options
from frontends.printing.text import print_message

GROUPS = {
    "Playing": (
        "play",
        "daily",
        "resume",
        "replay",
        "review",
        "whatif",
        "history",
        "taste",
        "games",
    ),
    "Hosting": ("lesson", "host", "questions", "report", "shows", "new"),
    "Studying": (
        "advise",
        "solve",
        "bots",
        "cards",
        "shuffles",
        "import",
        "export",
        "fit",
        "verify",
    ),
    "Your shell": ("completion",),
}
COMMANDS = tuple(name for names in GROUPS.values() for name in names)


class _Commands(click.Group):
    """Imports only the command that is run, so that a game starts quickly."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in COMMANDS:
            return None
        module = f"{cmd_name}_" if iskeyword(cmd_name) else cmd_name
        command: click.Command = import_module(f"frontends.cli.commands.{module}").command
        return command

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        column = max(map(len, COMMANDS))
        for heading, names in GROUPS.items():
            commands = filter(None, (self.get_command(ctx, name) for name in names))
            room = formatter.width - column - 6
            rows = [(f"{one.name:{column}}", one.get_short_help_str(room)) for one in commands]
            with formatter.section(heading):
                formatter.write_dl(rows)

    def invoke(self, ctx: click.Context) -> Any:
        with warnings.catch_warnings(), in_english():  # until a command chooses otherwise
            warnings.showwarning = _show_warning
            try:
                return super().invoke(ctx)
            except DealhouseError as error:
                print_message(_("Error: {message}", message=error))
                ctx.exit(2 if isinstance(error, BadRequest) else 1)
            except KeyboardInterrupt:
                ctx.exit(130)


def _show_warning(message: object, *details: object, **more: object) -> None:
    print_message(_("Warning: {message}", message=message))


@click.group(
    "dealhouse",
    cls=_Commands,
    invoke_without_command=True,
    context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100},
)
@click.version_option(package_name="dealhouse", message="dealhouse %(version)s")
@options.window
@click.option("--language", metavar="CODE", help="For the menu: en, de or nl.")
@click.pass_context
def cli(ctx: click.Context, window: bool, language: str | None) -> None:
    """Play, replay and study Deal or No Deal. With no command, open the menu."""
    if ctx.invoked_subcommand is None:
        from frontends.cli.frontend import PLAIN, Frontend
        from frontends.services.languages import set_flag

        set_flag(language)
        frontend = Frontend.chosen(window=window).or_plain()
        if frontend.name == PLAIN:
            from frontends.cli.plain_menu import show_plain_menu

            show_plain_menu(frontend)
        else:
            frontend.open_menu()
    elif window or language:
        flag = "--window" if window else "--language"
        raise BadRequest(f"Put {flag} after the command: dealhouse {ctx.invoked_subcommand} {flag}")
