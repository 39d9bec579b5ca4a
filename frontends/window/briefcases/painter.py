"""Draws Deal or No Deal."""

from math import sin

import pygame
from pygame import Rect

from engine.words.translation import N_, _
from frontends.screens.any_game.game import GameScreen, box_of_prize
from frontends.screens.briefcases.picture import Case, Outcome, Picture
from frontends.screens.presenting.presentation import Dialog
from frontends.screens.toolkit.report import Report
from frontends.window.briefcases import cases, offer_panel
from frontends.window.briefcases.board import draw_board_prize
from frontends.window.briefcases.layout import Layout, lay_out, making_room
from frontends.window.toolkit import art, widgets
from frontends.window.toolkit.charts import draw_bars
from frontends.window.toolkit.dialogs import draw_dialog, is_wordy, share_counted
from frontends.window.toolkit.palette import (
    BAD,
    CYAN,
    DUSK,
    GOLD,
    GOOD,
    LILAC,
    MIST,
    NIGHT,
    RED,
    SLATE,
    WHITE,
    mix,
)
from frontends.window.toolkit.pen import Pen
from frontends.window.toolkit.timeline import take_timeline

_COLOURS = {Outcome.NEUTRAL: MIST, Outcome.GOOD: GOOD, Outcome.BAD: BAD, Outcome.BIG_LOSS: BAD}
_REMARKS = {Outcome.BIG_LOSS: N_("{fact}. Ouch!"), Outcome.GOOD: N_("{fact}. Good!")}
_SLIDE_SECONDS = 0.9


def paint(pen: Pen, screen: GameScreen) -> None:
    picture: Picture = screen.presentation.picture
    dialog = screen.dialog
    pen.surface.blit(art.backdrop(pen.area.size), (0, 0))
    widgets.draw_title_bar(pen, screen.title, screen.presentation.heading)
    page = take_timeline(pen, widgets.page_of(pen), screen.timeline)
    layout = lay_out(pen, page, len(picture.cases), has_labels=picture.has_labels)
    cases.prepare(pen, layout.floor)
    art.telephone(pen(250))
    sliding = picture.places_just_opened
    for place, (prize, rect) in enumerate(zip(picture.board, layout.board, strict=True)):
        gone_by = pen.progress(screen.playhead.age, _SLIDE_SECONDS) if place in sliding else 1.0
        if screen.takes_clicks_on_prizes and pen.clickable(box_of_prize(place), rect):
            pen.plate(rect.inflate(pen(8), pen(8)), NIGHT, CYAN, line=3, shine=0)
        draw_board_prize(pen, rect, prize, gone_by)
    _draw_banner(pen, layout.banner, screen, picture)
    featured = [] if picture.ringing or dialog else _featured(picture, screen)
    if advice := screen.advice:
        layout, freed = making_room(pen, layout)
        _draw_advice(pen, freed, advice)
    elif dialog and is_wordy(dialog) and not picture.ringing:
        layout, freed = making_room(pen, layout)
        _draw_cases(pen, layout, screen, picture, [], has_podium=False)
        draw_dialog(pen, freed.union(layout.panels), dialog, screen)
        return
    if picture.opening is not None and picture.tension >= 0.4:
        pen.light(layout.floor.center, layout.floor.size, mix(RED, NIGHT, 0.4))
    if dialog and not picture.ringing:
        _draw_cases(pen, layout, screen, picture, [], has_podium=False)
        _draw_dialog(pen, layout, screen, dialog)
        return
    _draw_panels(pen, layout, screen, picture, featured)
    if picture.ringing:
        _draw_phone(pen, layout.floor, picture.progress)
    else:
        _draw_cases(pen, layout, screen, picture, featured, has_podium=True)


def _draw_dialog(pen: Pen, layout: Layout, screen: GameScreen, dialog: Dialog) -> None:
    """Draws a dialog below the cases and beside the offers, unless it needs their room too."""
    area = layout.panels.inflate(0, pen(12))
    if len(screen.dialog_choices()) <= 3:
        offers = layout.offers.copy()
        offers.w = min(offers.w, area.w * 3 // 10) if screen.playing else offers.w
        _draw_offers(pen, offers, screen)
        area = Rect(offers.right + pen(8), area.y, area.right - offers.right - pen(8), area.h)
    draw_dialog(pen, area, dialog, screen)


def _draw_offers(pen: Pen, rect: Rect, screen: GameScreen) -> None:
    draw = offer_panel.draw_offers if screen.playing else offer_panel.draw_chart
    offers = screen.presentation.picture.offers
    if screen.dialog and (counted := share_counted(pen, screen.dialog, screen)) < 1:
        *earlier, latest = offers.made
        hidden = latest._replace(amount="…", height=latest.height * counted)
        offers = offers._replace(made=(*earlier, hidden))
    draw(pen, rect, offers)


def _draw_advice(pen: Pen, rect: Rect, advice: Report) -> None:
    pen.panel(rect, CYAN, radius=16)
    inside = rect.inflate(-pen(36), -pen(24))
    words = art.part(inside, 0, 0, 0.48 if advice.bars else 1, 1)
    pen.text(advice.headline, art.part(words, 0, 0, 1, 0.3), 40, CYAN, bold=True)
    pen.text(" ".join(advice.lines), art.part(words, 0, 0.3, 1, 0.7), 23)
    pen.text(advice.about_bars, art.part(inside, 0.53, 0, 0.47, 0.18), 17, MIST, bold=True)
    draw_bars(pen, art.part(inside, 0.53, 0.2, 0.47, 0.8), advice.bars, 17)


def _featured(picture: Picture, screen: GameScreen) -> list[Case]:
    """The cases that are in close-up, from left to right."""
    main = None
    if picture.opening is not None and screen.playhead.upcoming_animation:
        main = picture.opening
    elif picture.just_opened and screen.playhead.age < screen.playhead.animation:
        main = picture.just_opened.case
    if main is None:
        return []
    return [picture.cases[number - 1] for number in (main, picture.partner) if number]


def _draw_banner(pen: Pen, rect: Rect, screen: GameScreen, picture: Picture) -> None:
    typed = f":  {screen.typed}_" if screen.typed and screen.playing else ""
    upper, lower = art.part(rect, 0, 0, 1, 0.58), art.part(rect, 0, 0.58, 1, 0.42)
    is_asking = screen.dialog is None or screen.presentation.is_irreversible
    words = ""
    if picture.is_over:
        words = _("That's the game!")
    elif is_asking:
        words = picture.instruction + typed
    pen.text(words, upper, 34, GOLD, bold=True)
    if screen.notice:
        pen.text(screen.notice, lower, 21, BAD, bold=True)
    elif screen.remark:
        pen.text(screen.remark, lower, 22, LILAC)
    elif picture.opening is None:
        remark = _REMARKS.get(picture.outcome) if picture.headline else None
        if remark and picture.top_prize_lost:
            remark = N_("{fact}. The top prize is gone!")
        headline = _(remark, fact=picture.headline) if remark else picture.headline
        pen.text(headline, lower, 21, _COLOURS[picture.outcome])


def _draw_cases(
    pen: Pen,
    layout: Layout,
    screen: GameScreen,
    picture: Picture,
    featured: list[Case],
    *,
    has_podium: bool,
) -> None:
    for shelf in layout.shelves:
        pen.plate(shelf, SLATE, radius=3, shine=0.45)
    pickable = screen.pickable
    for case, rect in zip(picture.cases, layout.cases, strict=True):
        name = str(case.number)
        if case in featured:
            continue
        if case.own and has_podium:
            pen.text(
                _("Yours") if screen.playing else _("Held"),
                art.case_body(rect),
                17,
                mix(GOLD, NIGHT, 0.3),
            )
        elif case.prize:
            cases.draw_open(pen, rect, case, case.prize)
        elif name not in pickable:
            cases.draw_closed(pen, rect, case, DUSK if featured else None)
        else:
            hovered, focused = pen.clickable(name, rect), name == screen.focus
            if focused:
                pen.plate(
                    rect.inflate(rect.w // 7, rect.w // 7), NIGHT, CYAN, radius=12, line=3, shine=0
                )
            metal = DUSK if featured else None
            if hovered or focused:
                metal = WHITE
            cases.draw_closed(pen, rect.move(0, -pen(4)) if hovered else rect, case, metal)
    playhead = screen.playhead
    for case, floor in zip(featured, cases.stages(layout.floor, len(featured)), strict=True):
        home = _on_podium(layout.podium) if case.own else layout.cases[case.number - 1]
        if case.prize:
            age, seconds = playhead.age, playhead.animation
            cases.draw_opened(pen, home, floor, case, picture.outcome, age, seconds)
        else:
            cases.draw_rising(pen, home, floor, case, picture.progress)


def _draw_panels(
    pen: Pen, layout: Layout, screen: GameScreen, picture: Picture, featured: list[Case]
) -> None:
    _draw_offers(pen, layout.offers, screen)
    widgets.draw_log_book(pen, layout.log_book, screen)
    stand = art.part(layout.podium, 0.03, 0.56, 0.94, 0.44)
    pen.light(_on_podium(layout.podium).center, layout.podium.size, (90, 70, 30))
    pen.surface.blit(art.podium(stand.size), stand)
    pen.text(
        (_("Your case") if screen.playing else _("The player's")).upper(),
        art.part(stand, 0.1, 0.48, 0.8, 0.34),
        15,
        GOLD,
        bold=True,
    )
    for case in picture.cases:
        if case.own and case not in featured and case.prize:
            cases.draw_open(pen, _on_podium(layout.podium), case, case.prize)
        elif case.own and case not in featured:
            cases.draw_closed(pen, _on_podium(layout.podium), case)


def _on_podium(podium: Rect) -> Rect:
    width = podium.w * 7 // 10
    rect = Rect(0, 0, width, round(width * art.CASE_SHAPE))
    rect.midbottom = podium.centerx, podium.y + round(podium.h * 0.67)
    return rect


def _draw_phone(pen: Pen, floor: Rect, progress: float) -> None:
    base, handset = art.telephone(pen(250))
    is_ringing = progress % 0.5 < 0.36 and not pen.still
    pen.light(floor.center, (pen(620), floor.h), mix(RED, NIGHT, 0.45))
    place = base.get_rect(midtop=(floor.centerx, floor.centery - pen(44)))
    pen.surface.blit(base, place)
    if is_ringing:
        handset = pygame.transform.rotozoom(handset, 5 * sin(progress * 110), 1)
    pen.surface.blit(
        handset, handset.get_rect(center=(place.centerx, place.y - pen(14 if is_ringing else 4)))
    )
    for side, wave in ((-1, "((("), (1, ")))")) if is_ringing or pen.still else ():
        pen.text(
            wave,
            Rect(place.centerx + side * pen(185) - pen(50), place.y - pen(60), pen(100), pen(90)),
            64,
            GOLD,
        )
