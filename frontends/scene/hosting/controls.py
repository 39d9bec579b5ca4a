"""What only the host can do and see, whichever console they sit at."""

from html import escape
from pathlib import Path

from engine.amounts.formatting import format_estimate
from engine.core.game import Seat
from engine.games.briefcases.commands import MakeOffer
from engine.games.briefcases.view import View
from engine.hosting.show import LiveShow
from engine.store.files import write_bytes
from engine.words.text import printable
from frontends.app.background import Background
from frontends.scene.hosting.scoreboard import grouped
from frontends.scene.toolkit.pages import Section
from sims.review.tastes import ComparedTastes

_SHEET = """<!doctype html>
<meta charset="utf-8"><title>{title}</title>
<style>body {{ font: 14pt sans-serif }}
td {{ padding: 3pt 12pt; border-bottom: 1px solid #999 }}</style>
<h1>{title}</h1><p>Keep this out of sight.</p>
<table>{rows}</table>
<p><small>Fingerprint: {fingerprint}</small></p>
"""


class HostControls:
    """An offer lives here, and nowhere else, until the phone is rung."""

    def __init__(self, show: LiveShow) -> None:
        self.show = show
        self._call: View | None = None
        self._typed_offer: int | None = None
        self._valuing: Background | None = None

    @property
    def is_bankers_turn(self) -> bool:
        return self.show.table.turn is Seat.BANKER

    @property
    def suggestion(self) -> int:
        view: View = self.show.table.view
        return view.edition.steady_banker.offer(view.round, view.prizes)

    @property
    def offer(self) -> int:
        return self.suggestion if self._typed_offer is None else self._typed_offer

    @property
    def is_valuing(self) -> bool:
        return self._valuing is not None and self._valuing.sections is None

    def follow(self) -> bool:
        """Keep up with the table, and say whether there is something new to show."""
        call = self.show.table.view if self.is_bankers_turn else None
        if call is self._call:
            return self._valuing is not None and self._valuing.has_news()
        self.stop()
        self._call, self._typed_offer = call, None
        if call is not None:
            question = call.edition, call.prizes, ComparedTastes.of(call.edition)
            self._valuing = Background(
                "frontends.scene.briefcases.advice:worth_of_playing_on", *question
            )
        return True

    def stop(self) -> None:
        if self._valuing:
            self._valuing.stop()
        self._valuing = None

    def notes(self) -> list[str]:
        view: View = self.show.table.view
        edition = view.edition
        sections = self._valuing.sections if self._valuing else None
        mean = format_estimate(view.mean, edition.currency)
        warning = ["That is more than any prize left."] * (self.offer > view.prizes[-1])
        worth = sections[0].rows[0][1] if sections else "Playing on is worth…"
        return [f"Suggested: {edition.money(self.suggestion)}. Mean: {mean}.", worth, *warning]

    def set_offer(self, text: str) -> None:
        self.follow()
        self._typed_offer = self.show.table.header.rules.parse_offer(text)

    def ring(self) -> None:
        self.follow()
        self.show.table.play(MakeOffer(self.offer), Seat.BANKER)

    def peek(self) -> Section:
        table = self.show.table
        prize_name = table.header.rules.prize_name
        rows = (
            (f"Case {case}", prize_name(prize)) for case, prize in enumerate(table.state.layout, 1)
        )
        return Section("What is in each case", tuple(rows))

    def write_sheet(self) -> Path:
        """A page to print, for filling real boxes."""
        header, path = self.show.table.header, self.show.sitting.path.with_suffix(".html")
        rows = (
            f"<tr><td>☐<td>{case}<td>{escape(printable(prize))}" for case, prize in self.peek().rows
        )
        page = _SHEET.format(
            title=escape(printable(f"{header.rules.name}: {header.contestant}")),
            rows="\n".join(rows),
            fingerprint=escape(grouped(header.fingerprint or "")),
        )
        write_bytes(path, page.encode())
        return path
