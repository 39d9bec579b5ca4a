"""A page to print, for filling real boxes."""

from collections.abc import Iterable
from html import escape
from pathlib import Path

from engine.core.header import Header
from engine.store.files import write_bytes
from engine.words.text import in_groups, joined, printable
from engine.words.translation import _

_PAGE = """<!doctype html>
<meta charset="utf-8"><title>{title}</title>
<style>body {{ font: 14pt sans-serif }}
td {{ padding: 3pt 12pt; border-bottom: 1px solid #999 }}</style>
<h1>{title}</h1><p>{warning}</p>
<table>{rows}</table>
<p><small>{fingerprint}</small></p>
"""


def write_box_sheet(log: Path, header: Header, boxes: Iterable[tuple[str, str]]) -> Path:
    """Writes the page beside the game's log, and returns its path."""
    path = log.with_suffix(".html")
    write_bytes(path, _page(header, boxes).encode())
    return path


def _page(header: Header, boxes: Iterable[tuple[str, str]]) -> str:
    fingerprint = in_groups(header.fingerprint or "")
    return _PAGE.format(
        title=escape(printable(joined(header.rules.name, header.contestant, between=": "))),
        warning=_("Keep this out of sight."),
        rows="\n".join(f"<tr><td>☐<td>{box}<td>{escape(printable(prize))}" for box, prize in boxes),
        fingerprint=escape(_("Fingerprint of the layout: {digits}", digits=fingerprint)),
    )
