"""Every sound, as a few notes of simple waves."""

from array import array
from math import exp, pi, sin
from typing import NamedTuple

RATE = 22_050
_TABLE_SIZE = 1024


class Note(NamedTuple):
    start: float
    pitch: float
    """The pitch, in semitones from the A above middle C."""
    seconds: float
    loudness: float = 0.3
    slide: float = 0.0
    """How many semitones it moves while it lasts."""
    voice: str = "bell"


def _arpeggio(
    pitches: tuple[int, ...], gap: float, seconds: float, voice: str = "bell"
) -> list[Note]:
    return [
        Note(gap * place, pitch, seconds, 0.22, voice=voice) for place, pitch in enumerate(pitches)
    ]


_HARMONICS = {"bell": (1, 0.3, 0.0, 0.12), "brass": (1, 0.6, 0.45, 0.3, 0.2), "drum": (1, 0.25)}
SOUNDS: dict[str, list[Note]] = {
    "pick": _arpeggio((3, 10), 0.07, 0.25),
    "suspense": [Note(start, -31, 0.18, 0.7, -5, "drum") for start in (0, 0.16, 0.45, 0.61)],
    "good": _arpeggio((7, 10, 15), 0.07, 0.4),
    "bad": _arpeggio((-2, -6), 0.16, 0.4, "brass"),
    "big loss": [
        Note(0, -29, 1.0, 0.6, -9, "drum"),
        Note(0, -15, 1.0, 0.2, -2, "brass"),
        Note(0, -9, 1.0, 0.2, -2, "brass"),
    ],
    "flick": [Note(0, 12, 0.06, 0.2, -14, "drum")],
    "ring": [
        Note(burst + 0.04 * tap, 19 + 4 * (tap % 2), 0.09, 0.16)
        for burst in (0, 0.8)
        for tap in range(14)
    ],
    "offer": [
        *_arpeggio((-2, 0, 2, 3, 5, 7, 9), 0.09, 0.1),
        Note(0.68, 10, 0.6),
        Note(0.68, 14, 0.6, 0.2),
    ],
    "deal": [Note(0, pitch, 0.8, 0.18, voice="brass") for pitch in (-9, -2, 3, 7)],
    "no deal": [Note(0, -24, 0.35, 0.7, -8, "drum"), Note(0, -14, 0.25, 0.2, voice="brass")],
    "end": _arpeggio((3, -2, 3), 0.2, 0.6),
    "fanfare": [
        *_arpeggio((-2, 3, 7, 10, 7), 0.14, 0.25, "brass"),
        *(Note(0.74, pitch, 1.3, 0.17, voice="brass") for pitch in (3, 7, 10, 15)),
    ],
}


def synthesise(score: list[Note]) -> bytes:
    """Renders notes as 16-bit mono samples."""
    mixed = [0.0] * (int(max(note.start + note.seconds for note in score) * RATE) + 2)
    waves = {voice: _wave(voice) for voice in {note.voice for note in score}}
    for note in score:
        wave, count, first = waves[note.voice], int(note.seconds * RATE), int(note.start * RATE)
        step, bend = (
            440 * 2 ** (note.pitch / 12) * _TABLE_SIZE / RATE,
            2 ** (note.slide / 12 / count),
        )
        phase, level, decay = 0.0, note.loudness, exp(-5.5 / count)
        for place in range(count):
            # Rising over the first few samples avoids a click.
            mixed[first + place] += wave[int(phase) % _TABLE_SIZE] * (
                level if place > 60 else level * place / 60
            )
            phase, step, level = phase + step, step * bend, level * decay
    gain = 24_000 / max(1.0, max(mixed), -min(mixed))
    return array("h", [int(gain * sample) for sample in mixed]).tobytes()


def _wave(voice: str) -> list[float]:
    parts = list(enumerate(_HARMONICS[voice], 1))
    return [
        sum(level * sin(2 * pi * n * place / _TABLE_SIZE) for n, level in parts)
        for place in range(_TABLE_SIZE)
    ]
