"""Finding what is installed. Our own parts register through the same groups as anyone's."""

import warnings
from collections.abc import Iterator
from functools import cache
from importlib.metadata import EntryPoint, distribution, entry_points

from engine.words.translation import _


class PluginWarning(UserWarning):
    """An installed plugin could not be used. Everything else still works."""


def installed(group: str) -> Iterator[EntryPoint]:
    """The entry points of a group. Ours come first, as searching every package is slow."""
    yield from _entries_of(group, "dealhouse")
    yield from (entry for entry in _entries_of(group, None) if not is_ours(entry))


def find_installed(group: str, name: str) -> EntryPoint | None:
    """Finds an entry point by name.

    Letter case matters only where two names differ in nothing else.
    """
    exact = (entry for entry in installed(group) if entry.name == name)
    loose = (entry for entry in installed(group) if entry.name.lower() == name.strip().lower())
    return next(exact, None) or next(loose, None)


def is_ours(entry: EntryPoint) -> bool:
    return entry in _entries_of(entry.group, "dealhouse")


def warn_of_plugin(name: str, cause: str) -> None:
    message = _('The plugin "{name}" is broken and was left out: {cause}', name=name, cause=cause)
    warnings.warn(message, PluginWarning, stacklevel=2)


@cache
def _entries_of(group: str, package: str | None) -> list[EntryPoint]:
    found = distribution(package).entry_points if package else entry_points()
    return sorted(found.select(group=group), key=lambda entry: entry.name)
