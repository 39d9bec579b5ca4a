"""The settings that are remembered, as an application holds them."""

import attrs

from engine.store.settings import load_settings, save_settings
from sims.review.tastes import OwnTaste


class Preferences:
    def __init__(self) -> None:
        self.now = load_settings()

    def change(self, **changes: object) -> None:
        """It takes effect even if it cannot be saved."""
        self.now = attrs.evolve(self.now, **changes)  # type: ignore[arg-type]
        save_settings(**changes)


def remembered_taste() -> OwnTaste:
    settings = load_settings()
    return OwnTaste(settings.risk, settings.wealth)
