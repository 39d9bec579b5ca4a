"""Finding a bot from its SPEC, in a form that can be sent to a worker."""

import sys
from contextlib import redirect_stdout
from functools import lru_cache
from importlib.metadata import entry_points
from pathlib import Path
from types import ModuleType
from typing import Any

from attrs import frozen

from engine.core.game import AnyGame
from engine.core.header import Setup
from engine.errors import BadFile, BadRequest, DealhouseError
from engine.games.briefcases.edition import Edition
from engine.plugins.error_location import last_place
from engine.store.files import read_text
from engine.words.text import listed, quoted, suggestion
from sims.bots.built_in import NAMES, SPECS, built_in_rule
from sims.taste import Taste

GROUP = "dealhouse.bots"
_MAX_SOURCE_BYTES = 1024 * 1024


@frozen
class NamedBot:
    spec: str
    source: str | None = None
    """The text of a bot's file. It travels with the work, as a worker may not have the file."""
    given: Any = None
    """A bot that was handed over as an object."""
    alias: str | None = None

    @property
    def name(self) -> str:
        return self.alias or self.spec

    @classmethod
    def called(cls, spec: str) -> "NamedBot":
        path = _file_of(spec)
        return cls(spec, read_text(path, _MAX_SOURCE_BYTES) if path else None)

    def load(self, setup: Setup, taste: Taste) -> Any:
        if self.given is not None:
            return self.given
        if self.source is not None:
            return _from_source(self.spec, self.source)
        if self.spec.lower().partition(":")[0].strip() in NAMES:
            return _built_in(self.spec, setup, taste)
        return _from_plugin(self.spec)


def _file_of(spec: str) -> Path | None:
    file = spec if spec.lower().endswith(".py") else spec.rpartition(":")[0]
    return Path(file) if file.lower().endswith(".py") else None


def _built_in(spec: str, setup: Setup, taste: Taste) -> Any:
    if isinstance(setup.rules, Edition):
        rule: Any = built_in_rule(spec, setup.rules, taste)
        rule.on_arrays = True
        return rule
    if spec.strip().lower() != "random":
        raise BadRequest(f"The bot {quoted(spec)} plays only Deal or No Deal. Try --bot random.")
    game: AnyGame = setup.game
    return lambda view, rng: rng.choice(game.legal_moves(view))


@lru_cache(maxsize=64)
def _from_source(spec: str, source: str) -> Any:
    path = _file_of(spec)
    assert path is not None
    name = "bot" if spec.lower().endswith(".py") else spec.rpartition(":")[2]
    module = ModuleType(f"dealhouse_bot_{path.stem}")
    module.__file__ = str(path)
    sys.modules[module.__name__] = module  # dataclasses look a class's module up there
    if (folder := str(path.resolve().parent)) not in sys.path:
        sys.path.append(folder)  # so that a bot can import its neighbours
    try:
        with redirect_stdout(sys.stderr):
            exec(compile(source, path, "exec"), vars(module))
    except (Exception, SystemExit) as error:
        place = last_place(error, lambda frame: frame.f_code.co_filename == str(path))
        line = error.lineno if isinstance(error, SyntaxError) else place and place[1]
        raise BadFile(path, f"{type(error).__name__}: {error}", line) from None
    if not callable(bot := getattr(module, name, None)):
        raise BadFile(
            path, f"has no function or class called {quoted(name)}.{suggestion(name, vars(module))}"
        )
    return bot


def _from_plugin(name: str) -> Any:
    installed = entry_points(group=GROUP)
    if name not in installed.names:
        known = [*SPECS, *sorted(installed.names), "FILE.py:NAME"]
        hint = suggestion(name, [*NAMES, *installed.names])
        raise BadRequest(
            f"There is no bot called {quoted(name)}.{hint} Give {listed(known, 'or')}."
        )
    try:
        return installed[name].load()
    except (Exception, SystemExit) as error:
        raise DealhouseError(
            f"The bot {quoted(name)} is broken: {type(error).__name__}: {error}"
        ) from None
