"""Playing and replaying in plain mode."""

from collections.abc import Callable, Mapping

from engine.core.game import HELPS, Command
from engine.core.table import Table
from engine.errors import IllegalMove
from engine.words.text import listed
from frontends.plain.lines import ask, say

Helpers = Mapping[str, Callable[[], None]]
"""Further words that may be typed in place of an answer, and what each does."""


def watch_plain(table: Table, bot: Callable[[], Command]) -> None:
    _introduce(table)
    table.subscribe(lambda update: say(update.sentence))
    while table.turn is not None:
        table.play(bot())


def play_plain(table: Table, helpers: Helpers) -> None:
    """Until the game ends or the player quits."""
    _introduce(table)
    say('Type "quit" to save and stop, or "help" for the answers that you can give.')
    table.subscribe(lambda update: say(update.sentence))
    while table.turn is not None:
        command = table.game.wrap_up(table.view) or _ask_for_move(table, helpers)
        if command is None:
            return
        table.play(command)


def replay_plain(table: Table) -> None:
    _introduce(table)
    for update in table.updates():
        say(update.sentence)
    if table.turn is not None:
        say("The game was left here, unfinished.")


def _introduce(table: Table) -> None:
    rules = table.header.rules
    say(f"{rules.name}: {table.game.describe(rules)}.")


def _ask_for_move(table: Table, helpers: Helpers) -> Command | None:
    game, view = table.game, table.view
    for line in game.status(view):
        say(line)
    while (answer := ask(game.ask(view))) is not None:
        if answer.lower() in HELPS:
            words = [*map(game.spell, game.legal_moves(view)), *helpers, "quit"]
            say(f"Type {listed(words, 'or')}.")
            continue
        if helper := helpers.get(answer.lower()):
            helper()
            continue
        try:
            command = game.parse(view, answer)
            game.decide(table.state, command)
        except IllegalMove as refusal:
            say(str(refusal))
        else:
            return command
    return None
