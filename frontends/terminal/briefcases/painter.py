"""Draws Deal or No Deal."""

from engine.words.text import joined
from engine.words.translation import _
from frontends.screens.any_game.game import GameScreen, box_of_prize
from frontends.screens.briefcases.picture import Outcome, Picture
from frontends.screens.presenting.presentation import Dialog
from frontends.screens.toolkit.box import Box
from frontends.screens.toolkit.report import Report
from frontends.terminal.briefcases.cases import draw_board_prize, draw_closed_case, draw_open_case
from frontends.terminal.briefcases.layout import Layout, lay_out, making_room
from frontends.terminal.briefcases.offer_panel import draw_offers
from frontends.terminal.screens.report import draw_sentences
from frontends.terminal.toolkit import dialogs, widgets
from frontends.terminal.toolkit.big_type import write_big
from frontends.terminal.toolkit.canvas import Canvas, width_of
from frontends.terminal.toolkit.charts import draw_bars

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
    for place, (prize, box) in enumerate(zip(picture.board, layout.board, strict=True)):
        draw_board_prize(canvas, box, prize)
        if screen.takes_clicks_on_prizes:
            canvas.boxes[box_of_prize(place)] = box
    if advice := screen.advice:
        layout, freed = making_room(layout)
        _draw_advice(canvas, freed, advice)
    _draw_cases(canvas, layout, screen, picture)
    if headline := screen.remark or picture.headline:
        style = "remark" if screen.remark else _COLOURS[picture.outcome]
        canvas.centre(layout.headline, layout.headline.y, f" {headline} ", style)
    is_tense = picture.opening is not None and picture.tension >= 0.4
    widgets.draw_prompt(
        canvas, layout.prompt, screen, picture.instruction, "bad" if is_tense else "gold"
    )
    if dialog and not picture.ringing:
        _draw_dialog(canvas, layout, screen, dialog)
        return
    rest = draw_offers(canvas, layout.panels, picture.offers, share=0.4)
    if picture.ringing:
        _draw_phone(canvas, rest, picture.progress)
    elif picture.top_prize_lost and picture.opening is None:
        _draw_loss(canvas, rest, picture.top_prize_lost)
    else:
        widgets.draw_log_book(canvas, rest, screen)


def _draw_dialog(canvas: Canvas, layout: Layout, screen: GameScreen, dialog: Dialog) -> None:
    """Draws a dialog below the cases and beside the offers, unless it needs their room too."""
    top = layout.panels.y if screen.timeline else layout.prompt.y
    strip = Box(layout.panels.x, top, layout.panels.width, layout.panels.bottom - top)
    area = draw_offers(canvas, strip, screen.presentation.picture.offers, share=0.25)
    is_narrow = widgets.row_width(screen.dialog_choices()) > area.width - 4
    if (is_narrow and not screen.presentation.moves) or dialogs.least_height(
        dialog, screen, area.width
    ) > area.height:
        height = max(strip.height, dialogs.least_height(dialog, screen, strip.width))
        area = strip._replace(y=strip.bottom - height, height=height)
    canvas.fill(area)
    dialogs.draw_dialog(canvas, area, dialog, screen)


def _draw_cases(canvas: Canvas, layout: Layout, screen: GameScreen, picture: Picture) -> None:
    pickable = screen.pickable
    for case, box in zip(picture.cases, layout.cases, strict=True):
        name = str(case.number)
        is_opening = picture.opening is not None and case.number in (
            picture.opening,
            picture.partner,
        )
        lit = is_opening or (name == screen.focus and name in pickable)
        if case.prize:
            draw_open_case(canvas, box, case, case.prize, picture)
        else:
            draw_closed_case(canvas, box, case, lit)
        if name in pickable:
            canvas.boxes[name] = box


def _draw_advice(canvas: Canvas, box: Box, advice: Report) -> None:
    box = box.centred(min(box.width, 70), min(box.height, 14))
    dialogs.draw_frame(canvas, box, advice.headline, filled=False)
    inside = box.inset(2, 1)
    rest = draw_sentences(canvas, inside, advice._replace(headline=""))
    if advice.bars and rest.height > len(advice.bars):
        canvas.centre(rest, rest.y + rest.height - len(advice.bars) - 1, advice.about_bars, "dim")
    if rest.height >= len(advice.bars):
        draw_bars(
            canvas,
            rest._replace(y=rest.bottom - len(advice.bars), height=len(advice.bars)),
            advice.bars,
        )


def _draw_loss(canvas: Canvas, area: Box, prize: str) -> None:
    box = area.centred(min(area.width, 60), 5)
    dialogs.draw_frame(canvas, box, _("The top prize is gone").upper(), "bad")
    write_big(canvas, box.inset(1), box.y + 1, prize, "dialog,bad")


def _draw_phone(canvas: Canvas, area: Box, progress: float) -> None:
    box = area.centred(32, 5)
    dialogs.draw_frame(canvas, box, _("The banker").upper(), "bad")
    waves = int(progress * 8) % 4
    ring = _("Ring, ring!")
    canvas.centre(box, box.y + 2, f"{'(' * waves:>3}  {ring}  {')' * waves:<3}", "dialog,strong")
