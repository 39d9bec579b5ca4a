"""Playing the sound that goes with each moment, if there is anything to play it on."""

from functools import cache

import pygame

from frontends.scene.screens.game import GameScreen
from frontends.scene.toolkit.screen import Screen
from frontends.window.synth import RATE, SOUNDS, synthesise
from frontends.window.system_messages import without_system_messages


class Speaker:
    def __init__(self) -> None:
        self._place: tuple[int, int] | None = None
        self._cue: str | None = None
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
        """Called when nothing is moving, so that making a sound never costs a frame."""
        if self._unready:
            _sound(self._unready.pop(0))

    def follow(self, screen: Screen, *, muted: bool) -> None:
        place, cue = None, None
        if isinstance(screen, GameScreen):
            place, cue = (id(screen), screen.playhead.index), screen.staging.cue(screen.moment)
        if (place, cue) == (self._place, self._cue) or not self.works:
            return
        was_suspense = self._cue in ("ring", "suspense")
        self._place, self._cue = place, cue
        if was_suspense or muted:
            pygame.mixer.stop()
        if cue and not muted:
            _sound(cue.partition(":")[0]).play()


@cache
def _sound(name: str) -> pygame.mixer.Sound:
    return pygame.mixer.Sound(buffer=synthesise(SOUNDS[name]))
