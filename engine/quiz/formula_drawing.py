"""Drawing a formula as SVG, which the window, the phones and the report all show."""

from functools import lru_cache
from threading import Lock
from typing import NamedTuple
from xml.etree.ElementTree import tostring

from engine.quiz.formulas import parsed

_SIZE = 100
_ONE_AT_A_TIME = Lock()
"""ziamath reads its font through one shared file."""


class Drawing(NamedTuple):
    """A formula as white SVG, with its lengths in units of the type size."""

    svg: str
    width: float
    height: float
    depth: float
    """How much of the height is below the baseline."""


@lru_cache(maxsize=512)
def drawing_of(latex: str) -> Drawing | None:
    """Draws a formula, or returns None if it cannot be drawn."""
    if (tree := parsed(latex)) is None:
        return None
    with _ONE_AT_A_TIME:
        import ziamath  # it takes a fifth of a second

        ziamath.config.svg2 = False  # pygame reads only SVG 1.1
        try:
            formula = ziamath.Latex(latex, size=_SIZE, color="white")
            picture = formula.svgxml()
        except Exception:  # its errors have no base class in common
            return None
        signs = {sign for sign in "".join(tree.itertext()) if not sign.isspace()}
        if not signs or not all(map(formula.font.glyphindex, signs)):
            return None
    _left, top, width, height = (float(n) / _SIZE for n in picture.attrib["viewBox"].split())
    return Drawing(tostring(picture, encoding="unicode"), width, height, top + height)
