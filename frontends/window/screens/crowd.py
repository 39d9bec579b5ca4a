"""Draws the lobby and the podiums of a show on phones."""

from functools import lru_cache
from math import ceil

import pygame
from pygame import Rect, Surface

from engine.words.translation import _
from frontends.scene.phones.lobby import Lobby, head_count, join_address
from frontends.scene.phones.standings import Place, Podiums, Ranking
from frontends.window.screens.scoreboard import STEPS, draw_frame
from frontends.window.toolkit import art, widgets
from frontends.window.toolkit.dialogs import draw_confetti
from frontends.window.toolkit.palette import (
    CYAN,
    GOLD,
    INK,
    MIST,
    PANEL,
    SLATE,
    WHITE,
    mix,
)
from frontends.window.toolkit.pen import Pen

_MOST_NAMES = 60


def paint_lobby(pen: Pen, lobby: Lobby) -> None:
    pen.surface.blit(art.backdrop(pen.area.size), (0, 0))
    widgets.draw_title_bar(pen, lobby.title)
    widgets.draw_key_bar(pen, lobby.shortcuts())
    page, crowd = widgets.page_of(pen).inflate(-pen(20), -pen(8)), lobby.crowd
    left, right = art.part(page, 0, 0, 0.38, 0.85), art.part(page, 0.4, 0, 0.6, 0.85)
    heading = _("The door is shut.") if crowd.is_door_shut else _("Scan to join")
    pen.text(heading, art.part(left, 0, 0, 1, 0.14), 50, GOLD, bold=True)
    room = art.part(left, 0, 0.16, 1, 0.84)
    code = _qr_picture(lobby.qr_code, min(room.size))
    pen.surface.blit(code, code.get_rect(center=room.center))
    address = join_address(crowd).removeprefix("http://")
    line = _("Or open {address}", address=address)
    pen.text(line, art.part(page, 0, 0.87, 1, 0.13), 50, bold=True)
    pen.text(head_count(crowd), art.part(right, 0, 0, 1, 0.14), 36, CYAN, bold=True)
    pen.panel(panel := art.part(right, 0, 0.16, 1, 0.84), radius=20)
    inside = panel.inflate(-pen(32), -pen(32))
    if advice := lobby.advice:
        pen.text(_("Nobody can join?"), art.part(inside, 0, 0, 1, 0.14), 32, GOLD, bold=True)
        for place, sentence in enumerate(advice):
            share = 0.84 / len(advice)
            pen.text(
                sentence,
                art.part(inside, 0.02, 0.16 + place * share, 0.96, share),
                26,
                MIST,
                align="left",
            )
    else:
        _draw_names(pen, inside, crowd.names[-_MOST_NAMES:])


@lru_cache(maxsize=2)
def _qr_picture(rows: tuple[bytes, ...], most: int) -> Surface:
    """Each square is a whole number of pixels, or a camera might misread it."""
    picture = Surface((len(rows), len(rows)))
    picture.fill(WHITE)
    for y, row in enumerate(rows):
        for x, is_dark in enumerate(row):
            if is_dark:
                picture.set_at((x, y), (0, 0, 0))
    side = max(1, most // len(rows)) * len(rows)
    return pygame.transform.scale(picture, (side, side))


def _draw_names(pen: Pen, field: Rect, names: tuple[tuple[str, str], ...]) -> None:
    across = 3 if len(names) <= 21 else 4 if len(names) <= 36 else 5
    width, height = field.w // across, field.h // max(7, ceil(len(names) / across))
    for place, (name, team) in enumerate(names):
        row, column = divmod(place, across)
        tag = Rect(field.x + column * width, field.y + row * height, width, height)
        tag.inflate_ip(-pen(8), -pen(6))
        pen.plate(tag, mix(PANEL, SLATE, 0.6), SLATE, line=2)
        words = tag.inflate(-pen(12), -pen(2))
        if team and across < 5:
            pen.text(team, art.part(words, 0, 0.62, 1, 0.36), 15, MIST)
            words = art.part(words, 0, 0, 1, 0.66)
        pen.text(name, words, 26, bold=True)


def paint_podiums(pen: Pen, board: Podiums) -> None:
    page = draw_frame(pen, board, _("The winners") if board.is_finale else _("Scoreboard"))
    share = 1 / len(board.rankings)
    for place, (ranking, best) in enumerate(zip(board.rankings, board.best_people, strict=True)):
        column = art.part(page, place * share, 0.14, share, 0.74 if board.sections[1:] else 0.86)
        column.inflate_ip(min(-pen(24), pen(900) - column.w), 0)
        _draw_ranking(pen, column, ranking, best)
    if board.is_finale:
        draw_confetti(pen, board.age)


def _draw_ranking(pen: Pen, area: Rect, ranking: Ranking, best_people: str) -> None:
    pen.text(ranking.title, art.part(area, 0, 0, 1, 0.1), 34, CYAN, bold=True)
    stage = art.part(area, 0, 0.11, 1, 0.61 if ranking.places[len(STEPS) :] else 0.76)
    pen.light(stage.center, stage.size, (96, 70, 30))
    width = stage.w // len(STEPS)
    for (side, height, colour), place in zip(STEPS, ranking.places, strict=False):
        column = Rect(stage.centerx + side * width - width // 2, stage.y, width, stage.h)
        step = art.part(column.inflate(-pen(8), 0), 0, 1 - 0.85 * height, 1, 0.85 * height)
        pen.plate(step, colour, mix(colour, WHITE, 0.5), radius=14)
        pen.text(str(place.number), step.inflate(0, -pen(8)), 72, INK, bold=True)
        _draw_winners(pen, Rect(step.x, column.y, step.w, step.y - column.y), place)
    lines = [
        f"{one.number}. {', '.join(one.names_up_to(4))} · {one.figure}"
        for one in ranking.places[len(STEPS) :][: 2 if best_people else 3]
    ]
    for number, line in enumerate(lines):
        pen.text(line, art.part(area, 0, 0.74 + 0.085 * number, 1, 0.08), 26, MIST)
    pen.text(best_people, art.part(area, 0, 0.91, 1, 0.09), 24, GOLD, bold=True)


def _draw_winners(pen: Pen, area: Rect, place: Place) -> None:
    """From the step upwards."""
    figure = Rect(area.x, area.bottom - pen(44), area.w, pen(40))
    pen.text(place.figure, figure, 28, GOLD, bold=True)
    names = place.names_up_to(4)
    height = min(pen(54), (figure.y - area.y) // len(names))
    for from_bottom, name in enumerate(reversed(names), 1):
        pen.text(name, Rect(area.x, figure.y - from_bottom * height, area.w, height), 40, bold=True)
