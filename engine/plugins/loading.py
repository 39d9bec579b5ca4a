"""Loading a bot, a banker or a frontend that the user has named."""

import sys
from collections.abc import Iterable
from contextlib import redirect_stdout
from functools import lru_cache
from importlib.metadata import EntryPoint
from pathlib import Path
from types import ModuleType
from typing import Any

from attrs import frozen

from engine.errors import BadFile, BadRequest, BrokenPlugin
from engine.plugins.entry_points import find_installed, installed
from engine.plugins.error_location import describe_error, in_package, last_place
from engine.words.text import listed, quoted, suggestion


@frozen
class Script:
    """A name in a user's Python file. The text is kept, as a worker may not have the file."""

    path: Path
    name: str
    source: str

    @property
    def module_name(self) -> str:
        return f"dealhouse_script_{self.path.stem}"

    def load(self, *, is_called: bool = True) -> Any:
        """Runs the script and returns the named object.

        It must be callable if `is_called` is true.
        """
        return _run(self, is_called)


def entry_called(name: str, role: str, other_forms: Iterable[str] = ()) -> EntryPoint:
    """Finds an installed plugin.

    `role` is "bot", "banker" or "frontend". `other_forms` are listed if none is found.
    """
    if entry := find_installed(group := f"dealhouse.{role}s", name):
        return entry
    known = [*dict.fromkeys(entry.name for entry in installed(group)), *other_forms]
    hint = suggestion(name, (form.partition(":")[0].rstrip("[") for form in known))
    raise BadRequest(f"There is no {role} called {quoted(name)}.{hint} Give {listed(known, 'or')}.")


def load_entry(entry: EntryPoint) -> Any:
    try:
        with redirect_stdout(sys.stderr):
            return entry.load()
    except (Exception, SystemExit) as error:  # someone else's code can fail in any way
        raise BrokenPlugin(entry.name, describe_error(error, in_package(entry.module))) from None


@lru_cache(maxsize=64)
def _run(script: Script, is_called: bool) -> Any:
    path, name = script.path, script.name
    module = ModuleType(script.module_name)
    module.__file__ = str(path)
    sys.modules[module.__name__] = module  # dataclasses look a class's module up there
    if (folder := str(path.resolve().parent)) not in sys.path:
        sys.path.append(folder)  # so that it can import its neighbours
    try:
        with redirect_stdout(sys.stderr):
            exec(compile(script.source, path, "exec"), vars(module))
    except (Exception, SystemExit) as error:
        place = last_place(error, lambda frame: frame.f_code.co_filename == str(path))
        line = error.lineno if isinstance(error, SyntaxError) else place and place[1]
        raise BadFile(path, f"{type(error).__name__}: {error}", line) from None
    if (found := getattr(module, name, None)) is None or (is_called and not callable(found)):
        hint = suggestion(name, (key for key, value in vars(module).items() if callable(value)))
        raise BadFile(path, f"has no function or class called {quoted(name)}.{hint}")
    return found
