"""From a game's name, or the path of a TOML file, to a game that is ready to start."""

import pkgutil
import warnings
from collections.abc import Iterator, Mapping
from functools import cache
from os import PathLike, fspath
from pathlib import Path
from typing import Any

from engine.core.game import AnyGame, PackagedRules
from engine.core.header import Setup
from engine.core.rule_table import RuleTable
from engine.errors import BadFile, BadRequest, BadRules, BrokenPlugin
from engine.plugins.entry_points import PluginWarning, warn_of_plugin
from engine.plugins.games import installed_games
from engine.store.files import read_text
from engine.store.rules.toml_files import MAX_RULES_BYTES, line_of, parse_toml
from engine.words.language import in_english
from engine.words.text import listed, quoted, suggestion
from engine.words.translation import _

DEFAULT_GAME = "classic"


def find_setup(game: str | PathLike[str], banker: object = None) -> Setup:
    """Finds a game by its name or its file. `banker` is anything that `with_banker` takes."""
    if banker is not None:
        from engine.store.rules.bankers import with_banker  # most games start without it

        return with_banker(find_setup(game), banker)
    name = fspath(game).strip().lower()
    if isinstance(game, str):
        for plugin in installed_games():
            if name in plugin.presets:
                return _preset(plugin, name)
    path = Path(game)
    if path.suffix or len(path.parts) > 1 or _exists(path):
        return read_setup(path)
    names = [setup.name for setup in presets()]
    unknown = _("There is no game called {name}.", name=quoted(fspath(game)))
    choices = _("Give {names}, or the path of a TOML file.", names=listed(names, "or"))
    raise BadRequest(f"{unknown}{suggestion(name, names)} {choices}")


def presets() -> Iterator[Setup]:
    """Every game that can be played by name. Where two plugins claim a name, the first has it."""
    seen: set[str] = set()
    for plugin in installed_games():
        for name in seen.intersection(plugin.presets):
            message = (
                f'The game "{name}" of the plugin "{plugin.name}" was left out: the name is taken.'
            )
            warnings.warn(message, PluginWarning, stacklevel=2)
        try:
            setups = [_preset(plugin, name) for name in plugin.presets if name not in seen]
            for setup in setups:
                plugin.describe(setup.rules)  # or it would stop every list of games
        except Exception as error:  # someone else's code can fail in any way
            warn_of_plugin(
                plugin.name, error.cause if isinstance(error, BrokenPlugin) else str(error)
            )
            continue
        seen.update(plugin.presets)
        yield from setups


def read_setup(path: Path) -> Setup:
    return setup_from_text(path, read_text(path, MAX_RULES_BYTES))


def setup_from_text(path: Path, text: str) -> Setup:
    table = parse_toml(path, text)
    if not any(key.strip().lower() == "name" for key in table):
        table["name"] = path.stem[:80]
    try:
        game = _plugin_for(table)
        rest = {key: value for key, value in table.items() if key.strip().lower() != "plugin"}
        rules = _read_rules(game, rest)
    except BadRules as error:
        raise BadFile(path, str(error), line_of(error.key, text)) from None
    return Setup(rules.name, game, rules)


def _read_rules(game: AnyGame, table: Mapping[str, object]) -> Any:
    """Reads a game's rules.

    Any words that are made up for them are English, as the log saves them.
    """
    try:
        with in_english():
            return game.read_rules(RuleTable(table))
    except BadRules:
        game.read_rules(RuleTable(table))  # to raise the same fault in the user's language
        raise


def _plugin_for(table: Mapping[str, object]) -> AnyGame:
    """The plugin that a file names, or else the one whose keys it has most of."""
    games = {game.name: game for game in installed_games()}
    if (named := RuleTable(table).get("plugin")).given:
        return games[named.choice(games)]
    keys = {key.strip().lower() for key in table} - {"name"}  # which every file has
    return max(games.values(), key=lambda game: len(keys.intersection(game.rule_keys)))


def _exists(path: Path) -> bool:
    try:
        return path.is_file()
    except OSError:
        return False


@cache
def _packaged_table(source: PackagedRules) -> Mapping[str, object]:
    data = pkgutil.get_data(source.package, source.path) or b""
    return parse_toml(Path(source.path), data.decode())


def _preset(game: AnyGame, name: str) -> Setup:
    source = game.presets[name]
    table = _packaged_table(source) if isinstance(source, PackagedRules) else source
    return Setup(name, game, _read_rules(game, table))
