"""Draws Deal or No Deal."""

from math import ceil

from engine.games.briefcases.view import View
from frontends.scene.focus import Box
from frontends.scene.game_screen import GameScreen
from frontends.scene.pages import Section
from frontends.scene.stage import Case, PastOffer, Rung, Stage, Tone, board_of, stage_of
from frontends.terminal import widgets
from frontends.terminal.big_type import write_big
from frontends.terminal.canvas import Canvas, clipped, width_of, wrapped
from frontends.terminal.page_painter import draw_lines, section_lines
from frontends.terminal.stage_layout import StageLayout, lay_out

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
        _draw_rung(canvas, box, rung)
    pickable = {button.id for button in screen.buttons()}
    for case, box in zip(stage.cases, layout.cases, strict=True):
        name = str(case.number)
        lit = case.number == stage.opening or (name == screen.focus and name in pickable)
        if case.prize:
            _draw_open_case(canvas, box, case, case.prize, stage)
        else:
            _draw_closed_case(canvas, box, case, lit)
        if name in pickable:
            canvas.boxes[name] = box
    if stage.headline:
        canvas.centre(layout.headline, layout.headline.y, f" {stage.headline} ", _TONES[stage.tone])
    widgets.draw_prompt(canvas, layout.prompt, screen, stage.instruction)
    _draw_panels(canvas, layout.panels, screen, stage)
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
        widgets.draw_dialog(canvas, below, dialog, screen)
    elif dialog:
        if advice := screen.advice:
            _draw_advice(canvas, layout, advice)
        widgets.draw_dialog(canvas, layout.floor, dialog, screen)


def _draw_advice(canvas: Canvas, layout: StageLayout, advice: Section) -> None:
    """Over the log book, and over the rows above it too if it needs them."""
    lines = section_lines(advice, layout.panels.width - 2)
    top = max(layout.headline.y, min(layout.panels.y, layout.panels.bottom - 1 - len(lines)))
    box = Box(layout.panels.x, top, layout.panels.width, layout.panels.bottom - top)
    canvas.fill(box)
    draw_lines(canvas, widgets.draw_heading(canvas, box, advice.heading), lines)


def _draw_rung(canvas: Canvas, box: Box, rung: Rung) -> None:
    lines = wrapped(rung.name, box.width)
    if len(lines) > box.height or (len(lines) > 1 and rung.short not in rung.name):
        lines = [_shortened(rung.short, box.width - width_of(rung.value)) + rung.value]
    style = "rung-gone" if rung.gone else "rung-high" if rung.high else "rung-low"
    if not rung.gone:
        canvas.fill(box, style)
    inside = box.inset(1) if max(map(width_of, lines), default=0) <= box.width - 2 else box
    for y, line in enumerate(lines, box.y + (box.height - len(lines)) // 2):
        canvas.right(inside, y, line, style)


def _shortened(text: str, width: int) -> str:
    """Labels often begin alike, so a long one keeps its end too."""
    if width_of(text) <= width or width < 14:
        return clipped(text, width)
    end = clipped(text[::-1], width * 2 // 5 + 1)[-2::-1]
    return clipped(text, width - width_of(end)) + end


def _draw_closed_case(canvas: Canvas, box: Box, case: Case, lit: bool) -> None:
    edge = "focus" if lit else "own" if case.own else "silver"
    solid, body = f"{edge}-solid", box._replace(height=1)
    if box.height >= 3:
        body = Box(box.x, box.y + 1, box.width, box.height - 2)
        grip = "█▀▀█" if box.width % 2 == 0 else "█▀▀▀█"
        canvas.write(box.x, box.y, grip.center(box.width, "▄"), edge)
        canvas.write(box.x, box.bottom - 1, "▀" * box.width, edge)
    canvas.fill(body, solid)
    middle = body.y + body.height // 2
    if body.height >= 3:
        write_big(canvas, body, body.y, case.label, solid)
    else:
        canvas.centre(body, middle, f"{case.label:>2}", solid)
    if lit or (case.own and box.width > 4):
        canvas.write(body.x, middle, "▶" if lit else "★", solid)
        canvas.write(body.right - 1, middle, "◀" if lit else "★", solid)


def _draw_open_case(canvas: Canvas, box: Box, case: Case, prize: Rung, stage: Stage) -> None:
    is_latest = stage.just_opened is not None and stage.just_opened.case == case.number
    style = "gold" if case.own else "strong" if is_latest else "high" if prize.high else "low"
    number = f"★{case.label}★" if case.own else f"{case.label:>2}"
    name = prize.name if width_of(prize.name) <= box.width else prize.short
    y = box.y + max(0, box.height - 2) // 2
    if box.height == 1:
        canvas.centre(box, y, number if case.own else "·", "rule")
        return
    canvas.centre(box, y, number, "gold" if case.own else "dim")
    canvas.centre(
        box._replace(width=box.width + 1) if width_of(name) > box.width else box, y + 1, name, style
    )


def _draw_phone(canvas: Canvas, floor: Box, progress: float) -> None:
    box = floor.centred(32, 5)
    widgets.draw_frame(canvas, box, "THE BANKER", "bad")
    waves = int(progress * 8) % 4
    canvas.centre(
        box, box.y + 2, f"{'(' * waves:>3}  Ring, ring!  {')' * waves:<3}", "dialog,strong"
    )


def _draw_panels(canvas: Canvas, box: Box, screen: GameScreen, stage: Stage) -> None:
    edition = screen.view.edition
    entry_width = (
        min(
            max(
                width_of(text)
                for text in (
                    edition.money(edition.prizes[-1]),
                    *(offer.amount for offer in stage.offers),
                )
            ),
            18,
        )
        + 6
    )
    rows = box.height - 1
    columns = max(1, min(ceil(len(edition.rounds) / rows), box.width * 2 // 5 // entry_width))
    bar_width = min(16, max(0, box.width * 2 // 5 // columns - entry_width))
    bar_width *= bar_width >= 6
    step = entry_width + bar_width
    offers = box._replace(width=columns * step + 2)
    inside = widgets.draw_heading(canvas, offers, "Offers")
    for place, offer in enumerate(stage.offers[-rows * columns :]):
        column, row = divmod(place, rows)
        entry = Box(inside.x + column * step, inside.y + row, entry_width, 1)
        _draw_offer(canvas, entry, offer, is_latest=offer is stage.offers[-1])
        bar = "■" * ceil(offer.size * (bar_width - 2)) if bar_width else ""
        canvas.write(entry.right, entry.y, bar, "rule" if offer.imagined else "own")
    log_book = Box(offers.right + 1, box.y, box.width - offers.width - 1, box.height)
    widgets.draw_log_book(canvas, log_book, screen)


def _draw_offer(canvas: Canvas, box: Box, offer: PastOffer, is_latest: bool) -> None:
    style = "good" if offer.taken else "strong" if is_latest and not offer.imagined else "dim"
    amount = f"({offer.amount})" if offer.imagined else offer.amount + ("✓" if offer.taken else " ")
    canvas.write(box.x, box.y, str(offer.round), "dim")
    canvas.right(box._replace(width=box.width - 1), box.y, clipped(amount, box.width - 2), style)
