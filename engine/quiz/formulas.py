"""Finding the LaTeX formulas in a text, and writing them so that they can be read as text."""

import re
from functools import lru_cache
from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from xml.etree.ElementTree import Element

LONGEST_FORMULA, DEEPEST_NESTING = 300, 12

FORMULA = re.compile(
    r"(?<!\\)\$\$([^$]+)\$\$"
    r"|(?<![\\\d])\$(?![\s$])([^$]+)(?<![\s\\(/,=+-])\$(?!\d)"
    r"|\\\(((?:(?!\\\().)+?)\\\)|\\\[((?:(?!\\\[\D).)+?)\\\]"
)
"""Matches a formula.

A `$` opens one only with no space after it, and closes one only with no space before it and no
digit after it. So `$2 and $3` is money.
"""

_RAISED = dict(zip("0123456789+−-=()nix∘′", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁼⁽⁾ⁿⁱˣ°′", strict=True))
_LOWERED = dict(zip("0123456789+−-=()", "₀₁₂₃₄₅₆₇₈₉₊₋₋₌₍₎", strict=True))
_SPACED = frozenset("=≠≈<>≤≥+−±×÷·→⇒⇌∈∪∩")
_FUNCTIONS = frozenset(("sin", "cos", "tan", "log", "ln", "lim", "exp", "min", "max"))
_ACCENTS = {"→": "\u20d7", "¯": "\u0305", "―": "\u0305", "^": "\u0302", "˙": "\u0307"}


class Formula(NamedTuple):
    typed: str
    """The formula as it was typed, with its dollar signs or brackets."""
    latex: str


def split_formulas(text: str) -> list[str | Formula]:
    parts, start = list[str | Formula](), 0
    for found in FORMULA.finditer(text):
        parts += text[start : found.start()], Formula(found[0], found[found.lastindex or 0].strip())
        start = found.end()
    parts.append(text[start:])
    return [part.replace("\\$", "$") if isinstance(part, str) else part for part in parts if part]


def readable(text: str) -> str:
    """For terminals, screen readers and spreadsheets: `$\\frac{x^2}{3}$` becomes `x²/3`."""
    if "$" not in text and "\\" not in text:
        return text
    return "".join(
        part if isinstance(part, str) else in_words(part) for part in split_formulas(text)
    )


def in_words(formula: Formula) -> str:
    """A formula as plain text. One that is not understood stays as it was typed."""
    tree = parsed(formula.latex)
    return formula.typed if tree is None else " ".join(_text_of(tree).split())


@lru_cache(maxsize=1024)
def parsed(latex: str) -> "Element | None":
    """A formula's MathML, or None if it is past a limit, or has a mistake or an unknown command."""
    if len(latex) > LONGEST_FORMULA or not _is_balanced(latex):
        return None
    from xml.etree.ElementTree import fromstring

    from latex2mathml.converter import convert

    try:
        tree = fromstring(convert(latex))
    except Exception:  # its errors have no base class in common
        return None
    has_unknown = any(
        "\\" in (node.text or "") and len(node.text or "") > 1 for node in tree.iter()
    )
    lacks_a_part = any(len(node) < 2 for node in tree.iter() if _tag(node) in _PAIRS)
    is_cut_at_percent = re.search(r"(?<!\\)%", latex)  # LaTeX drops all that follows one
    return None if has_unknown or lacks_a_part or is_cut_at_percent else tree


def _is_balanced(latex: str) -> bool:
    depth = 0
    for brace in re.findall(r"(?<!\\)[{}]", latex):
        depth += 1 if brace == "{" else -1
        if not 0 <= depth <= DEEPEST_NESTING:
            return False
    return depth == 0


_PAIRS = ("mfrac", "mroot", "msup", "msub", "msubsup", "mover", "munder", "munderover")


def _tag(node: "Element") -> str:
    return node.tag.rpartition("}")[2]


def _text_of(node: "Element") -> str:
    parts, own = [_text_of(child) for child in node], node.text or ""
    match _tag(node), parts:
        case "mfrac", [above, below] if node.get("linethickness") == "0":
            return f"{above} choose {below}"
        case "mfrac", [above, below]:
            return f"{_grouped(above)}/{_grouped(below)}"
        case "msqrt", _any:
            return "√" + _grouped("".join(parts))
        case "mroot", [base, index]:
            return f"{_script(index, _RAISED, '^')}√{_grouped(base)}"
        case "mover", [base, accent] if accent.strip() in _ACCENTS:
            return "".join(letter + _ACCENTS[accent.strip()] for letter in base.strip())
        case "msup" | "mover", [base, high]:
            return base.rstrip() + _script(high, _RAISED, "^")
        case "msub" | "munder", [base, low]:
            return base.rstrip() + _script(low, _LOWERED, "_")
        case "msubsup" | "munderover", [base, low, high]:
            return f"{base.rstrip()}{_script(low, _LOWERED, '_')}{_script(high, _RAISED, '^')} "
        case "mtable", _any:
            return "; ".join(parts)
        case "mtr", _any:
            return ", ".join(parts)
        case "mspace", _any:
            return " "
        case _any, []:
            return f" {own} " if own in _SPACED | _FUNCTIONS else own
    return _in_a_row(node, parts)


def _in_a_row(node: "Element", parts: list[str]) -> str:
    """Joins the parts of a row.

    A fraction is kept apart from its neighbours, or 1½ would read as 11/2.
    """
    text = ""
    for child, part in zip(node, parts, strict=True):
        if _tag(child) == "mfrac":
            part = f" {part} " if text[-1:].isalnum() else f"{part} "
        is_a_sign = part.strip() in ("−", "+") and text.strip()[-1:] in ("", "(", *_SPACED)
        text += part.strip() if is_a_sign else part
    return text.replace(" )", ")")


def _grouped(text: str) -> str:
    text = text.strip()
    is_one_thing = re.fullmatch(r"−?(√?[\d.,]+|√?[^\W\d_])[⁰¹²³⁴-⁹₀-₉]*|\([^()]*\)", text)
    return text if is_one_thing else f"({text})"


def _script(text: str, small: dict[str, str], sign: str) -> str:
    letters = text.replace(" ", "")
    if all(letter in small for letter in letters):
        return "".join(small[letter] for letter in letters)
    return sign + _grouped(text)
