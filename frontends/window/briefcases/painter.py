"""Draws Deal or No Deal."""

from math import sin

import pygame
from pygame import Rect

from frontends.scene.briefcases.picture import Case, Stage, Tone, stage_of
from frontends.scene.presenting.presentation import Moment
from frontends.scene.screens.game import GameScreen
from frontends.window.briefcases import cases, offer_panel
from frontends.window.briefcases.board import draw_board_prize
from frontends.window.briefcases.layout import StageLayout, lay_out
from frontends.window.screens.page import draw_section
from frontends.window.toolkit import art, widgets
from frontends.window.toolkit.dialogs import draw_dialog
from frontends.window.toolkit.palette import (
    BAD,
    CYAN,
    DUSK,
    GOLD,
    GOOD,
    MIST,
    NIGHT,
    RED,
    SLATE,
    WHITE,
    mix,
)
from frontends.window.toolkit.pen import Pen
from frontends.window.toolkit.timeline import take_timeline

_TONES = {Tone.NEUTRAL: MIST, Tone.GOOD: GOOD, Tone.BAD: BAD, Tone.BLOW: BAD}
_REMARKS = {Tone.BLOW: ". Ouch!", Tone.GOOD: ". Good!"}
_SLIDE_SECONDS = 0.9


def paint_stage(pen: Pen, screen: GameScreen) -> None:
    moment, dialog = screen.moment, screen.dialog
    stage, edition = stage_of(moment), moment.view.edition
    pen.surface.blit(art.backdrop(pen.area.size), (0, 0))
    widgets.draw_title_bar(pen, screen.title, stage.chapter)
    page = take_timeline(pen, widgets.page_of(pen), screen)
    layout = lay_out(pen, page, len(stage.cases), has_labels=bool(edition.labels))
    cases.prepare(pen, layout.floor)
    art.telephone(pen(250))
    sliding = stage.just_opened.prize if stage.just_opened else None
    for prize, (rung, rect) in enumerate(zip(stage.board, layout.rungs, strict=True)):
        draw_board_prize(
            pen, rect, rung, pen.progress(moment.age, _SLIDE_SECONDS) if prize == sliding else 1.0
        )
    _draw_banner(pen, layout.banner, screen, stage)
    is_over = dialog is not None and dialog.kind == "end"
    featured = None if stage.ringing or dialog else _featured(stage, screen)
    if advice := screen.advice:
        draw_section(pen, layout.desk, advice)
    elif not is_over:
        _draw_desk(pen, layout, screen, stage, featured)
    if stage.ringing:
        _draw_phone(pen, layout.floor, moment)
    elif dialog and not is_over:
        draw_dialog(pen, layout.floor, dialog, screen)
    else:
        _draw_cases(pen, layout, screen, stage, featured, is_over)
    if dialog and is_over:
        draw_dialog(pen, layout.desk.inflate(0, pen(12)), dialog, screen)


def _featured(stage: Stage, screen: GameScreen) -> Case | None:
    """The case at the front of the stage."""
    if stage.opening is not None and screen.playhead.upcoming_animation:
        return stage.cases[stage.opening - 1]
    if stage.just_opened and screen.playhead.age < screen.playhead.animation:
        return stage.cases[stage.just_opened.case - 1]
    return None


def _draw_banner(pen: Pen, rect: Rect, screen: GameScreen, stage: Stage) -> None:
    typed = f":  {screen.typed}_" if screen.typed and screen.playing else ""
    upper, lower = art.part(rect, 0, 0, 1, 0.58), art.part(rect, 0, 0.58, 1, 0.42)
    dialog = screen.dialog
    is_asking = dialog is None or screen.staging.is_irreversible(screen.view)
    is_over = dialog is not None and dialog.kind == "end"
    words = "That's the game!" if is_over else (stage.instruction + typed) * is_asking
    pen.text(words, upper, 34, GOLD, bold=True)
    if screen.notice:
        pen.text(screen.notice, lower, 21, BAD, bold=True)
    elif stage.opening is None:
        pen.text(stage.headline + _REMARKS.get(stage.tone, ""), lower, 21, _TONES[stage.tone])


def _draw_cases(
    pen: Pen,
    layout: StageLayout,
    screen: GameScreen,
    stage: Stage,
    featured: Case | None,
    is_over: bool,
) -> None:
    for shelf in layout.shelves:
        pen.plate(shelf, SLATE, radius=3, shine=0.45)
    pickable = {button.id for button in screen.buttons()}
    for case, rect in zip(stage.cases, layout.cases, strict=True):
        name = str(case.number)
        if case is featured:
            continue
        if case.own and not is_over:
            pen.text(
                "Yours" if screen.playing else "Held",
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
            cases.draw_closed(
                pen, rect.move(0, -pen(4) * hovered), case, WHITE if hovered or focused else None
            )
    if featured:
        home = _on_podium(layout.podium) if featured.own else layout.cases[featured.number - 1]
        if featured.prize:
            cases.draw_opened(
                pen,
                home,
                layout.floor,
                featured,
                stage.tone,
                screen.playhead.age,
                screen.playhead.animation,
            )
        else:
            cases.draw_rising(pen, home, layout.floor, featured, screen.moment.progress)


def _draw_desk(
    pen: Pen, layout: StageLayout, screen: GameScreen, stage: Stage, featured: Case | None
) -> None:
    edition = screen.view.edition
    if screen.playing:
        offer_panel.draw_offers(pen, layout.offers, stage.offers, len(edition.rounds))
    else:
        offer_panel.draw_chart(pen, layout.offers, stage.offers, edition)
    widgets.draw_log_book(pen, layout.log_book, screen)
    stand = art.part(layout.podium, 0.03, 0.56, 0.94, 0.44)
    pen.light(_on_podium(layout.podium).center, layout.podium.size, (90, 70, 30))
    pen.surface.blit(art.podium(stand.size), stand)
    pen.text(
        "YOUR CASE" if screen.playing else "THE PLAYER'S",
        art.part(stand, 0.1, 0.48, 0.8, 0.34),
        15,
        GOLD,
        bold=True,
    )
    for case in stage.cases:
        if case.own and case is not featured and case.prize:
            cases.draw_open(pen, _on_podium(layout.podium), case, case.prize)
        elif case.own and case is not featured:
            cases.draw_closed(pen, _on_podium(layout.podium), case)


def _on_podium(podium: Rect) -> Rect:
    width = podium.w * 7 // 10
    rect = Rect(0, 0, width, round(width * art.CASE_SHAPE))
    rect.midbottom = podium.centerx, podium.y + round(podium.h * 0.67)
    return rect


def _draw_phone(pen: Pen, floor: Rect, moment: Moment) -> None:
    base, handset = art.telephone(pen(250))
    is_ringing = moment.progress % 0.5 < 0.36 and not pen.still
    pen.light(floor.center, (pen(620), floor.h), mix(RED, NIGHT, 0.45))
    place = base.get_rect(midtop=(floor.centerx, floor.centery - pen(44)))
    pen.surface.blit(base, place)
    if is_ringing:
        handset = pygame.transform.rotozoom(handset, 5 * sin(moment.progress * 110), 1)
    pen.surface.blit(
        handset, handset.get_rect(center=(place.centerx, place.y - pen(4 + 10 * is_ringing)))
    )
    for side, wave in ((-1, "((("), (1, ")))")) if is_ringing or pen.still else ():
        pen.text(
            wave,
            Rect(place.centerx + side * pen(185) - pen(50), place.y - pen(60), pen(100), pen(90)),
            64,
            GOLD,
        )
