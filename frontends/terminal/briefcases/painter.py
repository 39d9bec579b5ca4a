"""Draws Deal or No Deal."""

from engine.games.briefcases.view import View
from frontends.scene.briefcases.picture import Tone, board_of, stage_of
from frontends.scene.screens.game import GameScreen
from frontends.scene.toolkit.box import Box
from frontends.scene.toolkit.pages import Section
from frontends.terminal.briefcases.cases import draw_board_prize, draw_closed_case, draw_open_case
from frontends.terminal.briefcases.layout import StageLayout, lay_out
from frontends.terminal.briefcases.offer_panel import draw_panels
from frontends.terminal.screens.page import draw_lines, typesetter
from frontends.terminal.toolkit import dialogs, widgets
from frontends.terminal.toolkit.canvas import Canvas, width_of

_BELOW_THE_STAGE = ("end", "call")
_TONES = {Tone.NEUTRAL: "strong", Tone.GOOD: "good", Tone.BAD: "bad", Tone.BLOW: "blow"}


def layout_for(view: View, width: int, height: int) -> StageLayout | None:
    board = board_of(view)
    return lay_out(width, height, len(board), max(width_of(rung.name) for rung in board))


def paint_stage(canvas: Canvas, screen: GameScreen) -> None:
    moment, dialog = screen.moment, screen.dialog
    stage = stage_of(moment)
    layout = layout_for(moment.view, canvas.box.width, canvas.box.height)
    assert layout is not None
    label = next((case.label for case in stage.cases if case.own), "")
    own = f" · {'Your' if screen.playing else 'Own'} case: {label}" * bool(label)
    widgets.draw_title_bar(canvas, screen.title, stage.chapter + own)
    for rung, box in zip(stage.board, layout.rungs, strict=True):
        draw_board_prize(canvas, box, rung)
    pickable = {button.id for button in screen.buttons()}
    for case, box in zip(stage.cases, layout.cases, strict=True):
        name = str(case.number)
        lit = case.number == stage.opening or (name == screen.focus and name in pickable)
        if case.prize:
            draw_open_case(canvas, box, case, case.prize, stage)
        else:
            draw_closed_case(canvas, box, case, lit)
        if name in pickable:
            canvas.boxes[name] = box
    if stage.headline:
        canvas.centre(layout.headline, layout.headline.y, f" {stage.headline} ", _TONES[stage.tone])
    widgets.draw_prompt(canvas, layout.prompt, screen, stage.instruction)
    draw_panels(canvas, layout.panels, screen, stage)
    if stage.ringing or (dialog and dialog.kind not in _BELOW_THE_STAGE):
        canvas.fill(layout.floor)
    if stage.ringing:
        _draw_phone(canvas, layout.floor, moment.progress)
    elif dialog and dialog.kind in _BELOW_THE_STAGE:
        # Below the stage, so that every case can be seen.
        top = layout.headline.y if screen.playing else layout.panels.y
        below = Box(layout.panels.x, top, layout.panels.width, layout.panels.bottom - top)
        if screen.notice:
            below = Box(below.x, top + 1, below.width, below.height - 1)
        canvas.fill(below)
        dialogs.draw_dialog(canvas, below, dialog, screen)
    elif dialog:
        if advice := screen.advice:
            _draw_advice(canvas, layout, advice)
        dialogs.draw_dialog(canvas, layout.floor, dialog, screen)


def _draw_advice(canvas: Canvas, layout: StageLayout, advice: Section) -> None:
    """Over the log book, and over the rows above it too if it needs them."""
    lines = typesetter(layout.panels.width - 2).section(advice)
    top = max(layout.headline.y, min(layout.panels.y, layout.panels.bottom - 1 - len(lines)))
    box = Box(layout.panels.x, top, layout.panels.width, layout.panels.bottom - top)
    canvas.fill(box)
    draw_lines(canvas, widgets.draw_heading(canvas, box, advice.heading), lines)


def _draw_phone(canvas: Canvas, floor: Box, progress: float) -> None:
    box = floor.centred(32, 5)
    dialogs.draw_frame(canvas, box, "THE BANKER", "bad")
    waves = int(progress * 8) % 4
    canvas.centre(
        box, box.y + 2, f"{'(' * waves:>3}  Ring, ring!  {')' * waves:<3}", "dialog,strong"
    )
