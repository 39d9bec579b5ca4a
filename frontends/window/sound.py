"""Playing the sound that goes with each moment, if there is anything to play it on."""

from functools import cache

import pygame

from frontends.screens.toolkit.screen import Sound
from frontends.window.synth import RATE, SOUNDS, synthesise
from frontends.window.system_messages import without_system_messages


class Speaker:
    def __init__(self) -> None:
        self._latest: Sound | None = None
        self._unready = list(SOUNDS)
        try:
            # SDL converts to whatever the device needs, as no change of format is allowed.
            with without_system_messages():
                pygame.mixer.init(RATE, -16, 1, 512, allowedchanges=0)
        except (pygame.error, NotImplementedError):
            self._unready = []
            self.works = False
        else:
            self.works = True

    def prepare_one(self) -> None:
        """Makes one sound ahead of time.

        It is called when nothing moves, so it never costs a frame.
        """
        if self._unready:
            _sound(self._unready.pop(0))

    def update(self, sound: Sound | None, *, muted: bool) -> None:
        before, self._latest = self._latest, sound
        if sound == before or not self.works:
            return
        if muted or (before and before.name in ("ring", "suspense")):
            pygame.mixer.stop()
        if sound and not muted:
            _sound(sound.name).play()


@cache
def _sound(name: str) -> pygame.mixer.Sound:
    return pygame.mixer.Sound(buffer=synthesise(SOUNDS[name]))
