"""Draws Deal or No Deal."""

from engine.words.text import joined
from engine.words.translation import _
from frontends.scene.briefcases.picture import Outcome, Picture
from frontends.scene.screens.game import GameScreen
from frontends.scene.toolkit.box import Box
from frontends.scene.toolkit.pages import Section
from frontends.terminal.briefcases.cases import draw_board_prize, draw_closed_case, draw_open_case
from frontends.terminal.briefcases.layout import Layout, lay_out
from frontends.terminal.briefcases.offer_panel import draw_panels
from frontends.terminal.screens.page import draw_lines, typesetter
from frontends.terminal.toolkit import dialogs, widgets
from frontends.terminal.toolkit.canvas import Canvas, width_of

_COLOURS = {
    Outcome.NEUTRAL: "strong",
    Outcome.GOOD: "good",
    Outcome.BAD: "bad",
    Outcome.BIG_LOSS: "big-loss",
}


def has_room(picture: Picture, width: int, height: int) -> Layout | None:
    longest = max(width_of(prize.name) for prize in picture.board)
    return lay_out(width, height, len(picture.board), longest)


def paint(canvas: Canvas, screen: GameScreen) -> None:
    picture: Picture = screen.presentation.picture
    layout, dialog = has_room(picture, canvas.box.width, canvas.box.height), screen.dialog
    assert layout is not None
    own = _("Your case: {case}") if screen.playing else _("Own case: {case}")
    own = joined(*(own.format(case=c.label) for c in picture.cases if c.own and c.label))
    heading = joined(screen.presentation.heading, own, between=" · ")
    widgets.draw_title_bar(canvas, screen.title, heading)
    for prize, box in zip(picture.board, layout.board, strict=True):
        draw_board_prize(canvas, box, prize)
    _draw_cases(canvas, layout, screen, picture)
    if headline := picture.headline:
        canvas.centre(
            layout.headline, layout.headline.y, f" {headline} ", _COLOURS[picture.outcome]
        )
    widgets.draw_prompt(canvas, layout.prompt, screen, picture.instruction)
    draw_panels(canvas, layout.panels, screen, picture.offers)
    if picture.ringing or (dialog and not dialog.is_low):
        canvas.fill(layout.floor)
    if picture.ringing:
        _draw_phone(canvas, layout.floor, picture.progress)
    elif dialog and dialog.is_low:
        top = layout.headline.y + bool(screen.notice) if screen.playing else layout.panels.y
        below = Box(layout.panels.x, top, layout.panels.width, layout.panels.bottom - top)
        canvas.fill(below)
        dialogs.draw_dialog(canvas, below, dialog, screen)
    elif dialog:
        if advice := screen.advice:
            _draw_advice(canvas, layout, advice)
        dialogs.draw_dialog(canvas, layout.floor, dialog, screen)


def _draw_cases(canvas: Canvas, layout: Layout, screen: GameScreen, picture: Picture) -> None:
    pickable = {button.id for button in screen.buttons()}
    for case, box in zip(picture.cases, layout.cases, strict=True):
        name = str(case.number)
        lit = case.number == picture.opening or (name == screen.focus and name in pickable)
        if case.prize:
            draw_open_case(canvas, box, case, case.prize, picture)
        else:
            draw_closed_case(canvas, box, case, lit)
        if name in pickable:
            canvas.boxes[name] = box


def _draw_advice(canvas: Canvas, layout: Layout, advice: Section) -> None:
    """Over the log book, and over the rows above it too if it needs them."""
    lines = typesetter(layout.panels.width - 2).section(advice)
    top = max(layout.headline.y, min(layout.panels.y, layout.panels.bottom - 1 - len(lines)))
    box = Box(layout.panels.x, top, layout.panels.width, layout.panels.bottom - top)
    canvas.fill(box)
    draw_lines(canvas, widgets.draw_heading(canvas, box, advice.heading), lines)


def _draw_phone(canvas: Canvas, floor: Box, progress: float) -> None:
    box = floor.centred(32, 5)
    dialogs.draw_frame(canvas, box, _("The banker").upper(), "bad")
    waves = int(progress * 8) % 4
    canvas.centre(
        box, box.y + 2, f"{'(' * waves:>3}  {_('Ring, ring!')}  {')' * waves:<3}", "dialog,strong"
    )
