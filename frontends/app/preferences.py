"""The settings that are remembered: the window's, and the person's taste for risk."""

from engine.store.settings import load_settings, save_settings
from sims.review.tastes import OwnTaste


class Preferences:
    def __init__(self) -> None:
        settings = load_settings()
        self.muted = settings.muted
        self.reduced_motion = settings.reduced_motion
        self.full_screen = settings.full_screen

    def toggle(self, name: str) -> None:
        """It takes effect even if it cannot be saved."""
        setattr(self, name, not getattr(self, name))
        save_settings(**{name: getattr(self, name)})


def remembered_taste() -> OwnTaste:
    settings = load_settings()
    return OwnTaste(settings.risk, settings.wealth)
