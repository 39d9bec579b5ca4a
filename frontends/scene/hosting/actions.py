"""What only the host can do and see, whichever console they sit at."""

from engine.amounts.formatting import format_amount
from engine.core.game import Seat
from engine.hosting.show import LiveShow
from engine.words.translation import _
from frontends.scene.hosting.host_presenter import host_presenter_for
from frontends.scene.screens.navigator import GameNavigator
from frontends.scene.screens.task_per_view import TaskPerView
from frontends.scene.toolkit.pages import Section


class HostActions:
    """An offer is kept here, and nowhere else, until the phone is rung."""

    def __init__(self, show: LiveShow, navigator: GameNavigator) -> None:
        self.show = show
        self._presenter = host_presenter_for(show.table.game)
        self._valuation = TaskPerView(navigator, self._presenter.valuation)
        self._typed_offers: dict[tuple[str, int], int] = {}

    @property
    def is_bankers_turn(self) -> bool:
        return self.show.table.turn is Seat.BANKER

    @property
    def offer_text(self) -> str:
        return format_amount(self._offer, self.show.table.header.rules.currency)

    @property
    def is_valuing(self) -> bool:
        running = self._valuation.running
        return running is not None and running.result is None

    def follow(self) -> bool:
        """Keep up with the table, and say whether there is something new to show."""
        return self._valuation.follow(self.show.table.view if self.is_bankers_turn else None)

    def stop(self) -> None:
        self._valuation.follow(None)

    def notes(self) -> list[str]:
        running = self._valuation.running
        valuation = running.result[0].rows[0][1] if running and running.result else None
        return self._presenter.notes(self.show.table.view, self._offer, valuation)

    def set_offer(self, text: str) -> None:
        self._typed_offers = {self._now: self._presenter.read_offer(self.show.table.view, text)}

    def ring(self, after: int | None = None) -> None:
        table = self.show.table
        table.play(self._presenter.offer(table.view, self._offer), Seat.BANKER, after=after)

    def secrets(self) -> Section:
        return self._presenter.secrets(self.show.table.state)

    def write_sheet(self) -> str:
        """Returns a sentence that says where it is."""
        path = self.show.write_box_sheet(self.secrets().rows)
        return _("Open this in a browser and print it: {path}", path=path)

    @property
    def _now(self) -> tuple[str, int]:
        return self.show.table.header.id, self.show.table.seq

    @property
    def _offer(self) -> int:
        return self._typed_offers.get(self._now, self._presenter.suggestion(self.show.table.view))
