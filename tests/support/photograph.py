"""A picture of what a terminal emulator holds."""

from pathlib import Path

import matplotlib
from PIL import Image, ImageDraw, ImageFont

_FONTS = Path(matplotlib.get_data_path(), "fonts", "ttf")
_WIDTH, _HEIGHT = 12, 24
_BLOCKS = {"█": (0, _HEIGHT), "▀": (0, _HEIGHT // 2), "▄": (_HEIGHT // 2, _HEIGHT)}


def photograph(screen, path, paper="#000000", ink="#d0d0d0"):
    regular = ImageFont.truetype(_FONTS / "DejaVuSansMono.ttf", 20)
    bold = ImageFont.truetype(_FONTS / "DejaVuSansMono-Bold.ttf", 20)
    image = Image.new("RGB", (screen.columns * _WIDTH, screen.lines * _HEIGHT), paper)
    pen = ImageDraw.Draw(image)
    for row in range(screen.lines):
        for column in range(screen.columns):
            cell, x, y = screen.buffer[row][column], column * _WIDTH, row * _HEIGHT
            fore, back = _colour(cell.fg, ink), _colour(cell.bg, paper)
            if cell.reverse:
                fore, back = back, fore
            pen.rectangle((x, y, x + _WIDTH - 1, y + _HEIGHT - 1), back)
            if cell.data in _BLOCKS:
                top, bottom = _BLOCKS[cell.data]
                pen.rectangle((x, y + top, x + _WIDTH - 1, y + bottom - 1), fore)
            else:
                is_bold = cell.bold and not "─" <= cell.data <= "╿"
                pen.text((x, y), cell.data, fore, bold if is_bold else regular)
            if cell.strikethrough:
                pen.line((x, y + _HEIGHT // 2, x + _WIDTH, y + _HEIGHT // 2), fore)
    image.save(path, optimize=True)


def _colour(name, default):
    return default if name == "default" else f"#{name}"
