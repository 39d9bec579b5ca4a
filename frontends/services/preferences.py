"""The settings that are remembered, as an application holds them."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar

import attrs

from engine.store.settings import load_settings, save_settings
from sims.review.tastes import OwnTaste

_taste_from_flags = ContextVar[OwnTaste | None]("taste from flags", default=None)


class Preferences:
    def __init__(self) -> None:
        self.now = load_settings()
        if taste := _taste_from_flags.get():
            self.now = attrs.evolve(self.now, risk=taste.risk, wealth=taste.wealth)

    def change(self, **changes: object) -> None:
        """Changes some settings. They take effect even if they cannot be saved."""
        self.now = attrs.evolve(self.now, **changes)  # type: ignore[arg-type]
        save_settings(**changes)


def taste_in_use() -> OwnTaste:
    """The taste that this command was given, or else the one that is remembered."""
    settings = Preferences().now
    return OwnTaste(settings.risk, settings.wealth)


@contextmanager
def using_taste(taste: OwnTaste) -> Iterator[None]:
    """Puts a taste in place of the remembered one, without saving it."""
    before = _taste_from_flags.set(taste)
    try:
        yield
    finally:
        _taste_from_flags.reset(before)
