"""Dialogs, and the confetti for one that has earned it."""

from math import sin
from random import Random

import pygame
from pygame import Rect

from engine.amounts.formatting import format_amount
from engine.words.translation import _
from frontends.screens.any_game.game import GameScreen
from frontends.screens.presenting.presentation import Dialog
from frontends.window.toolkit import typeface, widgets
from frontends.window.toolkit.palette import BAD, CYAN, DUSK, GOLD, GOOD, MIST, RED, WHITE
from frontends.window.toolkit.pen import Pen

_COUNTING_SECONDS = 0.7
_CONFETTI_SECONDS = 5.0
_LONG_LINE = 100
_RANDOM = Random(0)
_CONFETTI = [tuple(_RANDOM.random() for _ in range(4)) for _ in range(160)]


def is_wordy(dialog: Dialog) -> bool:
    """Whether it would be too small to read in a low area, as a long question would."""
    return max(map(len, (dialog.figure, *dialog.lines))) > _LONG_LINE


def share_counted(pen: Pen, dialog: Dialog, screen: GameScreen) -> float:
    """How far the dialog's figure has counted up, from 0 to 1."""
    return pen.progress(screen.playhead.age, _COUNTING_SECONDS) if dialog.counts_to else 1.0


def draw_dialog(pen: Pen, area: Rect, dialog: Dialog, screen: GameScreen) -> None:
    """Centres a dialog in the area, and makes it smaller if the area is low."""
    choices, age = screen.dialog_choices(), screen.playhead.age
    is_low = area.h < pen(220)
    title, figure, text, controls, margins = (
        (24, 58, 22, 52, 20) if is_low else (30, 104, 30, 76, 40)
    )
    width = min(area.w, pen(max(900 if is_wordy(dialog) else 600, 190 * len(choices))))
    rows = [
        len(typeface.wrapped(line, pen(20), width - pen(48))) if len(line) > _LONG_LINE else 1
        for line in dialog.lines
    ]
    heights = title, figure, text * sum(rows), controls if choices else 0, margins
    scale = min(1.0, area.h / pen(sum(heights)))
    title, figure, text, controls, margins = (pen(height * scale) for height in heights)
    box = Rect(0, 0, width, title + figure + text + controls + margins)
    box.center = area.center
    if dialog.celebrate:
        draw_confetti(pen, age)
    pen.panel(box, GOLD, radius=20, line=2)
    row = Rect(box.x + pen(24), box.y + margins // 2, box.w - pen(48), title)
    pen.text(dialog.title.upper(), row, 22, MIST, bold=True)
    counted = share_counted(pen, dialog, screen)
    shown = dialog.figure
    if dialog.counts_to and counted < 1:
        goal, currency = dialog.counts_to
        cents = round(goal * (1 - (1 - counted) ** 3), -2 if goal > 1000 else 0)
        shown = format_amount(min(cents, goal), currency)
    pen.text(
        shown,
        Rect(row.x, row.bottom, row.w, figure),
        (50 if is_low else 84) * scale,
        GOLD,
        bold=True,
    )
    for number, line in enumerate(dialog.lines if counted == 1 else ()):
        height = text // sum(rows)
        top = row.bottom + figure + sum(rows[:number]) * height
        pen.text(line, Rect(row.x, top, row.w, rows[number] * height), 20)
    buttons = Rect(row.x, row.bottom + figure + text + controls // 6, row.w, controls * 5 // 6)
    if screen.buttons():
        widgets.draw_buttons(pen, buttons, choices, screen.focus, 28 * scale**0.5)


def draw_confetti(pen: Pen, age: float) -> None:
    if pen.progress(age, _CONFETTI_SECONDS) == 1:
        return
    for number, (across, delay, speed, spin) in enumerate(_CONFETTI):
        fall = (age - 2 * delay) * (0.36 + 0.3 * speed)
        if 0 < fall < 1:
            x, y = across * pen.area.w + pen(30) * sin(3 * age + 9 * spin), fall * pen.area.h
            wide, lean = pen(7) * sin(age * (5 + 6 * spin)), pen(4) * sin(2 * age + number)
            corners = [
                (x - wide, y - pen(4) - lean),
                (x + wide, y - pen(4) + lean),
                (x + wide, y + pen(4) + lean),
                (x - wide, y + pen(4) - lean),
            ]
            colour = (GOLD, WHITE, CYAN, GOLD, RED, GOOD)[number % 6]
            pygame.draw.polygon(pen.surface, colour, corners)
            pygame.draw.aalines(pen.surface, colour, True, corners)


def draw_alert(pen: Pen, message: str, *, is_error: bool) -> None:
    box = Rect(0, 0, pen(640), pen(250))
    box.center = pen.area.center
    pen.panel(box, BAD if is_error else CYAN, radius=18, line=3)
    pen.text(message, box.inflate(-pen(60), -pen(90)).move(0, -pen(16)), 22)
    pen.text(
        _("Click, or press any key"), Rect(box.x, box.bottom - pen(48), box.w, pen(30)), 16, DUSK
    )
